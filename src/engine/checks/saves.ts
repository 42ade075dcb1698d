import { type Die, diceRange, rollDice } from "../../core/dice.ts";
import type { Hazard, Outcome, Save } from "../../core/hazard.ts";
import { playedKindOf } from "../../core/outcomes/index.ts";
import { changeTo, choicesOf, type D20Roll, isSheetRoll } from "../../core/rolls.ts";
import { clockOf, nextDc } from "../time/clocks.ts";
import { burdenOf, type PendingUpdate } from "../pending-update.ts";
import type { Step, Verdict } from "../record.ts";
import type { Burden, Odds, Sheet } from "../sheet.ts";
import { certainDegree, degreeOfSuccess, resultOf } from "./degree-of-success.ts";
import { CreatureState } from "./target.ts";

/** A roll as it came: `natural` is the face of the die that counted. */
export interface Rolled {
  total: number;
  natural: number;
  formula?: string;
  /** The degree of success, where the game system has judged the roll itself. */
  degree?: number;
}

export const facesOf = (save: Save): number => (save.roll === "gravityCheck" ? 10 : 20);

/** A flat check only passes or fails, even where other rolls have degrees of success. */
const hasDegrees = ({ sheet }: PendingUpdate, save: Save): boolean =>
  !!sheet.degreesOfSuccess && facesOf(save) === 20 && String(save.roll) !== "flat";

/** One of the rolls that a save allows. */
export type SaveRoll = Exclude<Save["roll"], "agility"> | D20Roll;

function oddsFor(sheet: Sheet, burden: Burden, save: Save, roll: SaveRoll): Odds | null {
  const own: Odds | null = isSheetRoll(roll)
    ? sheet.odds(roll, burden)
    : roll === "flat"
      ? changeTo(roll, burden.effects)
      : { bonus: 0 };
  if (!own) return null;
  const edge =
    Number(!!own.advantage || save.mode === "advantage") - Number(!!own.disadvantage || save.mode === "disadvantage");
  const bonus = own.bonus + save.bonus + edge * (own.flatAdvantage ?? 0);
  const byDice = own.flatAdvantage === undefined;
  // A spread that adds keys is several times slower, and long skips and forecasts come here at every step.
  return Object.assign({}, own, { bonus, advantage: byDice && edge > 0, disadvantage: byDice && edge < 0 });
}

/** Near enough to tell the better of two rolls. */
function roughChance({ bonus, extraDice, minimumDie = 1, advantage, disadvantage }: Odds, dc: number): number {
  const { min, max } = diceRange(extraDice ?? "0");
  const needed = dc - bonus - (min + max) / 2;
  const once = needed <= minimumDie ? 1 : Math.max(0, (21 - needed) / 20);
  return advantage ? 1 - (1 - once) ** 2 : disadvantage ? once ** 2 : once;
}

/** The rolls that a save allows and the sheet can make, each with its odds. The likeliest to pass comes first. */
export function rankedRolls(sheet: Sheet, burden: Burden, save: Save): { roll: SaveRoll; odds: Odds }[] {
  const known = choicesOf(save).flatMap((roll) => {
    const odds = oddsFor(sheet, burden, save, roll);
    return odds ? { roll, odds } : [];
  });
  return known.sort(
    (a, b) => roughChance(b.odds, save.dc) - roughChance(a.odds, save.dc) || b.odds.bonus - a.odds.bonus,
  );
}

/** The sheet's odds at its best roll, with the hazard's own bonus and mode worked in. Null if the sheet does not say. */
export function oddsOf(update: PendingUpdate, save: Save): Odds | null {
  const burden = burdenOf(update);
  const known = update.assessed && (update.assessed.odds[burden.exhaustion] ??= new Map());
  const odds = known?.get(save) ?? rankedRolls(update.sheet, burden, save)[0]?.odds ?? null;
  known?.set(save, odds);
  return odds;
}

