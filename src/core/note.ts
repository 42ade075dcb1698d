import { cleanFormula, countDice, isFormula, MOST_DICE } from "./dice.ts";

/** A piece of a note. `markup` is set for a roll or a link, and is safe to hand to Foundry's enricher. */
export interface NotePart {
  text: string;
  markup?: string;
}

const MARKUP = /(\[\[[^[\]]+\]\]|@UUID\[[\w.#-]+\](?:\{[^{}[\]<>&@]+\})?)/;
const ROLL = /^\[\[\s*(?:\/r(?:oll)?\s)?(.+)\]\]$/;
const LINK = /^@UUID\[(.+)\](?:\{(.+)\})?$/;

function partFrom(source: string): NotePart {
  const [, dice = ""] = ROLL.exec(source) ?? [];
  // A roll waits for a click. One made as the card is drawn would differ on each screen.
  if (isFormula(dice) && countDice(dice) <= MOST_DICE)
    return { text: cleanFormula(dice), markup: `[[/r ${cleanFormula(dice)}]]` };
  const [, uuid, label] = LINK.exec(source) ?? [];
  // A click on a link to a macro runs it.
  return uuid && !/(^|\.)macros?\./i.test(uuid) ? { text: label ?? uuid, markup: source } : { text: source };
}

/** A note may come from anyone's rulebook, so only plain dice and links to documents are more than text. */
export function partsOfNote(note: string): NotePart[] {
  return note.split(MARKUP).map((piece, index) => (index % 2 ? partFrom(piece) : { text: piece }));
}
