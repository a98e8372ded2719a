apiVersion: apps/v1
kind: Deployment
metadata: { name: shop }
spec:
  replicas: 2
  minReadySeconds: 5
  revisionHistoryLimit: 3
  progressDeadlineSeconds: 60
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 25%, maxUnavailable: 0 } }
  selector:
    matchLabels: { app: shop }
    matchExpressions: [{ key: tier, operator: In, values: [web] }]
  template:
    metadata: { labels: { app: shop, tier: web } }
    spec: { restartPolicy: Always, containers: [{ name: shop, image: "shop:1" }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  replicas: 3
  minReadySeconds: 5
  revisionHistoryLimit: 3
  ordinals: { start: 1 }
  podManagementPolicy: Parallel
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1, maxUnavailable: 1 } }
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete, whenScaled: Retain }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db }, annotations: { a: b } }
    spec:
      restartPolicy: Always
      containers:
        - name: db
          image: db:1
          ports: [{ name: sql, containerPort: 5432 }]
          volumeMounts: [{ name: data, mountPath: /data }, { name: run, mountPath: /run }]
      volumes: [{ name: run, emptyDir: {} }]
  volumeClaimTemplates:
    - metadata: { name: data, labels: { app: db } }
      spec: { accessModes: [ReadWriteOnce], storageClassName: fast, resources: { requests: { storage: 1Gi } } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  minReadySeconds: 5
  revisionHistoryLimit: 3
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: "agent:1" }] }
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: { name: shop }
spec:
  replicas: 1
  selector: { matchLabels: { app: shop } }
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: shop, image: "shop:1" }] }
---
apiVersion: v1
kind: ReplicationController
metadata: { name: shop }
spec:
  replicas: 1
  selector: { app: shop }
  template:
    metadata: { labels: { app: shop } }
    spec: { containers: [{ name: shop, image: "shop:1" }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: import }
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 2
  backoffLimitPerIndex: 1
  maxFailedIndexes: 2
  activeDeadlineSeconds: 600
  ttlSecondsAfterFinished: 60
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      - { action: FailIndex, onExitCodes: { containerName: import, operator: In, values: [1, 42] } }
      - { action: Ignore, onPodConditions: [{ type: DisruptionTarget, status: "True" }] }
  template:
    spec: { restartPolicy: Never, containers: [{ name: import, image: "shop:1" }] }
---
apiVersion: batch/v1
kind: Job
metadata: { name: by-hand }
spec:
  manualSelector: true
  backoffLimit: 2
  selector: { matchLabels: { job: by-hand } }
  template:
    metadata: { labels: { job: by-hand } }
    spec: { restartPolicy: OnFailure, containers: [{ name: import, image: "shop:1" }] }
---
apiVersion: batch/v1
kind: CronJob
metadata: { name: report }
spec:
  schedule: "*/15 1-5 * jan,jul mon"
  timeZone: Europe/Oslo
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 60
  successfulJobsHistoryLimit: 1
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata: { labels: { app: report } }
    spec:
      backoffLimit: 2
      template:
        metadata: { labels: { app: report } }
        spec: { restartPolicy: OnFailure, containers: [{ name: report, image: "shop:1" }] }
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: shop }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop }
  minReplicas: 2
  maxReplicas: 5
  metrics:
    - { type: Resource, resource: { name: cpu, target: { type: Utilization, averageUtilization: 70 } } }
    - type: ContainerResource
      containerResource: { name: memory, container: shop, target: { type: AverageValue, averageValue: 1Gi } }
    - { type: Pods, pods: { metric: { name: packets }, target: { type: AverageValue, averageValue: 1k } } }
    - type: Object
      object:
        describedObject: { apiVersion: networking.k8s.io/v1, kind: Ingress, name: shop }
        metric: { name: requests, selector: { matchLabels: { verb: get } } }
        target: { type: Value, value: 10 }
    - { type: External, external: { metric: { name: queue }, target: { type: Value, value: 30 } } }
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 300
      selectPolicy: Min
      policies: [{ type: Percent, value: 10, periodSeconds: 60 }]
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: { name: simple }
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: shop }
  maxReplicas: 5
  targetCPUUtilizationPercentage: 70
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: { name: shop }
spec:
  minAvailable: 50%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector: { matchLabels: { app: shop } }
