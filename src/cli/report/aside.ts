import { counted } from "../../core/index.ts";
import { hasColour, printAside, tellAbout } from "../print.ts";
import { diagnose } from "./diagnostics.ts";
import { Listing } from "./listing.ts";
import type { FileRemarks } from "./remarks.ts";
import { asText } from "./text.ts";

export function tellNotListed(path: string, rest: number): void {
  if (rest > 0) tellAbout(path, `${counted(rest, "more finding")} not listed`);
}

/** Reports on standard error, for the commands whose standard output is data. */
export async function tellRemarks(
  { path, text, remarks, secrets }: FileRemarks,
  listing = new Listing(remarks),
): Promise<void> {
  const diagnostics = await diagnose(path, text, listing.listed, secrets);
  printAside(diagnostics.map((each) => asText(each, hasColour({ fd: 2 }))).join(""));
  tellNotListed(path, listing.total - diagnostics.length);
}
