import { expose } from "comlink";
import { Calls } from "./calls.ts";

expose(new Calls());
