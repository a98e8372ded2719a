import { nodeAt, type Resource, stringAt } from "../../schema/index.ts";
import type { Outcomes } from "../outcomes.ts";
import type { Part } from "../survey.ts";

/** One object on its way to the API server. */
export interface Request extends Part {
  readonly resource: Resource;
}

/** What a kubectl verb does with one object, after the checks that all verbs share. */
export interface Verb {
  /** Records what is not kept, and gives the server's refusal. */
  send(request: Request, outcomes: Outcomes): string | undefined;
  /** The server's answer to a kind in lower case, which only kubectl takes for the real one. */
  wrongCase(resource: Resource): string;
  notes(requests: readonly Request[]): string[];
}

export const metadataText = ({ root }: Part, field: string): string =>
  stringAt(nodeAt(root.node, "metadata"), field) ?? "";
