apiVersion: v1
kind: Service
metadata: { name: shop }
spec:
  type: LoadBalancer
  selector: { app: shop }
  externalTrafficPolicy: Local
  internalTrafficPolicy: Cluster
  healthCheckNodePort: 30099
  externalIPs: [192.0.2.1]
  loadBalancerClass: example.com/edge
  loadBalancerSourceRanges: [192.0.2.0/24]
  sessionAffinity: ClientIP
  sessionAffinityConfig: { clientIP: { timeoutSeconds: 600 } }
  trafficDistribution: PreferClose
  ipFamilyPolicy: SingleStack
  ipFamilies: [IPv4]
  ports:
    - { name: http, port: 80, targetPort: 8080, nodePort: 30080, protocol: TCP, appProtocol: http }
    - { name: https, port: 443, targetPort: https }
---
apiVersion: v1
kind: Service
metadata: { name: headless }
spec: { type: ClusterIP, clusterIP: None, ports: [{ port: 5432 }] }
---
apiVersion: v1
kind: Service
metadata: { name: outside }
spec: { type: ExternalName, externalName: db.example.com }
---
apiVersion: v1
kind: Endpoints
metadata: { name: outside }
subsets:
  - addresses: [{ ip: 192.0.2.1, hostname: db, nodeName: node-1 }]
    ports: [{ name: sql, port: 5432, protocol: TCP }]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: shop, annotations: { kubernetes.io/ingress.class: edge } }
spec:
  ingressClassName: edge
  defaultBackend: { resource: { apiGroup: example.com, kind: Bucket, name: pages } }
  tls: [{ hosts: [shop.example.com, "*.example.com"], secretName: shop-tls }]
  rules:
    - host: shop.example.com
      http:
        paths:
          - { path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }
          - path: /
            pathType: ImplementationSpecific
            backend: { service: { name: shop, port: { name: http } } }
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: { name: edge }
spec:
  controller: example.com/edge
  parameters: { apiGroup: example.com, kind: Settings, name: edge, scope: Namespace, namespace: edge }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: shop }
spec:
  podSelector: { matchLabels: { app: shop } }
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector: { matchLabels: { team: edge } }
        - podSelector: { matchExpressions: [{ key: app, operator: NotIn, values: [test] }] }
      ports: [{ port: http, protocol: TCP }]
  egress:
    - to: [{ ipBlock: { cidr: 10.0.0.0/8, except: [10.1.0.0/16] } }]
      ports: [{ port: 8000, endPort: 8100 }]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { name: outside }
addressType: IPv4
endpoints: [{ addresses: [192.0.2.1], hostname: db, nodeName: node-1 }]
ports: [{ name: sql, port: 5432, protocol: TCP }]
