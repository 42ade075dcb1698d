import * as v from "valibot";
import type { SkipQuestion } from "../../app/ports.ts";
import { asSeconds, type Message } from "../../core/message.ts";
import { hazardName } from "../../core/names.ts";
import { SKIP_ANSWERS } from "../../engine/checks/run-mode.ts";
import { defineFlag } from "../storage/flags.ts";
import { say } from "../text.ts";
import type { Button } from "../writer/commands.ts";
import { checkWriter, inTime } from "../writer/writer.ts";
import { nameList } from "./name-list.ts";
import { isOurs, postNotice } from "./notices.ts";

/** On the question's card: its words, to tell whether they are still right. */
export const questionFlag = defineFlag("question", v.string());

export const ANSWER_BUTTONS: Button[] = SKIP_ANSWERS.map((answer) => ({
  label: { key: `HOSTILE.skip.${answer}` },
  command: "answerSkip",
  data: { answer },
}));

/** The question, and then a line for each hazard that waits behind it. */
export function describeQuestion({ seconds, hazards, creatures }: SkipQuestion): Message[] {
  const names = (among: typeof creatures): Message[] => nameList(among.map(({ name }) => name));
  const heldUp = new Map(creatures.flatMap((creature) => creature.hazards).map((hazard) => [hazard.id, hazard]));
  return [
    {
      key: hazards.length ? "HOSTILE.skip.questionAbout" : "HOSTILE.skip.question",
      data: { time: asSeconds(seconds), hazards: hazards.map(hazardName), names: names(creatures) },
    },
    ...[...heldUp].map(([id, hazard]) => ({
      key: "HOSTILE.skip.heldUp",
      data: {
        hazard: hazardName(hazard),
        names: names(creatures.filter((creature) => creature.hazards.some((each) => each.id === id))),
      },
    })),
  ];
}

export async function showQuestion(question: SkipQuestion | undefined): Promise<void> {
  const cards = game.messages.filter((message) => !!questionFlag.read(message) && isOurs(message));
  const kept = question && cards.pop();
  for (const card of cards) {
    checkWriter();
    await inTime<unknown>(card.delete());
  }
  if (!question) return;
  const lines = describeQuestion(question);
  const words = lines.map(say).join(" ");
  if (kept && questionFlag.read(kept) === words) return;
  const title = { key: "HOSTILE.skip.title" };
  await postNotice({ title, lines, buttons: ANSWER_BUTTONS, audience: "gm", flags: questionFlag.update(words) }, kept);
}
