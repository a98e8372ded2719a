import { findHelp } from "../help.ts";
import { documentsOf } from "../wrapped/pieces.ts";

export const helpOn = (text: string) => findHelp(text, documentsOf(text));
