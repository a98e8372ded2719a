import type { Field } from "./field.ts";

/** Where the server's errors name a field otherwise than a manifest does. */
const QUIRKS: readonly (readonly [written: RegExp, named: string])[] = [
  [/\b(labels|annotations|matchLabels|nodeSelector|selector|finalizers|\w+Modes)\[.*\]$/s, "$1"],
  [/\b(template)\.metadata\.(labels|annotations)$/, "$1.$2"],
  [/\b(volumeMounts)\[\d+\](?=\.(subPath|mountPropagation|recursiveReadOnly))/, "$1"],
  [/\b(ownerReferences)\[\d+\]/, "$1"],
  [/\b(httpHeaders|resizePolicy)\[\d+\]\.\w+$/, "$1"],
  [/\b(schedulingGates\[\d+\]|os)\.name$/, "$1"],
  [/\b(downwardAPI)\.items\[\d+\]/, "$1"],
  [/\.sources\[\d+\]\.serviceAccountToken\.path$/, ".path"],
  [/\.namespaces\[\d+\]$/, ".namespace"],
  [/\.sleep\.seconds$/, ".sleep"],
  [/\.requests\[storage\]$/, "[storage]"],
  [/\.gcePersistentDisk\./, ".persistentDisk."],
  [/\.clusterIP$/, ".clusterIPs[0]"],
  [/\.loadBalancerSource/, ".LoadBalancerSource"],
  [/\.targetCPUUtilizationPercentage/, ".metrics[0].resource.target.averageUtilization"],
];

export const serverPath = ({ path }: Field): string =>
  QUIRKS.reduce((text, [written, named]) => text.replace(written, named), path);
