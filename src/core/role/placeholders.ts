const INSIDE = /\$\{[^${}]+\}|\{\{[^{}]*\}\}/;
const WHOLE = /^(?:ENC\[[^\]]*\]|\$[A-Z_][A-Z\d_]*|\$\([A-Z_][A-Z\d_]*\))$/;

/** Whether something else fills a value in later: `${VAR}`, `$VAR`, `{{ … }}` or `ENC[…]`. */
export const isPlaceholder = (text: string): boolean => INSIDE.test(text) || WHOLE.test(text);
