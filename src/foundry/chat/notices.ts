import type { Message } from "../../core/message.ts";
import { wordsSchema } from "../../engine/motion/intent.ts";
import { MODULE_ID } from "../module-id.ts";
import { defineFlag } from "../storage/flags.ts";
import { say, t } from "../text.ts";
import type { Button } from "../writer/commands.ts";
import { checkWriter, inTime } from "../writer/writer.ts";
import { buttonViews, gmIds, renderCard } from "./render.ts";

export interface Notice {
  title: Message;
  lines: (Message | { text: Message; buttons: Button[] })[];
  buttons?: Button[];
  audience: "all" | "gm" | { ownersOf: Actor };
  /** The token that it is about. If that is hidden, only GMs see the card. */
  token?: TokenDocument;
  /** Update data for flags of the caller's own. */
  flags?: Record<string, unknown>;
}

/** What a notice says, so that each reader can have it in their own language, with the numbers that they may see. */
export const wordsFlag = defineFlag("words", wordsSchema);

type Delivery = Pick<Notice, "audience" | "token" | "flags">;

/** Anyone can post a message with our flags and markup, and a GM's click on it would carry a GM's rights. */
export const isOurs = (message: ChatMessage): boolean => !!message.author?.isGM;

function whisperFor({ audience, token }: Delivery): string[] {
  if (audience === "gm" || token?.hidden) return gmIds();
  if (audience === "all") return [];
  return game.users.filter((user) => audience.ownersOf.testUserPermission(user, "OWNER")).map((user) => user.id);
}

/** Posts a message as the writer, or changes the one given. Undefined if another module refuses a new one. */
export async function writeMessage(
  data: object,
  whisper: string[],
  existing?: ChatMessage,
): Promise<ChatMessage | undefined> {
  checkWriter();
  const expanded = foundry.utils.expandObject(data);
  if (!existing) return inTime(ChatMessage.create({ ...expanded, speaker: { alias: t("HOSTILE.title") }, whisper }));
  await inTime(existing.update(expanded));
  return existing;
}

export function noticeView({ title, lines, buttons }: Omit<Notice, "audience">): object {
  return {
    title: say(title),
    lines: lines.map((line) =>
      "text" in line ? { text: say(line.text), buttons: buttonViews(line.buttons) } : { text: say(line) },
    ),
    buttons: buttonViews(buttons),
  };
}

export const renderNotice = (notice: Omit<Notice, "audience">): Promise<string> =>
  renderCard("notice", noticeView(notice));

/** A card of plain lines and buttons. */
export async function postNotice(notice: Notice, existing?: ChatMessage): Promise<ChatMessage | undefined> {
  const flags = { ...notice.flags, ...wordsFlag.update(notice) };
  return postCard(await renderNotice(notice), { ...notice, flags }, existing);
}

export function postCard(
  content: string,
  delivery: Delivery,
  existing?: ChatMessage,
): Promise<ChatMessage | undefined> {
  return writeMessage(
    { content, [`flags.${MODULE_ID}.notice`]: true, ...delivery.flags },
    whisperFor(delivery),
    existing,
  );
}
