import type { Stream } from "../analysis.ts";

const HELM_OBJECT =
  /\{\s{0,200}\{[^{}]{0,200}?(?:\.(?:Values|Release|Chart|Capabilities|Files)\b|\binclude ")/;
const GO_ACTION = /\{\{-? *(?:[.$]|(?:if|range|with|define|template|end|toYaml)\b)/;

export const hasActions = (text: string): boolean => /\{\s{0,200}\{/.test(text);

/**
 * Whether a text is for Helm to render. In a document that parses, actions may as well be data, as
 * in an alert rule or a HelmRelease's values, unless Helm's objects stand in a built-in kind.
 */
export function isTemplate(stream: Stream): boolean {
  return (
    hasActions(stream.text) &&
    stream.documents.some(({ from, to }, index) => {
      const text = stream.text.slice(from, to);
      const usesHelm = HELM_OBJECT.test(text);
      if (!usesHelm) return GO_ACTION.test(text) && stream.role(index) === "template";
      const { status, role, typedBy } = stream.analysis(index);
      const isBuiltIn = role === "fragment" || typedBy?.startsWith("Kubernetes ") === true;
      return status === "broken" || isBuiltIn;
    })
  );
}
