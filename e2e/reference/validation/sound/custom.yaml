apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: ovens.bakery.example.com }
spec:
  group: bakery.example.com
  scope: Namespaced
  names: { plural: ovens, singular: oven, kind: Oven, shortNames: [ov], categories: [bakery] }
  versions:
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      additionalPrinterColumns: [{ name: Mode, type: string, jsonPath: .spec.mode, priority: 1 }]
      schema:
        openAPIV3Schema:
          type: object
          required: [spec]
          properties:
            status: { type: object, required: [phase], properties: { phase: { type: string } } }
            spec:
              type: object
              required: [mode, degrees, fuel]
              properties:
                mode: { type: string, enum: [Bake, Grill] }
                fuel: { type: string, default: gas }
                degrees: { type: integer, minimum: 50, maximum: 300, multipleOf: 5 }
                load: { type: number, minimum: 0, exclusiveMinimum: true, maximum: 1 }
                level: { type: integer, enum: [1, 2] }
                label: { type: string, minLength: 2, maxLength: 20, pattern: '^[[:lower:]]+\z' }
                timer: { x-kubernetes-int-or-string: true, pattern: "^[0-9]+m$" }
                address: { type: string, format: ipv4 }
                notes: { type: object, minProperties: 1, additionalProperties: { type: string, maxLength: 9 } }
                doors: { type: array, x-kubernetes-list-type: set, items: { type: string, pattern: "(?i)^[a-z]+$" } }
                trays:
                  type: array
                  minItems: 1
                  maxItems: 2
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items: { type: object, required: [name], properties: { name: { type: string } } }
                shelves: { type: array, maxItems: 1, items: { type: integer } }
---
apiVersion: bakery.example.com/v1
kind: Oven
metadata: { name: front, labels: { shop: one }, finalizers: [cleanup] }
spec:
  mode: Bake
  fuel: wood
  degrees: 200
  load: 0.5
  level: 1
  label: bread
  timer: 20m
  address: 10.0.0.1
  notes: { night: cool }
  doors: [left]
  trays: [{ name: top }]
  shelves: [1]
status: { phase: Hot }
