import * as v from "valibot";
import { mayCommand, sendCommand, whySpent } from "../foundry/writer/commands.ts";
import { hasChangedSince } from "../app/rulings.ts";
import { answer, askedSchema, openStep } from "../foundry/chat/answers.ts";
import { testsFor } from "../foundry/creatures/rolls.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { runner } from "../foundry/runtime.ts";
import { t } from "../foundry/text.ts";
import type { SaveRoll } from "../engine/checks/saves.ts";
import { confirm } from "./forms.ts";
import { followWorld, openPages } from "./live.ts";
import { press } from "./press.ts";

const { DialogV2 } = foundry.applications.api;

async function chooseTest(tests: SaveRoll[]): Promise<SaveRoll | null | undefined> {
  if (tests.length < 2) return tests[0];
  const buttons = tests.map((test, index) => ({ action: test, label: t(`HOSTILE.roll.${test}`), default: !index }));
  return (await DialogV2.wait({
    classes: [MODULE_ID],
    window: { title: "HOSTILE.prompt.choose" },
    buttons,
  })) as SaveRoll | null;
}

/** Most buttons only send their command. A roll happens here, and a reversal may need asking about first. */
async function carryOut(command: string, data: unknown): Promise<void> {
  if (command === "answer") {
    const asked = v.parse(askedSchema, data);
    const open = openStep(asked);
    const test = open ? await chooseTest(testsFor(open.actor, open.step)) : "constitution";
    if (test) await answer(asked, test);
  } else if (
    (command === "undo" || command === "halve") &&
    game.user.isGM &&
    hasChangedSince(runner(), v.parse(askedSchema, data))
  ) {
    const name = runner().snapshots.find(v.parse(askedSchema, data).actor)?.name ?? "";
    if (await confirm("HOSTILE.button.undo", "HOSTILE.prompt.changedSince", { name }))
      await sendCommand(command, { ...(data as object), confirmed: true });
  } else await sendCommand(command, data);
}

const COMMAND_BUTTONS = "button[data-hw-command]";

/** A spent button can still be reached and pressed, and then says why it does nothing. */
function markIfSpent(button: HTMLButtonElement): void {
  const { hwCommand = "", hwData = "null" } = button.dataset;
  const data: unknown = JSON.parse(hwData);
  const isSettled = hwCommand === "answer" && !openStep(v.parse(askedSchema, data));
  const reason = isSettled ? "HOSTILE.problem.settled" : whySpent(hwCommand, data);
  if (reason) button.setAttribute("aria-disabled", "true");
  else button.removeAttribute("aria-disabled");
  if (reason) button.title = t(reason);
  else button.removeAttribute("title");
}

function markAllSpent(): void {
  for (const page of openPages()) page.querySelectorAll<HTMLButtonElement>(COMMAND_BUTTONS).forEach(markIfSpent);
}

/** Removes the command buttons that this user may not press, and makes the rest work. */
export function bindButtons(root: HTMLElement): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>(COMMAND_BUTTONS)) {
    const { hwCommand = "", hwData = "null", hwOwner } = button.dataset;
    if (!mayCommand(game.user, hwOwner) || (hwCommand === "answer" && game.user.isGM)) button.remove();
    else if (game.ready) markIfSpent(button);
    const data: unknown = JSON.parse(hwData);
    // Roll and Roll the rest answer one save, which must not open two dialogs.
    const key = hwCommand + (hwCommand === "answer" ? JSON.stringify({ ...(data as object), rest: true }) : hwData);
    button.addEventListener("click", (event) => void press(key, () => carryOut(hwCommand, data), event, button));
  }
  for (const group of root.querySelectorAll(".hw-buttons")) if (!group.children.length) group.remove();
}

export function installCardButtons(): void {
  followWorld(markAllSpent);
}
