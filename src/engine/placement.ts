import * as v from "valibot";

/** The ids of a scene and of a token on it. With no token, the party was simply said to be there. */
export const placeSchema = v.object({ scene: v.string(), token: v.optional(v.string()) });
export type Placement = v.InferOutput<typeof placeSchema>;

/** Where a linked actor last arrived. `leftCombats` holds the turns that its combats were on, if it left them behind. */
export const arrivalSchema = v.object({ ...placeSchema.entries, leftCombats: v.optional(v.array(v.string())) });
export type Arrival = v.InferOutput<typeof arrivalSchema>;

/** A token that could be where a linked actor is: its own, or its group's. */
export interface Candidate extends Required<Placement> {
  /** Names the turn that its started combat is on, if it is in one. */
  combatTurn: string | undefined;
  onActiveScene: boolean;
}

/**
 * The one place that a linked actor is in. `candidates` come oldest first. If the token that it arrived with is gone,
 * it is nowhere until it arrives again: a token forgotten on a lava field must not claim it.
 */
export function placeOf(arrival: Arrival | undefined, candidates: Candidate[]): Placement | undefined {
  const there = candidates.filter(({ scene }) => scene === arrival?.scene);
  const arrivedWith = there.find(({ token }) => token === arrival?.token);
  // A combat that was left behind takes it back as soon as that combat moves on.
  const fighting = candidates.filter(({ combatTurn }) => combatTurn && !arrival?.leftCombats?.includes(combatTurn));
  let chosen = fighting.find((candidate) => candidate === arrivedWith) ?? fighting[0] ?? arrivedWith ?? there.at(-1);
  if (!chosen && arrival && !arrival.token) return { scene: arrival.scene };
  chosen ??= candidates.findLast(({ onActiveScene }) => onActiveScene) ?? (arrival ? undefined : candidates.at(-1));
  return chosen && { scene: chosen.scene, token: chosen.token };
}

/** Arriving elsewhere leaves a combat behind, unless the table is still on that combat's scene. */
export function arrivalAt(place: Placement, candidates: Candidate[]): Arrival {
  const leftCombats = candidates.flatMap(({ scene, combatTurn, onActiveScene }) =>
    combatTurn && scene !== place.scene && !onActiveScene ? combatTurn : [],
  );
  return leftCombats.length ? { ...place, leftCombats } : place;
}
