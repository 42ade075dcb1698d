import { verbatim } from "../../core/message.ts";
import { placesUsing } from "../../foundry/storage/places.ts";
import { words } from "./controls.ts";
import { askWhich } from "../forms.ts";

export function ask<Answer extends string>(lines: string[], ...answers: Answer[]): Promise<Answer | undefined> {
  const labels = answers.map((answer) => [answer, `HOSTILE.bookForm.answer.${answer}`]);
  return askWhich("HOSTILE.bookForm.title", lines, Object.fromEntries(labels) as Record<Answer, string>);
}

export async function agreesTo(answer: string, ...lines: string[]): Promise<boolean> {
  return (await ask(lines, "cancel", answer)) === answer;
}

export function sayPlacesUsing(id: string): string {
  const places = placesUsing(id).map(({ name }) => verbatim(name));
  return places.length ? words("usedBy", { places }) : words("unused");
}
