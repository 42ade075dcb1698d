import type { Burden, Odds } from "../../engine/sheet.ts";
import type { Message } from "../../core/message.ts";
import type { Ability, Condition } from "../../core/vocabulary.ts";
import { at, numberAt } from "../generic/data.ts";
import { config, isAtLeast, isExhaustionAutomated, isModern, isReshaped, valueOf } from "./api.ts";
import { entryOf } from "../../core/plain-data.ts";
import { changeTo, partsOf, type SheetRoll } from "../../core/rolls.ts";
import { isOurs } from "../generic/carried.ts";
import { carriedRolls, changesTo, ownScore, possibleChangesTo } from "./changes.ts";
import { SKILL_IDS } from "./skills.ts";
import { isImmune, statusFor } from "./statuses.ts";

const PLAIN_DICE = /(^|[+-])\s*\d*d\d+\s*(?=[+-]|$)/g;

export const halved = (modifier: number): number => Math.min(modifier, Math.floor(modifier / 2));

export function modifierUnder(actor: Actor, ability: Ability, { effects }: Burden): number {
  const score = effects.reduce((sum, { abilities }) => sum + (abilities?.[ability] ?? 0), ownScore(actor, ability));
  return Math.floor((score - 10) / 2);
}

/** What the sheet and other effects say, with both kept when they cancel. `more` is from conditions and our own effects. */
export function edgesOf(
  actor: Actor,
  rolls: string[],
  more: { advantage: boolean; disadvantage: boolean },
): { advantage: boolean; disadvantage: boolean } {
  const changes = changesTo(actor, new RegExp(`^system.(${rolls.join("|")}).mode$`));
  const valuesOf = (type: string): number[] => changes.flatMap((change) => (change.type === type ? +change.value : []));
  const forced = valuesOf("override").at(-1);
  if (forced !== undefined) return { advantage: forced === 1, disadvantage: forced === -1 };
  // An upgrade also rules out disadvantage, and a downgrade advantage.
  const upgrades = valuesOf("upgrade").filter((mode) => mode >= 0);
  const downgrades = valuesOf("downgrade").filter((mode) => mode <= 0);
  const stored = rolls.map((roll) => numberAt(actor._source, `${roll}.mode`));
  const modes = [...stored, ...valuesOf("add"), ...upgrades, ...downgrades];
  return {
    advantage: (more.advantage || modes.includes(1)) && !downgrades.length,
    disadvantage: (more.disadvantage || modes.includes(-1)) && !upgrades.length,
  };
}

/** Star Wars 5e's ranks above expertise give a skill advantage, and the highest a reroll. It gives a save neither. */
function masteryOf(actor: Actor, skill: string): { mastery?: boolean; rerolls?: number } {
  const tiers = (CONFIG as { SW5E?: { proficiencyTiers?: Record<number, object> } }).SW5E?.proficiencyTiers;
  return tiers?.[numberAt(actor._source, `skills.${skill}.value`) ?? 0] ?? {};
}

/** dnd5e 6 decides whether such an effect applies only as the roll is made. */
function ruleEffects(actor: Actor, type: string, rolls: string[]): Message[] {
  return possibleChangesTo(actor, new RegExp(`^(d20|${type}|system.(${rolls.join("|")}).\\w+)$`))
    .filter((change) => change.isConditional || change.type.startsWith("dnd5e."))
    .map(({ source }) => ({ key: "HOSTILE.dnd5e.ruleEffect", data: { name: source } }));
}

/** Null if the sheet lacks the roll, or its bonuses are too odd to roll in memory. */
export function oddsOf(actor: Actor, burden: Burden, test: SheetRoll): Odds | null {
  const skill = entryOf(SKILL_IDS, test);
  const ability = skill ? (at(actor, `skills.${skill}.ability`) as Ability | undefined) : partsOf(test).ability;
  if (!ability) return null;
  const isCheck = partsOf(test).kind !== "save";
  const type = isCheck ? "check" : "save";
  const globals = skill ? [type, "skill"] : [type];
  const has = (condition: Condition): boolean =>
    !isImmune(actor, condition) &&
    (burden.effects.some(({ conditions }) => conditions?.some((id) => (statusFor(id) ?? id) === condition)) ||
      actor.appliedEffects.some((effect) => !isOurs(effect) && effect.statuses.has(condition)));

  const rolls = [
    `abilities.${ability}.${type}.roll`,
    ...(skill ? [`skills.${skill}.roll`] : []),
    ...globals.map((kind) => `rolls.ability.${kind}`),
  ];
  const bonuses = isReshaped(actor)
    ? rolls.map((roll) => `${roll}.bonus`)
    : [
        `abilities.${ability}.bonuses.${type}`,
        `skills.${skill}.bonuses.check`,
        ...globals.map((kind) => `bonuses.abilities.${kind}`),
      ];
  const proficiency = skill ? `skills.${skill}.prof` : `abilities.${ability}.${type}Prof`;
  const prof = at(actor, `${proficiency}.hasProficiency`) && at(actor, `${proficiency}.term`);
  const typed = [...bonuses.map((path) => at(actor, path)), prof].filter(Boolean).join("+");
  const modifier = modifierUnder(actor, ability, burden);
  // In a bonus, `@mod` and `@prof` are those of this roll.
  const data = { ...actor.getRollData(), mod: modifier, ...(!!prof && { prof }) };
  const formula = Roll.replaceFormulaData(typed, data, { missing: "0" })
    .replace(/\[.*?]/g, "")
    .replace(/\+\s*([+-])/g, "$1");
  const flat = formula.replace(PLAIN_DICE, "$1 0");
  const limits = (limit: string): number[] => rolls.flatMap((roll) => numberAt(actor, `${roll}.${limit}`) ?? []);
  if (/d\d/.test(flat) || limits("max").length) return null;

  const level = isImmune(actor, "exhaustion") || !isExhaustionAutomated() ? 0 : burden.exhaustion;
  const penalty = isModern() ? level * (config().conditionTypes.exhaustion?.reduction?.rolls ?? 0) : 0;
  const isTired = !isModern() && level >= (isCheck ? 1 : 3);
  const isHindered = isTired || (isCheck ? has("poisoned") : ability === "dex" && has("restrained"));
  // The sheet's bonuses hold those of the effects that it carries, and the burden takes their place.
  const ours = changeTo(test, burden.effects, ability);
  const moved = ours.bonus - changeTo(test, carriedRolls(actor), ability).bonus;
  const { advantage, disadvantage } = edgesOf(actor, rolls, { ...ours, disadvantage: ours.disadvantage || isHindered });
  const { mastery, rerolls } = skill ? masteryOf(actor, skill) : {};
  const flags = (actor.flags as { dnd5e?: Record<string, unknown> }).dnd5e;
  const isReliable = flags?.reliableTalent && (numberAt(actor, `skills.${skill}.value`) ?? 0) >= 1;
  return {
    bonus: (has("weakened") ? halved(modifier) : modifier) + valueOf(actor, flat) + moved - penalty,
    extraDice: formula
      .match(PLAIN_DICE)
      ?.join("")
      .replace(/^\+|\s/g, ""),
    advantage: advantage || !!mastery,
    disadvantage: disadvantage || (isCheck && has("offBalance")),
    rerollOnes: !!flags?.halflingLucky,
    rerollsAfterChoosing: isAtLeast("5.3.0"),
    leftOut: [...ruleEffects(actor, type, rolls), ...(rerolls ? [{ key: "HOSTILE.dnd5e.masteryRerolls" }] : [])],
    minimumDie: Math.max(isReliable ? 10 : 1, ...limits("min")),
  };
}
