import { rollDice } from "../../core/dice.ts";
import type { Outcome } from "../../core/hazard.ts";
import { addChance, type Chances, chancesOf } from "./chances.ts";
import { clockOf, isDue } from "../time/clocks.ts";
import { assessmentOf, burdenOf, type PendingUpdate } from "../pending-update.ts";
import { apply, forkOf, formulasOf, outcomesOf } from "../checks/outcomes.ts";
import type { Step, Verdict } from "../record.ts";
import { judge, oddsOf, rollInMemory } from "../checks/saves.ts";
import { StepTarget } from "../checks/target.ts";
import { nextStep } from "../checks/steps.ts";

/** The chance that a thing first happens at each time, in seconds. */
export interface Prospects {
  exhausted: Chances;
  down: Chances;
}

/** One way that a stay may have gone. The update is unhurt: `pools` has the chances of each sum of all its hit points. */
interface Branch {
  key: string;
  update: PendingUpdate;
  pools: Chances;
  /** The checks that it still has to make at the time that it has reached. */
  checksDue: number;
}

const NEGLIGIBLE = 2e-5;
/** Once so small a chance is left that the creature is standing, the rest could not be seen on a chart. */
const AS_GOOD_AS_DOWN = 2e-3;
/** A roll's total and its natural face travel as one number. */
const FACES = 32;

/** Gives the answer to a question, and works it out only the first time. */
export type Recall = <T>(question: string, work: () => T) => T;

function sumOf(chances: Chances): number {
  let sum = 0;
  for (const chance of chances.values()) sum += chance;
  return sum;
}

/** One way that a save can come out, and its chance. */
interface Likelihood {
  verdict: Verdict;
  share: number;
}

/** An unknown bonus counts as 0: at the table a person would rule, and a rough chart is better than none. */
function verdictChances(update: PendingUpdate, step: Step, recall: Recall): Likelihood[] {
  const { save } = step.hazard;
  if (!save || save.mode === "pass" || save.mode === "fail")
    return [{ verdict: { passed: save?.mode === "pass", how: "certain" }, share: 1 }];
  const odds = oddsOf(update, save) ?? { bonus: save.bonus };
  const roll = save.roll + JSON.stringify(odds);
  return recall(`${roll}${step.dc} ${save.criticalMargin}`, () => {
    const rolls = recall(roll, () =>
      chancesOf((die) => {
        const { total, natural } = rollInMemory(save, odds, die);
        return total * FACES + natural;
      }),
    );
    const shares: Likelihood[] = [];
    rolls.forEach((share, result) => {
      const total = Math.floor(result / FACES);
      const verdict = judge(update, step, { total, natural: result - total * FACES });
      const like = shares.find(
        (each) => each.verdict.passed === verdict.passed && each.verdict.critical === verdict.critical,
      );
      if (like) like.share += share;
      else shares.push({ verdict, share });
    });
    return shares;
  });
}

/** The pools that are left above 0 hit points by a hit. Temporary hit points go first. */
function afterHit(
  update: PendingUpdate,
  pools: Chances,
  { formula, type, scale = 1 }: Outcome & { kind: "damage" },
  recall: Recall,
): Chances {
  const { sheet } = update;
  const { hp } = sheet.vitals;
  if (hp === null) return pools;
  const hits: Chances = new Map();
  for (const [rolled, chance] of recall(formula, () => chancesOf((die) => rollDice(formula, die)))) {
    addChance(hits, Math.max(0, sheet.damageTaken(Math.max(0, Math.floor(rolled * scale)), type)), chance);
  }
  const burden = burdenOf(update);
  const left: Chances = new Map();
  for (const [pool, chance] of pools) {
    const own = Math.min(pool, hp);
    const hidden = own - Math.min(own, sheet.hpUnder(own, burden));
    hits.forEach((odds, taken) => {
      const after = pool - taken - (taken > pool - own ? hidden : 0);
      if (after > 0 && chance * odds > NEGLIGIBLE / 100) addChance(left, after, chance * odds);
    });
  }
  return left;
}

/** Branches that agree in this have the same future. Only a schedule starts a hazard again once it has stopped. */
function keyOf(update: PendingUpdate): string {
  const { secondsPlayed, vitals, record } = update;
  // Every step comes here, and adding to a text takes about half as long as joining lists.
  let key = `${secondsPlayed},${vitals.exhaustion},${record.backlog[0]?.events.length}`;
  for (const hazard of assessmentOf(update).hazards) {
    const { checks, progress } = clockOf(record, hazard);
    key += `,${checks}@${progress}`;
  }
  if (record.situation.schedule)
    key += record.clocks.map(({ id, checks, progress }) => `/${id}${checks}@${progress}`).sort();
  if (!record.afflictions.length) return key;
  const afflictions = record.afflictions.map(
    ({ id, level, abilities = {}, passes = {}, timed, left }) =>
      `/${id} ${level ?? Object.values(abilities)} ${Object.values(passes)} ${timed && left}`,
  );
  return key + afflictions.sort();
}