/** The verdict of a step that needs no roll, else null. */
export function certainVerdict(update: PendingUpdate, { hazard, dc = 0 }: Omit<Step, "key">): Verdict | null {
  const { save } = hazard;
  if (!save) return { passed: false, how: "noSave" };
  if (save.mode === "pass" || save.mode === "fail") return { passed: save.mode === "pass", how: "certain" };
  if (save.dcStep < 0 && dc <= 1) return { passed: true, how: "certain" };
  const odds = oddsOf(update, save);
  if (!odds || save.criticalMargin || odds.naturals || odds.leftOut?.length) return null;
  if (hasDegrees(update, save)) {
    const degree = certainDegree(odds, dc, !!hazard.onCriticalPass);
    return degree === null ? null : { ...resultOf(degree), how: "certain" };
  }
  const extra = odds.extraDice ? diceRange(odds.extraDice) : { min: 0, max: 0 };
  if ((odds.minimumDie ?? 1) + odds.bonus + extra.min >= dc) return { passed: true, how: "certain" };
  return facesOf(save) + odds.bonus + extra.max < dc ? { passed: false, how: "certain" } : null;
}

export function judge(update: PendingUpdate, step: Step, rolled: Rolled): Verdict {
  const verdict = judgeBySystem(update, step, rolled);
  const margin = step.hazard.save?.criticalMargin;
  if (!margin) return verdict;
  return { ...verdict, critical: (rolled.total - (step.dc ?? 0)) * (verdict.passed ? 1 : -1) >= margin };
}

function judgeBySystem(
  update: PendingUpdate,
  { hazard: { save }, dc = 0 }: Step,
  { total, natural, formula, degree }: Rolled,
): Verdict {
  if (save && hasDegrees(update, save)) {
    const result = resultOf(degree ?? degreeOfSuccess(total, natural, dc, oddsOf(update, save)));
    return { ...result, how: "rolled", total, natural, formula };
  }
  const decisive = save && (natural === 1 || natural === 20) && oddsOf(update, save)?.naturals;
  return { passed: decisive ? natural === 20 : total >= dc, how: "rolled", total, natural, formula };
}

/** What the system's own roll would give for the same dice. */
export function rollInMemory(save: Save, odds: Odds, die: Die): Rolled {
  const faces = facesOf(save);
  const first = odds.advantage || odds.disadvantage ? [die(faces), die(faces)] : [die(faces)];
  const choose = odds.disadvantage ? Math.min : Math.max;
  const shown = odds.rerollsAfterChoosing ? [choose(...first)] : first;
  if (odds.rerollOnes && shown.includes(1)) shown[shown.indexOf(1)] = die(faces);
  const natural = choose(...shown);
  const extra = odds.extraDice ? rollDice(odds.extraDice, die) : 0;
  return { natural, total: Math.max(natural, odds.minimumDie ?? 1) + odds.bonus + extra };
}

/** The results that this hazard's save can have in this game system. */
function criticalsOf({ sheet }: PendingUpdate, hazard: Hazard): Outcome[] {
  const { onCriticalPass = [], onCriticalFail = [] } =
    sheet.degreesOfSuccess || hazard.save?.criticalMargin ? hazard : {};
  return [...onCriticalPass, ...onCriticalFail];
}

function areHarmless(update: PendingUpdate, outcomes: Outcome[]): boolean {
  const state = new CreatureState(update);
  return outcomes.every((outcome) => playedKindOf(outcome).isHarmless?.(outcome, state));
}

/** Whether every result of a check would leave the creature as it is. */
export function changesNothing(update: PendingUpdate, hazard: Hazard): boolean {
  return areHarmless(update, [...hazard.onPass, ...hazard.onFail, ...criticalsOf(update, hazard)]);
}

/** Whether no check of this hazard can change anything, now or later, unless something else changes first. */
export function isIdle(update: PendingUpdate, hazard: Hazard): boolean {
  if (!areHarmless(update, [...hazard.onPass, ...criticalsOf(update, hazard)])) return false;
  if (areHarmless(update, hazard.onFail)) return true;
  const { save } = hazard;
  return (
    !!save &&
    (save.dcStep <= 0 || save.mode === "pass") &&
    !!certainVerdict(update, { hazard, dc: nextDc(hazard, clockOf(update.record, hazard)) })?.passed
  );
}
