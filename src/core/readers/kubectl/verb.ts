import { nodeAt, type Resource, stringAt } from "../../schema/index.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Part } from "../survey.ts";

/** One object on its way to the API server. */
export interface Submission extends Part {
  readonly resource: Resource;
}

/** A message, or a custom resource's type errors, which kubectl words in two ways. */
export type ServerError = string | { readonly invalid: readonly string[] };

/** What a kubectl verb does with one object, after the checks that all verbs share. */
export interface Verb {
  /** What kubectl says it was doing when the server refused, up to the server's own words. */
  readonly context: string;
  /** Whether an entry whose value is null reaches the server. */
  readonly sendsNulls: boolean;
  /** Records what is not kept, and gives the server's refusal. */
  send(submission: Submission, outcomes: Outcomes): ServerError | undefined;
  /** The server's answer to a kind in lower case, which only kubectl takes for `realKind`. */
  wrongCase(resource: Resource, realKind: string): string;
  notes(submissions: readonly Submission[]): string[];
}

export const metadataText = ({ root }: Part, field: string): string =>
  stringAt(nodeAt(root.node, "metadata"), field) ?? "";
