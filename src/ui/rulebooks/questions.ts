import { verbatim } from "../../core/message.ts";
import { MODULE_ID } from "../../foundry/module-id.ts";
import { placesUsing } from "../../foundry/storage/places.ts";
import { words } from "./controls.ts";

/** Resolves to one of `answers`, or to null if it is dismissed. The first answer is the one that Enter gives. */
export async function ask<Answer extends string>(lines: string[], ...answers: Answer[]): Promise<Answer | null> {
  const answer = await foundry.applications.api.DialogV2.wait({
    classes: [MODULE_ID],
    window: { title: "HOSTILE.bookForm.title" },
    position: { width: 440 },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
    modal: true,
    buttons: answers.map((action, index) => ({ action, label: `HOSTILE.bookForm.answer.${action}`, default: !index })),
  });
  return answers.find((each) => each === answer) ?? null;
}

export async function agreesTo(answer: string, ...lines: string[]): Promise<boolean> {
  return (await ask(lines, "cancel", answer)) === answer;
}

export function sayPlacesUsing(id: string): string {
  const places = placesUsing(id).map(({ name }) => verbatim(name));
  return places.length ? words("usedBy", { places }) : words("unused");
}
