import { hasTrigger } from "../core/hazard.ts";
import type { Move } from "../engine/motion/move.ts";
import { stretchesOf } from "../engine/motion/path.ts";
import type { MapToken } from "../engine/motion/token.ts";
import type { PathStretch, Position, Situation } from "../engine/record.ts";
import type { SituationChange } from "../engine/time/backlog.ts";
import type { CreaturePort } from "./ports.ts";
import type { Runner } from "./runner.ts";

/** One leg of a move, as Foundry reports it. */
export interface Leg extends Move {
  manner: PathStretch["manner"];
  isFirst: boolean;
}

/** Every situation that a creature has passed through on this leg, in order. None if nothing on it could strike. */
export function changesAlong(runner: Runner, creature: CreaturePort, token: MapToken, leg: Leg): SituationChange[] {
  const { snapshots, ports, clock, records } = runner;
  const known = new Map<string, Situation>();
  function situationAt(position: Position, byFlight: boolean): Situation {
    const flying = ports.map.isFlying(token.place, position, byFlight);
    const key = JSON.stringify(ports.world.scheduledAt(token.place, position)) + flying;
    const situation = known.get(key) ?? snapshots.take(creature, { position, flying }).situation;
    known.set(key, situation);
    return situation;
  }
  const waypoints =
    leg.manner === "arranged"
      ? leg.waypoints.slice(-1).map((end) => ({ ...end, manner: "teleport" as const }))
      : leg.waypoints;
  const stretches = stretchesOf(token, { ...leg, waypoints }, situationAt);
  const { afflictions } = records.of(creature) ?? {};
  const strikes = ({ environment, creature: who, options = {} }: Situation): boolean =>
    ports.rules
      .assess(environment, { ...who, afflictions }, options)
      .hazards.some((hazard) => hasTrigger(hazard, "enter", "move"));
  if (![...new Set(stretches.map(({ place }) => place))].some(strikes)) return [];
  const moment = clock.now;
  const start = situationAt(leg.origin, waypoints[0]?.manner === "fly");
  const startsTurn = leg.isFirst && leg.manner === "own" && !start.combatPosition;
  const { id, manner } = leg;
  return stretches.map(({ place: situation, steps }, index) => ({
    moment,
    situation,
    startsTurn: startsTurn && !index,
    move: { id, token: token.place, manner, at: steps[0]?.to, steps },
  }));
}
