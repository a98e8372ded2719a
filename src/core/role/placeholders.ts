import type { Place } from "../schema/types.ts";

const INSIDE = /\$\{[^${}]+\}|\{\{[^{}]*\}\}/;
const WHOLE =
  /^(?:ENC\[[^\]]*\]|<path:[^<>]+>|(?:op|ref\+\w+):\/\/.+|\$[A-Za-z_]\w*|[\w./:-]*\$\([\w.-]+\)[\w./:$()-]*)$/;

/** `app.$DOMAIN` or `$IMAGE:$TAG`, but no script, and no password such as `pa$SW0RD`. */
const isNameWithVariable = (text: string): boolean =>
  /(?:^|[./:@-])\$[A-Z_][A-Z\d_]*(?:$|[./:@-])/.test(text) && /^[\w./:@$-]+$/.test(text);

/**
 * Whether something else fills a value in later: `${VAR}`, `$VAR`, `$(VAR)`, `{{ … }}`, `ENC[…]`,
 * the Vault plug-in's `<path:…>`, 1Password's `op://…` or the `ref+vault://…` of vals.
 */
export const isPlaceholder = (text: string): boolean =>
  // One quick test clears nearly every value.
  /[${[<]|:\/\//.test(text) && (INSIDE.test(text) || WHOLE.test(text) || isNameWithVariable(text));

/** What a base writes where an overlay or a replacement is to put the real value. */
export const isStandIn = ({ node }: Place): boolean =>
  node.kind === "scalar" &&
  /place.?holder|(?:replace|change|patch).?me|replaced|patched|overlay/i.test(node.text);
