import { environmentSchema } from "../../core/environment.ts";
import { defineFlag } from "./flags.ts";

/** On a Region with a quick switch: the environment that it does not have just now. */
export const otherStateFlag = defineFlag("otherState", environmentSchema);
