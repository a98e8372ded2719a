import { goQuote, type Problem } from "../parse/index.ts";
import type { Place, TypedDocument } from "../schema/index.ts";
import { APPLY_VERB } from "./apply.ts";
import { CREATE_VERB } from "./create.ts";
import {
  converting,
  decodeJudged,
  type Judgement,
  overGoYaml,
  PARAPHRASE_NOTE,
} from "./go-yaml.ts";
import { scalarOf, sentJson } from "./json.ts";
import { judgeFragment } from "./kubectl/fragment.ts";
import { judgeObject } from "./kubectl/reading.ts";
import { judgeKustomization, kustomizationError } from "./kustomize/kustomization.ts";
import { Rebuilt } from "./kustomize/rebuild.ts";
import { changed, type Outcomes, refused, writtenText } from "./outcomes.ts";
import { survey as surveyOf, type Survey, type Suspect } from "./survey.ts";
import type { Cause, Outcome, ReaderRecord } from "./types.ts";

const DELETION_NOTE = "In a patch, a null deletes the key.";
const STYLE_NOTE =
  "Where the value that a patch replaces is in quotes, Kustomize keeps the quotes, and the new value is text.";

const isDeletion = ({ place }: Suspect): boolean =>
  place.entry !== undefined && scalarOf(place) === null;

/** What the server does with the tree that Kustomize has written. */
function judgeBuilt(survey: Survey, { role }: TypedDocument): Judgement {
  if (role === "manifest") return judgeObject(survey, false, APPLY_VERB);
  if (role !== "patch")
    return judgeFragment(survey, role === "json-patch" ? CREATE_VERB : APPLY_VERB);
  const suspects = survey.suspects.filter((each) => !isDeletion(each));
  const judgement = judgeFragment({ ...survey, suspects }, CREATE_VERB);
  const notes = [
    suspects.length < survey.suspects.length && DELETION_NOTE,
    judgement.refusal !== undefined && STYLE_NOTE,
  ];
  return { ...judgement, notes: notes.filter((note) => note !== false) };
}

/** Why the build fails, in the words of the Go library that fails. */
function buildError({ keys, unreadable: [word] }: Rebuilt): string | undefined {
  if (word && !word.node.tag)
    return "Error: yaml: found a tab character where an indentation space is expected";
  if (word) return `Error: yaml: cannot decode !!str \`${writtenText(word)}\` as a !!bool`;
  for (const [{ entry }, { cause }] of keys) {
    if (cause === "key-type") return "Error: json: unsupported type: map[interface {}]interface {}";
    if (cause === "duplicate-key")
      return `Error: yaml: unmarshal errors: mapping key ${goQuote(entry?.keyText ?? "")} already defined`;
  }
  return undefined;
}

function causeOfChange({ node }: Place): Cause {
  if (node.kind !== "scalar" || typeof node.value !== "string") return "spelling";
  return node.style === "folded" ? "refolded" : "timestamp";
}

function rewriting(place: Place, built: Place, { unended }: Rebuilt): Outcome | undefined {
  const [value, written] = [scalarOf(built), writtenText(place)];
  // That is the very text that was written, though not the one that kubectl stores.
  if (place.node === unended && value === written.slice(0, -1))
    return { kind: "kept", stored: sentJson(built), cause: "unended" };
  const isSame = value === written && place.node.kind === "scalar";
  return isSame ? undefined : changed(sentJson(built), causeOfChange(place));
}

/** Tells of the written document what was judged of the built one. */
function traceBack(root: Place, built: Place, rebuilt: Rebuilt, judged: Judgement): Judgement {
  const outcomes: Outcomes = new Map();
  const builtFrom = new Map<Place, Place>();
  const visit = (place: Place, other: Place): void => {
    const isRewritten = other.node !== place.node && other.node.kind === "scalar";
    if (isRewritten) builtFrom.set(place, other);
    const outcome =
      judged.outcomes.get(other) ?? (isRewritten ? rewriting(place, other, rebuilt) : undefined);
    if (outcome) outcomes.set(place, outcome);
    const children = rebuilt.children.get(place) ?? place.children;
    for (const [at, child] of other.children.entries()) {
      const written = children[at];
      if (written) visit(written, child);
    }
  };
  visit(root, built);
  return { ...judged, outcomes, keptAs: (place) => sentJson(builtFrom.get(place) ?? place) };
}

function judge(survey: Survey, typed: TypedDocument): Judgement {
  if (typed.role === "kustomization") return judgeKustomization(survey);
  const { root } = survey;
  // Kustomize's quirk: it skips `{}` and `[]`, which kubectl refuses.
  if (typed.role === "manifest" && root.node.kind !== "scalar" && root.children.length === 0)
    return { outcomes: new Map(), keptAs: sentJson, decode: () => undefined };
  const isPatch = typed.role === "patch" || typed.role === "json-patch";
  if (!isPatch && typed.role !== "manifest" && typed.role !== "fragment" && !typed.kind) {
    return {
      outcomes: new Map(),
      keptAs: sentJson,
      notApplicable: "Neither an object nor a patch, so Kustomize cannot use it.",
      error: "Error: accumulating resources: missing kind in object",
    };
  }
  const rebuilt = new Rebuilt(root, typed);
  const built = rebuilt.root === root.node ? root : typed.withRoot(rebuilt.root);
  const asBuilt = typed.kind && !isPatch ? { ...typed, role: "manifest" as const } : typed;
  const judged = judgeBuilt(
    built === root ? survey : surveyOf(built, typed, survey.literal),
    asBuilt,
  );
  const failure = buildError(rebuilt);
  const refusal = failure ?? judged.refusal;
  const traced = built === root ? judged : traceBack(root, built, rebuilt, judged);
  const unreadable = rebuilt.unreadable.map((place) => [place, refused("unreadable")] as const);
  return {
    ...traced,
    outcomes:
      unreadable.length > 0 ? new Map([...traced.outcomes, ...unreadable]) : traced.outcomes,
    keys: typed.role === "json-patch" ? survey.keys : rebuilt.keys,
    refusal,
    notes: failure ? [PARAPHRASE_NOTE] : judged.notes,
    decode: () => decodeJudged(built, { ...judged, refusal }),
  };
}

function syntaxError(problem: Problem, { role }: TypedDocument): string {
  if (role === "kustomization") return kustomizationError(converting(problem));
  return `Error: accumulating resources: MalformedYAMLError: ${problem.yamlMessage ?? problem.message}`;
}

/** Kustomize reads with go-yaml v3 and writes YAML again, which `kubectl apply` then reads. */
export const KUSTOMIZE: ReaderRecord<"kustomize"> = {
  name: "kustomize",
  label: "Kustomize",
  tool: "Kustomize",
  shows: "kustomize build, then kubectl apply",
  verb: "stores",
  caveat: "This is how Kustomize 5 reads the file. No overlay is built, and no patch applied.",
  roles: ["manifest", "fragment", "kustomization", "patch", "json-patch"],
  reachesServer: true,
  builds: true,
  read: overGoYaml({ judge, syntaxError }),
};
