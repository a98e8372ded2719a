import type { Span } from "../text/span.ts";

/** Help for text that is not plain YAML. Offsets count from the start of the whole text. */
export type PasteHelp =
  | {
      /** YAML inside a terminal session, a heredoc or a Markdown fence. */
      readonly kind: "wrapped";
      readonly message: string;
      /** The YAML, taken out. */
      readonly yaml: string;
    }
  | {
      /** An unrendered template. */
      readonly kind: "template";
      readonly message: string;
      readonly holes: readonly Span[];
      readonly command: string;
    }
  | {
      /** An error message, pasted alone. */
      readonly kind: "error-message";
      readonly message: string;
      /** A manifest that causes the same error. */
      readonly example: string;
    };
