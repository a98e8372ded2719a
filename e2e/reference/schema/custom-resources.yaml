# Sound custom resources, in which the `catalogue` suite makes one slip at a time.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
spec:
  parentRefs: [{name: edge, sectionName: https}]
  hostnames: [shop.example.com]
  rules:
    - matches: [{path: {type: PathPrefix, value: /cart}, method: GET}]
      backendRefs: [{name: cart, port: 8080, weight: 1}]
      timeouts: {request: 10s}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
spec:
  gatewayClassName: envoy
  listeners:
    - {name: http, protocol: HTTP, port: 80, allowedRoutes: {namespaces: {from: All}}}
---
apiVersion: cert-manager.io/v1
kind: Certificate
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  subject: {countries: ["NO"]}
  privateKey: {algorithm: ECDSA, size: 256, rotationPolicy: Always}
  usages: [server auth]
  issuerRef: {name: public, kind: ClusterIssuer}
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
spec:
  acme:
    server: https://acme.example.com/directory
    privateKeySecretRef: {name: acme}
    solvers: [{dns01: {route53: {region: eu-west-1}}, selector: {dnsZones: [example.com]}}]
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
spec:
  selector: {matchLabels: {app: shop}}
  sampleLimit: 1000
  endpoints:
    - port: metrics
      interval: 30s
      honorLabels: true
      relabelings: [{action: replace, sourceLabels: [pod], targetLabel: instance}]
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
spec:
  groups:
    - name: shop
      rules: [{alert: ShopDown, expr: up == 0, for: 5m, labels: {severity: page}}]
---
apiVersion: argoproj.io/v1alpha1
kind: Application
spec:
  project: default
  destination: {name: in-cluster, namespace: shop}
  source:
    repoURL: https://charts.example.com
    targetRevision: 2.3.1
    helm: {parameters: [{name: replicas, value: "2"}]}
  syncPolicy: {automated: {prune: true}, retry: {limit: 3}}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
spec:
  replicas: 3
  selector: {matchLabels: {app: shop}}
  template:
    spec: {containers: [{name: shop, image: "shop:1", ports: [{containerPort: 80}]}]}
  strategy: {canary: {maxSurge: 25%, steps: [{setWeight: 20}, {pause: {duration: 1h}}]}}
---
apiVersion: argoproj.io/v1alpha1
kind: WorkflowTemplate
spec:
  entrypoint: main
  templates:
    - {name: main, steps: [[{name: greet, template: echo}]]}
    - {name: echo, container: {image: busybox, command: [echo]}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
spec:
  interval: 1h
  path: ./shop
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  dependsOn: [{name: database}]
  postBuild: {substitute: {REGION: north}, substituteFrom: [{kind: Secret, name: settings}]}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
spec:
  interval: 30m
  chartRef: {kind: OCIRepository, name: shop}
  install: {crds: CreateReplace, remediation: {retries: 3}}
  values: {replicas: 2}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: OCIRepository
spec:
  interval: 15m
  url: oci://charts.example.com/shop
  ref: {tag: 1.2.0}
  layerSelector: {operation: copy}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
spec:
  refreshInterval: 1h
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: shop, creationPolicy: Owner}
  data: [{secretKey: user, remoteRef: {key: shop, property: user}}]
---
apiVersion: networking.istio.io/v1
kind: VirtualService
spec:
  hosts: [shop]
  http:
    - match: [{uri: {prefix: /cart}}]
      route: [{destination: {host: cart, port: {number: 80}}, weight: 100}]
      retries: {attempts: 2}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
spec:
  scaleTargetRef: {name: shop}
  minReplicaCount: 1
  triggers: [{type: cpu, metricType: Utilization, metadata: {value: "60"}}]
---
apiVersion: traefik.io/v1alpha1
kind: IngressRoute
spec:
  entryPoints: [websecure]
  routes: [{kind: Rule, match: "Host(`shop.example.com`)", services: [{name: shop, port: 80}]}]
---
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
spec:
  targetRefs: [{group: gateway.networking.k8s.io, kind: HTTPRoute, name: shop}]
  loadBalancer: {type: RoundRobin}
  retry: {numRetries: 2, perRetry: {timeout: 1s}}
---
apiVersion: grafana.integreatly.org/v1beta1
kind: GrafanaDashboard
spec:
  instanceSelector: {matchLabels: {dashboards: grafana}}
  allowCrossNamespaceImport: true
  datasources: [{inputName: DS, datasourceName: prometheus}]
  grafanaCom: {id: 1860}
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
spec:
  instances: 3
  primaryUpdateStrategy: unsupervised
  storage: {size: 10Gi}
  postgresql: {parameters: {max_connections: "200"}}
  resources: {requests: {memory: 1Gi}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
spec:
  background: true
  rules:
    - name: require-team
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate: {failureAction: Enforce, pattern: {metadata: {labels: {team: "?*"}}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements: [{key: kubernetes.io/arch, operator: In, values: [amd64]}]
  limits: {cpu: 100}
  weight: 10
---
apiVersion: serving.knative.dev/v1
kind: Service
spec:
  template:
    spec: {containerConcurrency: 10, containers: [{image: "shop:1", env: [{name: A, value: b}]}]}
  traffic: [{latestRevision: true, percent: 100}]
---
apiVersion: bitnami.com/v1alpha1
kind: SealedSecret
spec:
  encryptedData: {user: AgBy3i4O}
  template: {type: Opaque}
