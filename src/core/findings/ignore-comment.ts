const DIRECTIVE = /#\s*kyaml-ignore[:\s]\s*([a-z\d-]+(?:\s*,\s*[a-z\d-]+)*)/;

/** The comment that silences a rule on its own line or, standing alone, on the next. */
export const ignoreComment = (rule: string): string => `# kyaml-ignore ${rule}`;

/** The `# kyaml-ignore a, b` in a comment, which may have other words around it. */
export function ignoreDirectiveIn(
  comment: string,
): { readonly from: number; readonly to: number; readonly rules: readonly string[] } | undefined {
  const match = DIRECTIVE.exec(comment);
  if (!match?.[1]) return undefined;
  const rules = match[1].split(",").map((rule) => rule.trim());
  return { from: match.index, to: match.index + match[0].length, rules };
}
