const INSIDE = /\$\{[^${}]+\}|\{\{[^{}]*\}\}/;
const WHOLE = /^(?:ENC\[[^\]]*\]|\$[A-Z_][A-Z\d_]*|[\w./:-]*\$\([\w.-]+\)[\w./:$()-]*)$/;

/** Whether something else fills a value in later: `${VAR}`, `$VAR`, `$(VAR)`, `{{ … }}` or `ENC[…]`. */
export const isPlaceholder = (text: string): boolean =>
  /[${[]/.test(text) && (INSIDE.test(text) || WHOLE.test(text));
