import { entryOf } from "../../core/plain-data.ts";
import type { RollChange } from "../../core/rolls.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { ABILITIES } from "../../core/vocabulary.ts";
import { profileOf } from "../../foundry/storage/profiles.ts";
import {
  activeEffectData,
  type DocumentChanges,
  differenceOf,
  isDisabled,
  isEmpty,
  isOurs,
  wanted,
  type Wanted,
  writeDifference,
} from "../generic/carried.ts";
import { lookOf } from "../generic/look.ts";
import { statusEffect } from "../generic/statuses.ts";
import { type Actor5e, config, isReshaped, speedPath } from "./api.ts";
import { type Change, CHANGE_TYPES } from "./changes.ts";
import { SKILL_IDS } from "./skills.ts";
import { feetPerSpeedUnit, ownSpeed } from "./speeds.ts";
import { statusesFor, statusFor } from "./statuses.ts";
import { speedWithoutWings } from "./traits.ts";

/** Where the sheet keeps the bonus and the mode of a kind of roll. An attack's mode has no place: see `installDisadvantage`. */
function pathsOf(actor: Actor, on: RollChange["on"]): { bonuses: string[]; modes: string[] } {
  const is6 = isReshaped(actor);
  if (on === "flat") return { bonuses: [], modes: [] };
  if (on === "ac") return { bonuses: ["attributes.ac.bonus"], modes: [] };
  if (on === "initiative") return { bonuses: ["attributes.init.bonus"], modes: ["attributes.init.roll.mode"] };
  if (on === "attack" || on === "rangedAttack") {
    const kinds = on === "attack" ? ["mwak", "rwak", "msak", "rsak"] : ["rwak", "rsak"];
    return { bonuses: kinds.map((kind) => (is6 ? `rolls.attack.${kind}.bonus` : `bonuses.${kind}.attack`)), modes: [] };
  }
  if (on === "save" || on === "check") {
    const modes = ABILITIES.map((ability) => `abilities.${ability}.${on}.roll.mode`);
    return { bonuses: [is6 ? `rolls.ability.${on}.bonus` : `bonuses.abilities.${on}`], modes };
  }
  const skill = entryOf(SKILL_IDS, on);
  const [ability, type = "save"] = on.split(".");
  const roll = skill ? `skills.${skill}.roll` : `abilities.${ability}.${type}.roll`;
  const bonus = skill ? `skills.${skill}.bonuses.check` : `abilities.${ability}.bonuses.${type}`;
  return { bonuses: [is6 ? `${roll}.bonus` : bonus], modes: [`${roll}.mode`] };
}

/** After other effects' changes, whose default priorities end at 50. */
const PRIORITIES = { add: 60, multiply: 70, override: 80 };

function changesOf(actor: Actor, effect: StandingEffect): Change[] {
  const { speed = 1, carry = 1, flySpeedBonus, wingsUseless, weightless, abilities = {} } = effect;
  const { speedFeet, combatRolls, rolls = [] } = effect;
  const changes: Change[] = [];
  const change = (type: keyof typeof PRIORITIES, path: string, value: number | string): void => {
    changes.push({ key: `system.${path}`, type, value: String(value), priority: PRIORITIES[type] });
  };
  const fly = speedPath(actor, "fly");
  if (speed !== 1 && isReshaped(actor)) change("multiply", "attributes.movement.multiplier", speed);
  if (carry !== 1) change("multiply", "attributes.encumbrance.multipliers.overall", carry);
  const inOwnUnits = (feet: number): number => +(feet / feetPerSpeedUnit(actor)).toFixed(2);
  if (speedFeet) change("add", "attributes.movement.bonus", inOwnUnits(speedFeet));
  // Adding to a blank speed would grant it.
  if (flySpeedBonus && ownSpeed(actor, "fly") > 0) change("add", fly, inOwnUnits(flySpeedBonus));
  if (wingsUseless) change("override", fly, speedWithoutWings(actor, profileOf(actor)) ?? 0);
  if (weightless && config().falling) change("add", "traits.ci.value", "falling");
  for (const [ability, by] of Object.entries(abilities)) if (by) change("add", `abilities.${ability}.value`, by);
  for (const { on, bonus, mode } of [{ on: "attack", bonus: combatRolls } as RollChange, ...rolls]) {
    const { bonuses, modes } = pathsOf(actor, on);
    if (bonus) for (const path of bonuses) change("add", path, bonus);
    if (mode) for (const path of modes) change("add", path, mode === "advantage" ? 1 : -1);
  }
  return changes;
}

function wantedFor(actor: Actor, effect: StandingEffect): Wanted<ActiveEffect> {
  const { id, conditions = [], rolls } = effect;
  const changes = changesOf(actor, effect);
  const shape =
    game.release.generation >= 14
      ? { system: { changes: changes.map((change) => ({ ...change, phase: "initial" })) } }
      : {
          changes: changes.map(({ type, ...rest }) => ({
            ...rest,
            mode: CHANGE_TYPES.findIndex((known) => known === type),
          })),
        };
  const look = lookOf(
    effect,
    conditions.filter((condition) => !statusFor(condition)),
  );
  const img = statusEffect(conditions.map(statusFor).find(Boolean))?.img ?? undefined;
  const data = activeEffectData(look, [...new Set(conditions.flatMap(statusesFor))], img);
  // dnd5e 6 has a multiplier of its own. Before it, the factor goes in our flag, for `installSpeedFactor`.
  return wanted(id, { ...data, ...shape }, isDisabled, { speed: isReshaped(actor) ? undefined : effect.speed, rolls });
}

const difference = (actor: Actor, effects: StandingEffect[]): DocumentChanges =>
  differenceOf(
    actor.effects.filter(isOurs),
    effects.map((effect) => wantedFor(actor, effect)),
  );

export const hasEffects = (actor: Actor, effects: StandingEffect[]): boolean => isEmpty(difference(actor, effects));

export async function applyEffects(actor: Actor, effects: StandingEffect[]): Promise<void> {
  const found = difference(actor, effects);
  await writeDifference(actor, "ActiveEffect", found);
  // dnd5e does this when the actor or its items change, but not when its effects do.
  if (!isEmpty(found)) await (actor as Actor5e).updateEncumbrance();
}
