import { listen } from "../../foundry/hooks/listen.ts";
import type { RollRequest, RollResult, RollKind } from "../../foundry/game-system.ts";
import { keepsNumbersSecret } from "../../foundry/players-see.ts";
import { at } from "../generic/data.ts";
import { type Actor5e, config, type RollProcess } from "./api.ts";
import { entryOf } from "../../core/plain-data.ts";
import { changeTo, partsOf, SHEET_ROLLS, type SheetRoll } from "../../core/rolls.ts";
import { carriedRolls } from "./changes.ts";
import { edgesOf } from "./odds.ts";
import { SKILL_IDS } from "./skills.ts";

/** Only Star Wars 5e has Piloting. */
const SKILLS = { ...SKILL_IDS, climb: "ath", swim: "ath", pilot: "pil" };

/** dnd5e would roll a bare d20 for a skill that it lacks. */
export function tests(actor: Actor): RollKind[] {
  const all: RollKind[] = at(actor, "abilities") ? [...SHEET_ROLLS, "lift", "climb", "swim", "pilot"] : [];
  return all.filter((test) => {
    const skill = entryOf(SKILLS, test);
    return !skill || (config().skills[skill] && at(actor, `skills.${skill}`));
  });
}

/** Saves and plain checks forget advantage and disadvantage that have cancelled, and would let the hazard's decide. */
function hasCancelled(actor: Actor, test: SheetRoll): boolean {
  const { ability, kind } = partsOf(test);
  const path = `abilities.${ability}.${kind}.roll`;
  return !at(actor, `${path}.mode`) && edgesOf(actor, [path], changeTo(test, carriedRolls(actor))).advantage;
}

export async function roll(actor: Actor, request: RollRequest): Promise<RollResult | null> {
  const { test, dc, bonus, mode, interactive, message } = request;
  if (!tests(actor).includes(test)) return null;
  const skill = entryOf(SKILLS, test);
  const plain = skill || test === "lift" ? "str.check" : (test as SheetRoll);
  const { ability, kind } = partsOf(plain);
  const process = {
    ...(skill ? { skill } : { ability }),
    // dnd5e shows a roll's target to whoever may see challenges.
    ...(!keepsNumbersSecret() && { target: dc }),
    // Never false: on a skill, that would erase the actor's own.
    ...(mode !== "normal" && { [mode]: true }),
    ...(!skill && hasCancelled(actor, plain) && { advantage: true, disadvantage: true }),
    ...(bonus && { rolls: [{ parts: ["@environment"], data: { environment: bonus } }] }),
    hwUnattended: !interactive,
  };
  // The roller's own visibility mode would otherwise undo the whisper.
  const rollMode = game.release.generation >= 14 ? "gm" : "gmroll";
  const card = message ? { data: message, ...(message.whisper.length && { rollMode }) } : { create: false };
  const method = skill ? "rollSkill" : kind === "check" ? "rollAbilityCheck" : "rollSavingThrow";
  const rolls = await (actor as Actor5e)[method](process, interactive ? {} : { configure: false }, card);
  return rolls?.[0] ? { roll: rolls[0], total: rolls[0].total ?? 0 } : null;
}

/** dnd5e would stop an automatic roll to ask for dice, if this user rolls theirs by hand. */
export function installUnattendedRolls(): void {
  listen("dnd5e.postD20TestRollConfiguration", (rolls: Roll[], { hwUnattended }: RollProcess) => {
    if (hwUnattended) for (const made of rolls) made.evaluate = made.evaluate.bind(made, { allowInteractive: false });
  });
}
