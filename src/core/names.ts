import type { HazardId } from "./hazard.ts";
import type { Message } from "./message.ts";

/** Language keys nest at dots, and `heat.fatal` could not be both a name and the parent of `heat.fatal.exposure`. */
const asKey = (id: string): string => id.replace(/\.(\w)/g, (_, letter: string) => letter.toUpperCase());

export const BOOK_ID = /^[A-Za-z][A-Za-z\d]{0,39}$/;

/** Whether this is a book's id, a dot, and a name within that book. */
export const isBookName = (text: string): boolean => /^[A-Za-z][A-Za-z\d]*\.[A-Za-z][\w.-]*$/.test(text);

interface Named {
  id: string;
  name?: Message;
}

/** An id alone will do only for one of our own hazards. */
export function hazardName(hazard: HazardId | Named): Message {
  if (typeof hazard === "string") return { key: `HOSTILE.hazard.${asKey(hazard)}` };
  return hazard.name ?? hazardName(hazard.id);
}

export function ailmentName({ id, name }: Named): Message {
  return name ?? { key: `HOSTILE.affliction.${asKey(id)}` };
}
