import { Lines, type Span } from "../../core/index.ts";
import {
  type ChartAnalysis,
  type ChartFinding,
  type ChartInput,
} from "../../core/template/index.ts";
import { textOfFile, valuesBehind, valuesFilesOf } from "../../core/template/index.ts";
import { findSecrets } from "../../core/secrets/index.ts";
import { Mask } from "../report/mask.ts";

const whole = (text: string): Span => ({ from: 0, to: text.length });

/** A chart's secrets. A value may be one by its own name, or only by where a template puts it. */
export class ChartSecrets {
  readonly #input: ChartInput;
  readonly #output: { readonly text: string; readonly lines: Lines; readonly mask: Mask };
  readonly #behindOutput: ReturnType<typeof valuesBehind>;
  readonly #masks = new Map<string, Mask>();

  constructor(input: ChartInput, analysis: ChartAnalysis) {
    const { text } = analysis;
    const secrets = findSecrets(text);
    this.#input = input;
    this.#output = { text, lines: new Lines(text), mask: new Mask(text, secrets) };
    this.#behindOutput = valuesBehind(analysis, secrets);
  }

  /** What a file holds that only the output shows to be secret. */
  spansIn(file: string): Span[] {
    return this.#behindOutput.filter((span) => span.file === file);
  }

  /** Whether a finding's message, which quotes other files too, might give one away. */
  mayReveal({ rendered, value, message }: ChartFinding): boolean {
    const { text, lines, mask } = this.#output;
    const shown = rendered && {
      from: lines.start(lines.lineAt(rendered.from)),
      to: lines.span(lines.lineAt(rendered.to)).to,
    };
    if ((shown && mask.touches(shown)) || mask.isQuotedIn(message, whole(text))) return true;
    const at = value?.at;
    if (at && this.#maskOf(at.file).touches(at)) return true;
    if (at && this.spansIn(at.file).some(({ from, to }) => from <= at.to && at.from <= to))
      return true;
    return valuesFilesOf(this.#input).some((file) =>
      this.#maskOf(file).isQuotedIn(message, whole(textOfFile(this.#input, file))),
    );
  }

  #maskOf(file: string): Mask {
    const text = textOfFile(this.#input, file);
    const mask = this.#masks.get(file) ?? new Mask(text, findSecrets(text));
    this.#masks.set(file, mask);
    return mask;
  }
}
