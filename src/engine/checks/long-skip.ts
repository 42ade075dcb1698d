import { type Die, rollDice } from "../../core/dice.ts";
import { type Entry, noDifference, sumDifferences, sumTallies, type Tally } from "../journal/entries.ts";
import { addEntry, nextKey, type PendingUpdate } from "../pending-update.ts";
import type { Interval, Step, Verdict } from "../record.ts";
import { secondsIn } from "../time/backlog.ts";
import { applyUnlessFatal, endIfDead, formulasOf, outcomesOf } from "./outcomes.ts";
import { dropTime, isLifeOrDeath } from "./run-mode.ts";
import { certainVerdict, judge, oddsOf, rollInMemory } from "./saves.ts";
import { nextStep } from "./steps.ts";

const MOST_STEPS_A_RUN = 1000;

export interface SkipPorts {
  /** Whether a player is there to be prompted. */
  prompts?: boolean;
  /** For dice that nobody watches. */
  die: Die;
  /** Other modules may cancel an outcome. */
  allows(step: Step, verdict: Verdict): boolean;
  /** The dice of a try at this skip that was cut off. The table has seen its results, so they stand. */
  earlierDice?(): number[] | undefined;
  /** The entry on the running card that these totals should be added to. */
  runningEntry?(): Entry | undefined;
}

const isSkipped = ({ runMode }: Interval): boolean => runMode === "skip";

function verdictInMemory(update: PendingUpdate, step: Step, die: Die): Verdict | null {
  const { save } = step.hazard;
  const known = certainVerdict(update, step);
  const odds = !known && save && oddsOf(update, save);
  return odds ? judge(update, step, rollInMemory(save, odds, die)) : known;
}

/** Adds the totals to the running card's row while that is still open, and else makes a new row. */
function addTotals(
  update: PendingUpdate,
  totals: Required<Pick<Entry, "tally" | "difference">>,
  earlier?: Entry,
): void {
  const { record } = update;
  const isOpen = record.runsRapid && earlier?.state === "done" && !earlier.offerTaken && !earlier.tally?.stop;
  const key = isOpen ? earlier.key : nextKey(update);
  addEntry(update, {
    ...totals,
    key,
    state: "done",
    ...(isOpen && earlier.tally && { tally: sumTallies(earlier.tally, totals.tally) }),
    ...(isOpen && earlier.difference && { difference: sumDifferences(earlier.difference, totals.difference) }),
  });
  if (record.runsRapid) record.running = key;
}

/** A die for rolls that nobody watches, with the faces that it has given. Those of a try that was cut off come first. */
export function recordedDie(ports: SkipPorts): { die: Die; dice: number[] } {
  const earlier = ports.earlierDice?.() ?? [];
  const dice: number[] = [];
  return { dice, die: (faces) => (dice[dice.length] = Math.min(faces, earlier[dice.length] ?? ports.die(faces))) };
}

/** Plays the skipped intervals at the head of the backlog in memory, and adds one entry with their totals. */
export function runSkip(update: PendingUpdate, ports: SkipPorts): void {
  const { record } = update;
  const started = update.secondsPlayed;
  const { die, dice } = recordedDie(ports);
  let tally: Tally = { seconds: 0, hazards: [] };
  let difference = noDifference();
  let offer: Entry["offer"];
  let stop: Tally["stop"];
  let downAfter: number | undefined;

  for (let count = 0, step; !stop && (step = nextStep(update, isSkipped));) {
    const isLeftToPlayer = ports.prompts && isLifeOrDeath(step.hazard);
    const verdict = isLeftToPlayer ? certainVerdict(update, step) : verdictInMemory(update, step, die);
    if (!verdict) {
      record.waiting = { step };
      break;
    }
    const { id, name } = step.hazard;
    const counted = { id, ...(name && { name }), checks: 1, failures: Number(!verdict.passed) };
    if (step.hazard.onFail[0]?.kind === "onset") Object.assign(counted, { checks: 0, failures: 0 });
    tally = sumTallies(tally, { seconds: 0, hazards: [{ ...counted, dcs: step.dc === undefined ? [] : [step.dc] }] });
    if (++count >= MOST_STEPS_A_RUN) stop = "limit";
    if (!ports.allows(step, verdict)) continue;
    const totals = formulasOf(outcomesOf(step, verdict)).map((formula) => rollDice(formula, die));
    const applied = applyUnlessFatal(update, step, verdict, totals);
    if (applied) difference = sumDifferences(difference, applied.difference);
    offer = applied?.offer ?? offer;
    if (!applied || applied.kills) stop = applied ? "dead" : "fatal";
    else if ((update.vitals.hp ?? 1) <= 0) {
      downAfter ??= update.secondsPlayed - started;
      update.isDownInSkip = true;
      if (update.sheet.diesAtZero) stop = "dead";
    }
  }
  update.isDownInSkip = false;

  const rest = stop ? record.backlog.filter(isSkipped) : [];
  const totals = { ...tally, seconds: update.secondsPlayed - started, downAfter, stop, left: secondsIn(rest) };
  for (const interval of rest) {
    if (stop === "limit") interval.runMode = "awaitingGm";
    else dropTime(interval);
  }
  endIfDead(update);
  if (!tally.hazards.length) return;
  const entry = { tally: totals, difference, offer, dice };
  addTotals(update, entry, update.entries.find(({ key }) => key === record.running) ?? ports.runningEntry?.());
}
