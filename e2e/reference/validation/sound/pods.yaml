apiVersion: v1
kind: Pod
metadata:
  name: containers
  namespace: shop
  labels: { app: shop, app.kubernetes.io/version: "1.2" }
  annotations: { example.com/owner: the shop team }
  finalizers: [example.com/cleanup]
  ownerReferences:
    - { apiVersion: apps/v1, kind: ReplicaSet, name: shop, uid: "1", controller: true }
spec:
  terminationGracePeriodSeconds: 40
  initContainers:
    - { name: migrate, image: "shop:1", ports: [{ containerPort: 80, hostPort: 8080 }] }
    - name: proxy
      image: proxy:1
      restartPolicy: Always
      startupProbe: { tcpSocket: { port: 15000 }, successThreshold: 1 }
  containers:
    - name: shop
      image: shop:1
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: File
      ports:
        - { name: http, containerPort: 80, hostPort: 8080, hostIP: 10.0.0.1, protocol: TCP }
        - { containerPort: 53, protocol: UDP }
      env:
        - { name: MODE, value: live }
        - { name: POD, valueFrom: { fieldRef: { apiVersion: v1, fieldPath: metadata.name } } }
        - { name: APP, valueFrom: { fieldRef: { fieldPath: "metadata.labels['app']" } } }
        - { name: CPU, valueFrom: { resourceFieldRef: { resource: limits.cpu, divisor: 1m } } }
        - { name: URL, valueFrom: { configMapKeyRef: { name: shop, key: url } } }
        - { name: KEY, valueFrom: { secretKeyRef: { name: shop, key: api.key } } }
      envFrom:
        - { prefix: SHOP_, configMapRef: { name: shop } }
        - secretRef: { name: shop }
      resources:
        requests: { cpu: 250m, memory: 64Mi, example.com/gpu: 1 }
        limits: { cpu: 1, memory: 1Gi, ephemeral-storage: 2G, example.com/gpu: 1 }
      resizePolicy: [{ resourceName: cpu, restartPolicy: NotRequired }]
      livenessProbe:
        httpGet: { path: /live, port: http, scheme: HTTP, httpHeaders: [{ name: X-Probe, value: a }] }
        initialDelaySeconds: 5
        successThreshold: 1
        terminationGracePeriodSeconds: 5
      readinessProbe: { grpc: { port: 9000 }, periodSeconds: 5, timeoutSeconds: 1, failureThreshold: 3 }
      startupProbe: { exec: { command: [ready] } }
      lifecycle:
        postStart: { httpGet: { port: 80 } }
        preStop: { sleep: { seconds: 35 } }
      securityContext:
        runAsUser: 1000
        runAsGroup: 1000
        allowPrivilegeEscalation: false
        procMount: Default
        capabilities: { drop: [ALL] }
        seccompProfile: { type: Localhost, localhostProfile: profiles/shop.json }
        appArmorProfile: { type: RuntimeDefault }
---
apiVersion: v1
kind: Pod
metadata: { generateName: volumes- }
spec:
  serviceAccountName: shop
  containers:
    - name: shop
      image: shop:1
      securityContext: { privileged: true }
      volumeMounts:
        - { name: cache, mountPath: /cache, subPath: shop }
        - { name: logs, mountPath: /logs, subPathExpr: logs, mountPropagation: Bidirectional }
        - { name: config, mountPath: /config, readOnly: true, recursiveReadOnly: Enabled }
  volumes:
    - { name: cache, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
    - { name: logs, hostPath: { path: /var/log, type: Directory } }
    - name: config
      configMap: { name: shop, defaultMode: 420, items: [{ key: a, path: conf/a, mode: 256 }] }
    - { name: keys, secret: { secretName: shop, defaultMode: 256, items: [{ key: a, path: a }] } }
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { name: share, nfs: { server: files, path: /share } }
    - { name: vault, csi: { driver: vault.example.com, nodePublishSecretRef: { name: vault } } }
    - { name: disk, gcePersistentDisk: { pdName: disk, partition: 1 } }
    - name: facts
      downwardAPI:
        items:
          - { path: labels, fieldRef: { fieldPath: metadata.labels } }
          - { path: memory, resourceFieldRef: { containerName: shop, resource: limits.memory, divisor: 1Mi } }
    - name: all
      projected:
        sources:
          - secret: { name: shop, items: [{ key: a, path: a }] }
          - configMap: { name: shop, items: [{ key: b, path: b }] }
          - serviceAccountToken: { path: token, expirationSeconds: 3600, audience: api }
    - name: scratch
      ephemeral:
        volumeClaimTemplate:
          metadata: { labels: { app: shop } }
          spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: PodTemplate
metadata: { name: scheduling }
template:
  metadata: { labels: { app: shop }, annotations: { example.com/scrape: "true" } }
  spec:
    containers: [{ name: shop, image: "shop:1", ports: [{ containerPort: 80, hostPort: 80 }] }]
    restartPolicy: OnFailure
    activeDeadlineSeconds: 60
    hostNetwork: true
    hostname: shop
    subdomain: shops
    serviceAccountName: shop
    priorityClassName: high
    runtimeClassName: sandbox
    schedulerName: default-scheduler
    preemptionPolicy: Never
    imagePullSecrets: [{ name: registry }]
    os: { name: linux }
    nodeSelector: { kubernetes.io/os: linux }
    dnsPolicy: None
    dnsConfig: { nameservers: [10.0.0.10], searches: [shop.svc], options: [{ name: ndots, value: "2" }] }
    hostAliases: [{ ip: 10.0.0.2, hostnames: [db.local] }]
    readinessGates: [{ conditionType: example.com/ready }]
    schedulingGates: [{ name: example.com/quota }]
    securityContext:
      runAsUser: 1000
      fsGroup: 1000
      fsGroupChangePolicy: OnRootMismatch
      supplementalGroups: [10]
      supplementalGroupsPolicy: Merge
      sysctls: [{ name: vm.swappiness, value: "1" }]
      seccompProfile: { type: RuntimeDefault }
      appArmorProfile: { type: Localhost, localhostProfile: shop }
    tolerations:
      - { key: example.com/spot, operator: Equal, value: "yes", effect: NoSchedule }
      - { key: gone, operator: Exists, effect: NoExecute, tolerationSeconds: 30 }
      - operator: Exists
    topologySpreadConstraints:
      - maxSkew: 1
        minDomains: 2
        topologyKey: topology.kubernetes.io/zone
        whenUnsatisfiable: DoNotSchedule
        nodeTaintsPolicy: Honor
        matchLabelKeys: [pod-template-hash]
        labelSelector: { matchLabels: { app: shop } }
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
            - matchExpressions:
                - { key: disk, operator: In, values: [fast] }
                - { key: cores, operator: Gt, values: ["4"] }
              matchFields: [{ key: metadata.name, operator: NotIn, values: [node-1] }]
        preferredDuringSchedulingIgnoredDuringExecution:
          - { weight: 10, preference: { matchExpressions: [{ key: disk, operator: In, values: [a] }] } }
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            namespaces: [shop]
            labelSelector: { matchExpressions: [{ key: app, operator: In, values: [shop] }] }
        preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: zone
              namespaceSelector: { matchExpressions: [{ key: team, operator: Exists }] }
