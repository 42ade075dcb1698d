import { skipQuestion } from "../../app/status.ts";
import { runner } from "../../foundry/runtime.ts";
import { installHeldUp } from "./held-up.ts";
import { oncePerChange } from "../live.ts";
import { installPrompts } from "./prompt.ts";

/** The prompt window and the GM's strip both show the question about a long skip, which reads every sheet in it. */
export function installWaiting(): void {
  const openQuestion = oncePerChange(() => skipQuestion(runner()));
  installPrompts(openQuestion);
  installHeldUp(openQuestion);
}
