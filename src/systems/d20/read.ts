import { entryOf } from "../../core/plain-data.ts";
import type { Burden } from "../../engine/sheet.ts";
import { ABILITIES, type Ability, ARMORS, type Armor, type Size, SIZES } from "../../core/vocabulary.ts";
import type { Reading } from "../../foundry/game-system.ts";
import { at, itemsOf, missingPath, numberAt } from "../generic/data.ts";
import { carriedTotals, conditionsOf, ownScores, switchedOn, totalsOf } from "./buff.ts";
import { exhaustionOf, shownFatigue, traitList } from "./conditions.ts";
import { type Dialect, ownRoll, type OwnRoll, targetsOf } from "./dialects.ts";
import { NONLETHAL } from "./nonlethal.ts";
import { modifierOf } from "./penalties.ts";
import { guessedTraits } from "./traits.ts";

const SIZE_KEYS: unknown[] = ["fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"];

/** The systems' names for immunities, and the rules' names. */
const IMMUNITIES: Record<string, string> = {
  fatigue: "exhaustion",
  poison: "poisoned",
  sicken: "poisoned",
  blind: "blinded",
  stun: "incapacitated",
};

/** What being fatigued and being exhausted take from the Strength and Dexterity modifiers. */
const FATIGUE_PENALTIES = [0, 1, 3];
const SICKENED_PENALTY = 2;

export const HIT_DICE = "attributes.hd.total";

/** A key in D35E and pf1 10, an index under `value` in pf1 11. */
export function sizeOf(actor: Actor): Size | undefined {
  const key = at(actor, "traits.actualSize") || at(actor, "traits.size");
  return SIZES[numberAt(actor, "traits.size.value") ?? SIZE_KEYS.indexOf(key)];
}

function armorOf(dialect: Dialect, actor: Actor): Armor {
  const worn = itemsOf(actor, "equipment")
    .filter((item) => at(item, "equipped") && at(item, dialect.equipmentKind) === "armor")
    .map((item) => at(item, "equipmentSubtype"));
  return ARMORS.findLast((armor) => worn.includes(`${armor}Armor`)) ?? "none";
}

/** What an ability check has beside the ability's modifier. */
export const checkBonus = (actor: Actor, { kind, id }: OwnRoll): number =>
  (kind === "check" && numberAt(actor, `abilities.${id}.checkMod`)) || 0;

/** Types that 5e has another word for. */
const TYPES = { animal: "beast", vermin: "beast", magicalBeast: "monstrosity", monstrousHumanoid: "monstrosity" };

/** Adds to what the generic adapter has read. */
export function readSheet(dialect: Dialect, actor: Actor, base: Reading): Reading {
  const has = (id: string): boolean => dialect.hasCondition(actor, id);
  const gaps = [...base.gaps];
  const note = (path: string, key: string): number => gaps.push(missingPath(actor, path, { key }));
  const buffs = carriedTotals(actor);
  const carried = (id: Ability): number => buffs.reduce((sum, { abilities }) => sum + (abilities[id] ?? 0), 0);

  const scores = ownScores(dialect, actor);
  for (const path of ABILITIES.map((id) => `abilities.${id}.total`))
    if (at(actor, path) === undefined) note(path, "HOSTILE.systems.typeIt");
  const size = sizeOf(actor);
  if (!size) note("traits.size", "HOSTILE.systems.typeIt");
  const hitDice = numberAt(actor, HIT_DICE);
  if (hitDice === null) note(HIT_DICE, "HOSTILE.systems.noHitDice");
  const usesHitPoints = dialect.usesHitPoints(actor);
  if (!usesHitPoints) gaps.push({ key: "HOSTILE.systems.woundsAndVigor" });

  const conditionImmunities = traitList(actor, "ci");
  const resistances = dialect.resistances(actor);
  const immunities = [
    ...traitList(actor, "di"),
    ...conditionImmunities.filter((id) => id === "poison"),
    ...resistances.filter(({ factor }) => !factor).map(({ type }) => type),
  ];

  /** How far a modifier would move if the burden took the place of what it carries. */
  const shift = (id: Ability, { effects }: Burden): number => {
    const score = scores[id];
    const change = totalsOf(dialect, effects, scores).abilities[id] ?? 0;
    return score === undefined ? 0 : modifierOf(score + change) - modifierOf(score + carried(id));
  };

  const type = at(actor, dialect.creatureType);
  const traitSources = [...base.traitSources, ...guessedTraits(actor)];
  return {
    ...base,
    gaps,
    traitSources,
    creature: {
      ...base.creature,
      ...(type && typeof type === "string" ? { type: entryOf(TYPES, type) ?? type } : {}),
      traits: [...new Set(traitSources.map(({ trait }) => trait))],
      size,
      scores,
      armor: armorOf(dialect, actor),
      ...(["base", "total"].some((part) => numberAt(actor, `attributes.speed.swim.${part}`)) && { swims: true }),
      immunities,
      resistances: resistances.filter(({ amount, factor }) => amount || factor === 0.5).map(({ type }) => type),
      conditionImmunities: conditionImmunities.flatMap((id) => IMMUNITIES[id] ?? []),
      power: { level: hitDice ?? 0 },
    },
    vitals: {
      ...base.vitals,
      ...(!usesHitPoints && { hp: null }),
      ...(at(actor, NONLETHAL) !== undefined && { nonlethal: numberAt(actor, NONLETHAL) ?? 0 }),
      exhaustion: exhaustionOf(dialect, actor),
    },
    dead: has("dead"),
    maxExhaustion: conditionImmunities.includes("exhausted") ? 1 : 2,
    lethalHp: scores.con === undefined ? 0 : dialect.lethalHp(scores.con + carried("con")),
    hpFollowsMaximum: true,
    damageTaken(amount, type) {
      if (immunities.includes(type)) return 0;
      const left = resistances
        .filter((resistance) => resistance.type === type)
        .map((resistance) => Math.ceil(Math.max(0, amount - resistance.amount) * resistance.factor));
      const taken = left.length ? Math.min(...left) : amount;
      return traitList(actor, "dv").includes(type) && taken <= amount ? Math.floor(taken * 1.5) : taken;
    },
    odds(roll, burden) {
      const odds = base.odds(roll, { ...burden, effects: [] });
      if (!odds) return null;
      const own = ownRoll(dialect, roll);
      const { kind, ability } = own;
      const stillSick = has("sickened") && !switchedOn(actor).includes("sickened");
      const sick = stillSick || conditionsOf(dialect, actor, burden.effects).includes("sickened");
      const sumIn = (rolls: Record<string, number> = {}): number =>
        targetsOf(own).reduce((sum, target) => sum + (rolls[target] ?? 0), 0);
      const change = sumIn(totalsOf(dialect, burden.effects, scores).rolls) - sumIn(buffs[0]?.rolls);
      const bonus =
        odds.bonus + checkBonus(actor, own) + change + (Number(has("sickened")) - Number(sick)) * SICKENED_PENALTY;
      const rested =
        (FATIGUE_PENALTIES[shownFatigue(dialect, actor)] ?? 0) - (FATIGUE_PENALTIES[burden.exhaustion] ?? 0);
      const moved = bonus + shift(ability, burden) + (ability === "dex" || ability === "str" ? rested : 0);
      return { ...odds, bonus: moved, ...(kind === "save" && { naturals: true }) };
    },
    hpUnder: (hp, burden) =>
      Math.min(hp, numberAt(actor, "attributes.hp.max") ?? hp) + shift("con", burden) * (hitDice ?? 0),
  };
}
