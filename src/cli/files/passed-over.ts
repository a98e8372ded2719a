import { sep } from "node:path";
import { counted } from "../../core/index.ts";
import { tellAbout } from "../print.ts";
import { isJsonName } from "./names.ts";

const REASONS = {
  other: "not a manifest or Helm values",
  template: "an unrendered chart template",
  encrypted: "encrypted with SOPS",
  embedded: "embedded by a Kustomize generator",
  json: "has to stay JSON",
  excluded: "matches --exclude",
  ignored: "named in .gitignore",
  hidden: "hidden",
  packages: "node_modules",
  symlink: "a symlink out of the walk",
} as const;

export type Reason = keyof typeof REASONS;

/** Files that the user would expect to be worked on. They are always named. */
const PROTECTED: readonly Reason[] = ["encrypted", "embedded"];

/** The files and folders that a run leaves out. */
export class PassedOver {
  readonly #namesAll: boolean;
  readonly #paths = new Map<string, Reason>();

  constructor(namesAll: boolean) {
    this.#namesAll = namesAll;
  }

  /** A folder's path ends in a separator. */
  add(path: string, reason: Reason): void {
    // Most JSON has nothing to do with Kubernetes, and counting it would only be noise.
    if (this.#paths.has(path) || (reason === "other" && isJsonName(path))) return;
    this.#paths.set(path, reason);
    if (this.#namesAll || PROTECTED.includes(reason)) {
      tellAbout(path, `passed over: ${REASONS[reason]}`);
    }
  }

  get hasProtected(): boolean {
    return [...this.#paths.values()].some((reason) => PROTECTED.includes(reason));
  }

  /** A sentence for the summary, if anything was left out. */
  get summary(): string | undefined {
    if (this.#paths.size === 0) return undefined;
    const folders = [...this.#paths.keys()].filter((path) => path.endsWith(sep)).length;
    const files = this.#paths.size - folders;
    const counts = [files && counted(files, "file"), folders && counted(folders, "folder")];
    const hint = this.#namesAll ? "" : "; --list-passed-over says which and why";
    return `Passed over ${counts.filter(Boolean).join(" and ")}${hint}.`;
  }
}
