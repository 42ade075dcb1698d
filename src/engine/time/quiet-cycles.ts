import type { Hazard } from "../../core/hazard.ts";
import { isSame } from "../../core/plain-data.ts";
import type { CreatureRecord, Interval } from "../record.ts";
import { gaugeOf, lowSeconds } from "../supplies/supply.ts";
import { ageClocks, driverOf, isDue, OUT_OF_COMBAT, passOver } from "./clocks.ts";

/** What one cycle added to each clock, and took from each recovery and supply, by id. */
type Gains = Record<"clocks" | "afflictions" | "gauges", Record<string, number>>;

interface CycleState {
  counts: Gains;
  /** All else about the creature, which a quiet cycle leaves as it was. */
  rest: unknown;
}

function tallyOf({ clocks, afflictions, gauges = [] }: CreatureRecord): CycleState {
  return {
    counts: {
      clocks: Object.fromEntries(clocks.map(({ id, seconds }) => [id, seconds])),
      afflictions: Object.fromEntries(afflictions.map(({ id, left = 0 }) => [id, -left])),
      gauges: Object.fromEntries(gauges.map(({ id, secondsLeft }) => [id, -secondsLeft])),
    },
    rest: [
      clocks.map(({ id }) => id),
      afflictions.map((ailment) => ({ ...ailment, left: 0 })),
      Object.fromEntries(gauges.map(({ id, level }) => [id, level])),
    ],
  };
}

function gainsBetween({ counts: before }: CycleState, { counts: after }: CycleState): Gains {
  const gains = (kind: keyof Gains): Record<string, number> =>
    Object.fromEntries(
      Object.entries(after[kind]).map(([id, count]) => [id, Math.round((count - (before[kind][id] ?? 0)) * 1e3) / 1e3]),
    );
  return { clocks: gains("clocks"), afflictions: gains("afflictions"), gauges: gains("gauges") };
}

/**
 * Passes over the cycles of a repeating schedule in which nothing happens. Once two in a row have done just the same,
 * those that follow are arithmetic, so that a century of a harmless pulse does not freeze the GM's browser.
 */
export class QuietCycles {
  /** The hazards of this cycle, each with the shortest period at which it would have to be played. */
  readonly #met = new Map<string, { hazard: Hazard; livePeriod: number; periods: Set<number> }>();
  #last?: { seconds: number; tally: CycleState; gains?: Gains };

  meet(hazards: Hazard[], live: Hazard[]): void {
    for (const hazard of hazards) {
      const period = live.includes(hazard) ? hazard.periodSeconds : Infinity;
      const livePeriod = Math.min(period, this.#met.get(hazard.id)?.livePeriod ?? Infinity);
      const periods = (this.#met.get(hazard.id)?.periods ?? new Set()).add(hazard.periodSeconds);
      this.#met.set(hazard.id, { hazard, livePeriod, periods });
    }
  }

  /** Call it as each cycle begins. Returns the seconds that it has played, of those `available`. */
  pass(record: CreatureRecord, interval: Interval, repeatSeconds: number, available: number): number {
    const [last, tally, seconds] = [this.#last, tallyOf(record), interval.scheduleSeconds ?? 0];
    // A clock that is passed over at two periods counts its checks by which of them it is in, so it is played out.
    const hasOnePeriod = [...this.#met.values()].every(({ periods }) => periods.size === 1);
    const isQuiet =
      last &&
      hasOnePeriod &&
      Math.abs(seconds - last.seconds - repeatSeconds) < 1 &&
      isSame(last.tally.rest, tally.rest);
    const gains = isQuiet ? gainsBetween(last.tally, tally) : undefined;
    const isSteady = gains && isSame(gains, last?.gains);
    const cycles = isSteady
      ? Math.floor(Math.min(available / repeatSeconds, this.#room(record, interval, gains))) - 1
      : 0;
    this.#last = { seconds, tally, gains };
    if (gains && cycles > 0) this.#apply(record, gains, cycles, repeatSeconds);
    this.#met.clear();
    return Math.max(0, cycles) * repeatSeconds;
  }

  /** How many more such cycles there is room for before a check, a recovery or a supply's next level. */
  #room({ clocks, afflictions, gauges = [] }: CreatureRecord, { situation }: Interval, gains: Gains): number {
    const fit = (seconds: number, gain = 0): number =>
      gain ? Math.max(0, seconds / gain) * Number(gain > 0) : Infinity;
    // The emptier of two supplies is used first, so the cycles change when one overtakes another.
    const { supplies = [], schedule } = situation;
    const margin = schedule?.place.schedule?.repeatSeconds ?? 0;
    const levels = supplies.map((supply) => ({ ...gaugeOf(gauges, supply), gain: gains.gauges[supply.id] ?? 0 }));
    const overtakings = levels.flatMap((faster) =>
      levels
        .filter(
          (slower) =>
            slower.level !== "empty" &&
            slower.gain < faster.gain &&
            faster.secondsLeft > slower.secondsLeft - 2 * margin,
        )
        .map((slower) => fit(faster.secondsLeft - slower.secondsLeft - margin, faster.gain - slower.gain)),
    );
    return Math.min(
      ...overtakings,
      ...clocks.map(({ id, progress }) => {
        const met = this.#met.get(id);
        const isTimed = met && driverOf(met.hazard, OUT_OF_COMBAT) === "time" && met.livePeriod < Infinity;
        return isTimed ? fit(met.livePeriod - progress, gains.clocks[id]) : Infinity;
      }),
      ...afflictions.map(({ id, left = 0 }) => fit(left, gains.afflictions[id])),
      ...gauges.map(({ id, secondsLeft, level }) => {
        const supply = level === "ample" && situation.supplies?.find((worn) => worn.id === id);
        return fit(secondsLeft - (supply ? lowSeconds(supply) : 0), gains.gauges[id]);
      }),
    );
  }

  #apply(record: CreatureRecord, gains: Gains, cycles: number, repeatSeconds: number): void {
    const total = (kind: keyof Gains, id: string): number => cycles * (gains[kind][id] ?? 0);
    for (const clock of record.clocks) {
      const hazard = this.#met.get(clock.id)?.hazard;
      if (!hazard) clock.grace -= cycles * repeatSeconds;
      else if (total("clocks", clock.id) > 0) {
        ageClocks({ clocks: [clock] }, [hazard], OUT_OF_COMBAT, total("clocks", clock.id));
        if (isDue(hazard, clock)) passOver(hazard, clock);
      }
    }
    record.afflictions = record.afflictions.map((ailment) => {
      const healed = total("afflictions", ailment.id);
      return healed ? { ...ailment, left: (ailment.left ?? 0) - healed } : ailment;
    });
    record.gauges &&= record.gauges.map((gauge) => ({
      ...gauge,
      secondsLeft: gauge.secondsLeft - total("gauges", gauge.id),
    }));
    this.#last = undefined;
  }
}
