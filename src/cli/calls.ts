import type { Answer, Format, Reader, RuleId } from "../core/index.ts";

export const REPORT_FORMATS = ["text", "json", "github", "sarif"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface Chart {
  readonly dir: string;
  readonly values: readonly string[];
}

/** What to read, and how: the same for `check`, `fmt` and `decode`. */
export interface Inputs {
  readonly paths: readonly string[];
  /** In place of paths. */
  readonly chart?: Chart;
  readonly exclude: readonly string[];
  readonly schemas: readonly string[];
  readonly ignoredRules: readonly RuleId[];
  /** Named files are chosen as a folder's are. */
  readonly onlyKubernetes: boolean;
  readonly listPassedOver: boolean;
}

export interface ServeCall {
  readonly command: "serve";
  readonly port: number | undefined;
  readonly open: boolean;
}

export interface CheckCall extends Inputs {
  readonly command: "check";
  readonly format: ReportFormat;
  readonly fix: boolean;
}

export interface FmtCall extends Inputs {
  readonly command: "fmt";
  readonly to: Format;
  readonly ambiguous: Answer | undefined;
  readonly mode: "print" | "write" | "check";
  readonly expandAnchors: boolean;
  readonly dropComments: boolean;
}

export interface DecodeCall extends Inputs {
  readonly command: "decode";
  readonly as: Reader | "json";
}

export type Call =
  | ServeCall
  | CheckCall
  | FmtCall
  | DecodeCall
  | { readonly command: "help" }
  | { readonly command: "version" };
