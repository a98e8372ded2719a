import { createAnalyser } from "../core/index.ts";
import { type Extra, prepareExtra, prepareLink, type ShareRequest } from "./prepare.ts";

const analyser = createAnalyser();

/** What the Share dialog asks of the side worker. */
export const shareCalls = {
  link: (text: string, request: ShareRequest) => prepareLink(analyser.read(text), request),
  extra: (text: string, request: ShareRequest, extra: Extra) =>
    prepareExtra(analyser.read(text), request, extra),
};
