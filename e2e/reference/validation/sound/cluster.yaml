apiVersion: v1
kind: Namespace
metadata: { name: shop, labels: { team: shop } }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: shop }
imagePullSecrets: [{ name: registry }]
---
apiVersion: v1
kind: ConfigMap
metadata: { name: shop }
data: { app.conf: text }
binaryData: { logo.png: aGk= }
---
apiVersion: v1
kind: Secret
metadata: { name: tls }
type: kubernetes.io/tls
data: { tls.crt: aGk= }
stringData: { tls.key: text }
---
apiVersion: v1
kind: Secret
metadata: { name: registry }
type: kubernetes.io/dockerconfigjson
stringData: { .dockerconfigjson: '{"auths":{}}' }
---
apiVersion: v1
kind: Secret
metadata: { name: login }
type: kubernetes.io/basic-auth
stringData: { username: shop }
---
apiVersion: v1
kind: Secret
metadata: { name: token, annotations: { kubernetes.io/service-account.name: shop } }
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  volumeMode: Filesystem
  volumeName: data
  storageClassName: fast
  selector: { matchLabels: { disk: fast } }
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  accessModes: [ReadWriteOncePod]
  capacity: { storage: 1Gi }
  persistentVolumeReclaimPolicy: Retain
  storageClassName: fast
  local: { path: /mnt/disk }
  nodeAffinity:
    required:
      nodeSelectorTerms: [{ matchExpressions: [{ key: disk, operator: Exists }] }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: remote }
spec:
  accessModes: [ReadWriteMany]
  capacity: { storage: 1Gi }
  volumeMode: Block
  csi: { driver: disks.example.com, volumeHandle: one, nodePublishSecretRef: { name: disks, namespace: shop } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disks.example.com
parameters: { type: fast }
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: "shop:reader" }
rules: [{ apiGroups: [""], resources: [pods], resourceNames: [shop], verbs: [get] }]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: reader }
rules: [{ nonResourceURLs: [/metrics], verbs: [get] }]
aggregationRule: { clusterRoleSelectors: [{ matchLabels: { reads: "true" } }] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: { name: reader }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader }
subjects:
  - { kind: ServiceAccount, name: shop }
  - { kind: User, name: someone@example.com, apiGroup: rbac.authorization.k8s.io }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: { name: reader }
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader }
subjects: [{ kind: ServiceAccount, name: shop, namespace: shop }]
---
apiVersion: v1
kind: ResourceQuota
metadata: { name: shop }
spec: { hard: { requests.cpu: 4, pods: 10, count/deployments.apps: 5 } }
---
apiVersion: v1
kind: LimitRange
metadata: { name: shop }
spec:
  limits:
    - { type: Container, min: { cpu: 1 }, defaultRequest: { cpu: 2 }, default: { cpu: 3 }, max: { cpu: 4 } }
    - { type: PersistentVolumeClaim, max: { storage: 10Gi } }
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: { name: high }
value: 1000
preemptionPolicy: Never
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: { name: sandbox }
handler: sandbox
overhead: { podFixed: { cpu: 250m } }
scheduling: { nodeSelector: { sandbox: "true" } }
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: { name: shop }
spec: { holderIdentity: one, leaseDurationSeconds: 15, leaseTransitions: 1 }
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disks.example.com }
spec: { fsGroupPolicy: File, volumeLifecycleModes: [Persistent] }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: { name: shop }
webhooks:
  - name: defaults.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Exact
    reinvocationPolicy: Never
    timeoutSeconds: 5
    objectSelector: { matchLabels: { app: shop } }
    clientConfig: { service: { name: hooks, namespace: shop, path: /pods/defaults, port: 443 } }
    rules: [{ apiGroups: ["*"], apiVersions: [v1], operations: [CREATE], resources: [pods], scope: Namespaced }]
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: { name: v1.metrics.example.com }
spec:
  group: metrics.example.com
  version: v1
  groupPriorityMinimum: 100
  versionPriority: 10
  insecureSkipTLSVerify: true
  service: { name: metrics, namespace: shop, port: 443 }
