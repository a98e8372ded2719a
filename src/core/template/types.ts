import type { Stream } from "../analysis.ts";
import type { Finding, Fix } from "../findings/types.ts";
import type { Reader } from "../readers/types.ts";
import type { Mapping, SourceMap } from "../text/source-map.ts";
import type { Span } from "../text/span.ts";

/** A file that is there, but whose text we do not have. */
export interface Unreadable {
  /** Finishes the sentence "It …", such as "is not UTF-8 text". */
  readonly reason: string;
  /** Its bytes, where we have them, which can still be encoded or hashed. */
  readonly bytes?: Uint8Array;
}

/** A chart's files, by their path from its folder with `/`: `templates/service.yaml`. */
export type ChartFiles = ReadonlyMap<string, string | Unreadable>;

export interface ValuesFile {
  readonly name: string;
  readonly text: string;
}

/** What `helm template` is given. */
export interface ChartInput {
  readonly files: ChartFiles;
  /** As with `--values`: each is merged over the chart's own and the ones before it. */
  readonly values?: readonly ValuesFile[];
  /** As with `--show-only`: the one template whose output is wanted. */
  readonly only?: string;
}

/** A span of one of the input's files. */
export interface Location extends Span {
  readonly file: string;
}

/** Where a value comes from. */
export interface ValueOrigin {
  /** Such as `.Values.image.tag`. */
  readonly path: string;
  /** Absent when no file sets it. */
  readonly at?: Location;
  /** The same for the key that it is written under. */
  readonly key?: ValueOrigin;
}

/** A run of the output. `origin` is its text or its action in `file`. A run may be empty. */
export interface TemplateMapping extends Mapping {
  readonly file: string;
  /** The value that the action printed, or made this text of. */
  readonly value?: ValueOrigin;
  /** The actions that passed it on, as `include` does, from the outermost inwards. */
  readonly via?: Via;
}

export interface Via {
  readonly action: Location;
  readonly inner?: Via;
}

/** Something that keeps our output from being what `helm template` prints and a cluster gets. */
export interface Gap extends Location {
  /**
   * - `refused`: Helm stops here, and prints nothing;
   * - `missing-define`: the same, for want of a `define`;
   * - `not-modelled`: we do not know what Helm prints;
   * - `placeholder`: a random or time-dependent value, for which the output has a placeholder;
   * - `assumed`: the output is `helm template`'s, but an installation does more.
   */
  readonly kind: "refused" | "missing-define" | "not-modelled" | "placeholder" | "assumed";
  /** What it is about, with no value in it: a function, a define, a file. */
  readonly name: string;
  /** A whole sentence, which may quote values. */
  readonly message: string;
  /** The placeholder that the output has for it; empty where the output simply has nothing. */
  readonly standIn?: string;
}

/** An action that printed a path with no value. */
export interface UnsetValue extends Location {
  readonly path: string;
}

export interface RenderedChart {
  /** The manifests in Helm's order, each under `---` and `# Source:`. */
  readonly text: string;
  readonly map: SourceMap<TemplateMapping>;
  readonly gaps: readonly Gap[];
  /** No gap is `refused`, `missing-define` or `not-modelled`. */
  readonly complete: boolean;
  readonly unsetValues: readonly UnsetValue[];
}

/** A suggestion for the finding's own file, proved by rendering again. It is never sure. */
export interface ChartFix extends Fix {
  readonly file: string;
}

/** A finding at its cause. Its positions, and those of its fixes, count from the start of `file`. */
export interface ChartFinding extends Finding {
  readonly file: string;
  /** The steps from the value to what is stored, where it has come from one. */
  readonly journey: readonly string[];
  readonly fixes: readonly ChartFix[];
  /** The value that it is about. */
  readonly value?: ValueOrigin;
  /** Where it shows in the rendered text. */
  readonly rendered?: Span;
}

/** One value on its way: where it is written, the actions that print it, and their output. */
export interface Link {
  readonly sources: readonly Location[];
  readonly rendered: readonly Span[];
}

export interface ChartAnalysis extends RenderedChart {
  /** The rendered text under the ordinary analyser. */
  readonly stream: Stream;
  /** The stream's findings and the gaps, at their causes. Worked out when first asked for. */
  findings(): readonly ChartFinding[];
  /** What belongs with an offset of a file or, with no file, of the rendered text. */
  linkAt(offset: number, file?: string): Link | undefined;
}

/** Analyses one state of a chart after another, parsing only the files that changed. */
export interface ChartAnalyser {
  /** `chosen` is as for `Analyser.read`. */
  read(input: ChartInput, chosen?: Reader): ChartAnalysis;
}