const checksDueIn = (update: PendingUpdate): number =>
  assessmentOf(update).hazards.filter((hazard) => isDue(hazard, clockOf(update.record, hazard))).length;

/** Negative if the first is further behind. */
const compareProgress = (a: Branch, b: Branch): number =>
  a.update.secondsPlayed - b.update.secondsPlayed || b.checksDue - a.checksDue;

/** A target whose damage comes off the chances of its hit points, and not off the update. */
class ForecastTarget extends StepTarget {
  onHit?: (hit: Outcome & { kind: "damage" }) => void;

  override hurt(hit: Outcome & { kind: "damage" }): void {
    this.onHit?.(hit);
  }
}

/** Applies one side of a step to the update, and returns the pools that are still standing. */
function undergo(update: PendingUpdate, pools: Chances, step: Step, verdict: Verdict, recall: Recall): Chances {
  const outcomes = outcomesOf(step, verdict);
  if (!outcomes.length) return pools;
  let left = pools;
  const target = new ForecastTarget(update, step);
  target.onHit = (hit) => (left = afterHit(update, left, hit, recall));
  // Dice for anything but damage count as their average.
  const totals = formulasOf(outcomes).map((formula) =>
    recall(`mean ${formula}`, () => Math.round(rollDice(formula, (faces) => (faces + 1) / 2))),
  );
  return apply(update, step, verdict, totals, target).kills || (update.vitals.hp ?? 1) <= 0 ? new Map() : left;
}

/** Follows the engine's own steps down both sides of every save, and keeps count of the chances. */
export function prospectsOf(arrival: PendingUpdate, recall: Recall): Prospects {
  const prospects: Prospects = { exhausted: new Map(), down: new Map() };
  const { hp, tempHp, exhaustion } = arrival.vitals;
  const isExhausted = ({ vitals }: PendingUpdate): boolean => (vitals.exhaustion ?? 0) > (exhaustion ?? 0);
  const unhurt: Chances = new Map([[(hp ?? 1) + tempHp, 1]]);
  const branches = new Map<string, Branch>([["", { key: "", update: arrival, pools: unhurt, checksDue: 0 }]]);

  // Branches in the same state share one assessment, and so its saves and their odds.
  const chancesByOdds = new Map<object | undefined, Map<number | undefined, Likelihood[]>>();
  let standing = 1;

  function sharesOf(update: PendingUpdate, step: Step): Likelihood[] {
    const { save } = step.hazard;
    const odds = save && (oddsOf(update, save) ?? save);
    const byDc = chancesByOdds.get(odds) ?? new Map<number | undefined, Likelihood[]>();
    const shares = byDc.get(step.dc) ?? verdictChances(update, step, recall);
    chancesByOdds.set(odds, byDc.set(step.dc, shares));
    return shares;
  }

  function split({ update: before, pools }: Branch): void {
    const step = nextStep(before, () => true);
    if (!step) return;
    const weight = sumOf(pools);
    const shares = sharesOf(before, step).filter(({ share }) => weight * share >= NEGLIGIBLE);
    const wasExhausted = isExhausted(before);
    shares.forEach(({ verdict, share }, index) => {
      const update = index === shares.length - 1 ? before : forkOf(before);
      const left = undergo(update, pools, step, verdict, recall);
      if (isExhausted(update) && !wasExhausted) addChance(prospects.exhausted, update.secondsPlayed, weight * share);
      const downed = left === pools ? 0 : Math.max(0, weight - sumOf(left)) * share;
      if (left !== pools) addChance(prospects.down, update.secondsPlayed, downed);
      standing -= downed;
      if (!left.size) return;
      const key = keyOf(update);
      const merged = branches.get(key) ?? { key, update, pools: new Map(), checksDue: checksDueIn(update) };
      branches.set(key, merged);
      left.forEach((chance, pool) => addChance(merged.pools, pool, chance * share));
    });
  }

  // Those furthest behind go first, so that those that can merge have met before either moves on.
  while (branches.size && standing > AS_GOOD_AS_DOWN) {
    const last = [...branches.values()].reduce((a, b) => (compareProgress(a, b) <= 0 ? a : b));
    const behind = [...branches.values()].filter((branch) => !compareProgress(branch, last));
    for (const branch of behind) {
      branches.delete(branch.key);
      split(branch);
    }
  }
  return prospects;
}
