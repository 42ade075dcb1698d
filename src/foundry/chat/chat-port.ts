import * as v from "valibot";
import type { Card, ChatPort } from "../../app/ports.ts";
import { type JournalRow, rowSchema } from "../../engine/journal/rows.ts";
import { gameSystem } from "../runtime.ts";
import { defineFlag, rawFlag } from "../storage/flags.ts";
import { announceLocals } from "./locals.ts";
import { isOurs, writeMessage } from "./notices.ts";
import { gmIds, renderCard } from "./render.ts";
import { showQuestion } from "./skip-question.ts";
import { stepsView } from "./journey-card.ts";

const rowsFlag = defineFlag("rows", v.array(rowSchema));

/** More dice than this would bury the table, and tell it nothing. */
const MOST_ROLLS_A_CARD = 12;
const DICE_WAIT_MS = 4000;

export const rowsOf = (message: ChatMessage): JournalRow[] | undefined =>
  isOurs(message) ? rowsFlag.read(message) : undefined;

function cardOf(message: ChatMessage | undefined): Card | undefined {
  const rows = message && rowsOf(message);
  return rows && { id: message.id ?? "", isSecret: message.whisper.length > 0, rows };
}

export const chatPort: ChatPort = {
  *cards(key = "") {
    for (const message of game.messages.contents.reverse()) {
      // Looking at the text first spares parsing every old card.
      const text = rawFlag(message, "rows");
      const card = typeof text === "string" && text.includes(key) && cardOf(message);
      if (card) yield card;
    }
  },
  card: (id) => cardOf(game.messages.get(id)),

  async writeCard({ id, isSecret, rows }, rolls) {
    const card = game.messages.get(id ?? "");
    const flag = rowsFlag.update(rows);
    const view = stepsView(rows);
    const showsDice = rolls.length > 0 && view.creatures.length > 0;
    const data = {
      content: await renderCard("steps", view),
      ...(showsDice && { rolls: [...(card?._source.rolls ?? []), ...rolls].slice(0, MOST_ROLLS_A_CARD) }),
      ...gameSystem().cardData,
      ...flag,
    };
    const written = await writeMessage(data, isSecret ? gmIds() : [], card);
    return written && Object.values(flag).includes(rawFlag(written, "rows")) ? (written.id ?? undefined) : undefined;
  },

  /** Dice So Nice may never answer. */
  async diceShown(messageIds) {
    const { dice3d } = game as { dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> } };
    if (!dice3d || !messageIds.length) return;
    const shown = Promise.allSettled(messageIds.map(async (id) => dice3d.waitFor3DAnimationByMessageID(id)));
    await Promise.race([shown, new Promise((resolve) => setTimeout(resolve, DICE_WAIT_MS))]);
  },
  showQuestion,
  announceLocals,
};
