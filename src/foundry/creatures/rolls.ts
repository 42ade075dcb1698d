import type { ShownRoll } from "../../app/ports.ts";
import { changeTo, choicesOf, isSheetRoll, type RollSum } from "../../core/rolls.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import type { Step } from "../../engine/record.ts";
import { facesOf, rankedRolls, type Rolled, type SaveRoll } from "../../engine/checks/saves.ts";
import type { RollRequest, RollResult } from "../game-system.ts";
import { gameSystem } from "../runtime.ts";
import { profileOf } from "../storage/profiles.ts";
import { statusOf } from "./status.ts";

export function rolledOf(roll: Roll): Rolled {
  const formula = roll.formula.replace(/ \+ 0\b(?![.d])/g, "").replaceAll("+ -", "- ");
  const degree = gameSystem().degreeOf?.(roll);
  return {
    total: roll.total ?? 0,
    natural: roll.dice[0]?.total ?? 0,
    formula,
    ...(degree !== undefined && { degree }),
  };
}

export const shownRoll = (roll: Roll): ShownRoll => ({ ...rolledOf(roll), json: JSON.stringify(roll) });

/** A module that lets people roll real dice must not stop the rules to ask for them. */
export async function rollUnattended(formula: string): Promise<ShownRoll> {
  return shownRoll(await new Roll(formula).evaluate({ allowInteractive: false }));
}

/** Foundry's own source of chance, which other modules may replace. */
export function die(faces: number): number {
  return Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces));
}

const effectsOn = (actor: Actor): StandingEffect[] => statusOf(actor)?.assessment.effects ?? [];

/** The rolls that the roller may choose between, best first. */
export function testsFor(actor: Actor, { hazard: { save } }: Step): SaveRoll[] {
  if (!save) return [];
  const choices = choicesOf(save);
  if (choices.length === 1) return choices;
  const profile = profileOf(actor);
  const sheet = gameSystem().read(actor, profile);
  const ranked = rankedRolls(sheet, { exhaustion: sheet.vitals.exhaustion ?? 0, effects: effectsOn(actor) }, save);
  // The system can still make a roll whose bonus is too odd to have odds.
  const possible = gameSystem().tests(actor, profile);
  return [
    ...new Set([
      ...ranked.map(({ roll }) => roll),
      ...choices.filter((roll) => possible.some((test) => test === roll)),
    ]),
  ];
}

/** A die with nothing from the sheet. */
async function rollBare(faces: number, change: RollSum, request: Omit<RollRequest, "test">): Promise<Roll> {
  const { mode, bonus, interactive } = request;
  const edge =
    Number(change.advantage || mode === "advantage") - Number(change.disadvantage || mode === "disadvantage");
  const dice = edge ? `2d${faces}${edge > 0 ? "kh" : "kl"}` : `1d${faces}`;
  const roll = await new Roll(`${dice} + ${bonus + change.bonus}`).evaluate({ allowInteractive: interactive });
  return (await post(roll, request)).roll;
}

/** The system's own roll for a step, or null if nothing was rolled. With a `message`, a person is rolling. */
export async function rollStep(
  actor: Actor,
  { hazard: { save }, dc }: Step,
  test: SaveRoll,
  message?: RollRequest["message"],
): Promise<Roll | null> {
  if (!save) return null;
  const mode = save.mode === "advantage" || save.mode === "disadvantage" ? save.mode : "normal";
  const request = { dc, bonus: save.bonus, mode, interactive: !!message, message } as const;
  if (isSheetRoll(test)) return (await gameSystem().roll(actor, profileOf(actor), { ...request, test }))?.roll ?? null;
  return rollBare(facesOf(save), changeTo("flat", test === "flat" ? effectsOn(actor) : []), request);
}

/** Not `Roll#toMessage`, which would apply the roller's own visibility mode over the whisper. */
export async function post(roll: Roll, { message }: Pick<RollRequest, "message">): Promise<RollResult> {
  const total = roll.total ?? 0;
  const data: object = { ...message, content: String(total), rolls: [roll] };
  if (message) await ChatMessage.create(data);
  return { roll, total };
}
