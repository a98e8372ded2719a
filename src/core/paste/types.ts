/** Help for a text that is not a plain manifest. */
export type PasteHelp =
  | {
      /** YAML inside a terminal session, a heredoc, a diff or a Markdown fence. */
      readonly kind: "wrapped";
      readonly message: string;
      /** The YAML, taken out. */
      readonly yaml: string;
    }
  | {
      /** An error message, pasted alone. It is no YAML, so what is found in it means nothing. */
      readonly kind: "error-message";
      readonly message: string;
      /** A manifest that causes the same error, or empty where we have none. */
      readonly example: string;
    }
  | {
      /** Sound YAML, as `kubectl get` prints it. */
      readonly kind: "from-server";
      readonly message: string;
      /** The text without what the server added. */
      readonly yaml: string;
    };
