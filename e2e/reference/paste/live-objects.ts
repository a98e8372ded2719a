const object = (apiVersion: string, kind: string, rest = ""): string =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: tidy-me }\n${rest}\n`;

const CONTAINERS = `containers: [{
  name: app, image: nginx, ports: [{ containerPort: 80 }, { containerPort: 53, protocol: UDP }],
  readinessProbe: { httpGet: { port: 80 }, periodSeconds: 5 },
  env: [{ name: POD, valueFrom: { fieldRef: { fieldPath: metadata.name } } }] }],
  volumes: [{ name: settings, configMap: { name: settings } }, { name: cache, emptyDir: {} }]`;

const WORKLOAD = `selector: { matchLabels: { app: a } },
  template: { metadata: { labels: { app: a } }, spec: { ${CONTAINERS} } }`;

const JOB = `template: { spec: { restartPolicy: Never, ${CONTAINERS} } }`;

/** One object of each kind that the table of the server's fields names. */
export const LIVE_OBJECTS: readonly string[] = [
  object("v1", "ConfigMap", 'data: { script: "a\\nb\\n" }'),
  object("apps/v1", "Deployment", `spec: { ${WORKLOAD} }`),
  object(
    "apps/v1",
    "Deployment",
    `spec: { strategy: { rollingUpdate: { maxSurge: 1 } }, ${WORKLOAD} }`,
  ),
  object("apps/v1", "StatefulSet", `spec: { ${WORKLOAD} }`),
  object("apps/v1", "DaemonSet", `spec: { ${WORKLOAD} }`),
  object("batch/v1", "Job", `spec: { ${JOB} }`),
  object("batch/v1", "CronJob", `spec: { schedule: "@daily", jobTemplate: { spec: { ${JOB} } } }`),
  object("v1", "Pod", `spec: { ${CONTAINERS} }`),
  object("v1", "Service", "spec: { ports: [{ port: 80 }] }"),
  object("v1", "Service", "spec: { clusterIP: None, ports: [{ port: 80 }] }"),
  object(
    "v1",
    "PersistentVolumeClaim",
    "spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }",
  ),
  object("v1", "Namespace"),
];
