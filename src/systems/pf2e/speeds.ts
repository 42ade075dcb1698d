import { tidy } from "../../core/units.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { listAt, numberAt } from "../generic/data.ts";
import { slugOf } from "./items.ts";
import { flatModifier, type RuleElement } from "./rule-elements.ts";

const TYPES = ["land", "burrow", "climb", "fly", "swim"] as const;
type SpeedType = (typeof TYPES)[number];

/** In feet, and 0 for a speed that it lacks. A battle form's speeds are here too. */
export const speedOf = (actor: Actor, type: SpeedType): number => numberAt(actor, `movement.speeds.${type}.value`) ?? 0;

/** The speed without our modifier for that type. One that follows the land speed still has the land speed's in it. */
export function speedBeforeOurs(actor: Actor, type: SpeedType): number {
  const path = `movement.speeds.${type}`;
  const ours = slugOf(`${type}-speed`);
  return listAt<{ slug: string; modifier: number }>(actor, `${path}.modifiers`).reduce(
    (sum, { slug, modifier }) => sum + (slug === ours ? 0 : modifier),
    numberAt(actor, `${path}.base`) ?? 0,
  );
}

export const changesSpeed = ({ speed = 1, speedFeet, flySpeedBonus, wingsUseless }: StandingEffect): boolean =>
  speed !== 1 || !!speedFeet || !!flySpeedBonus || !!wingsUseless;

/** The system cannot multiply a speed, so each gets the difference in feet. `unslowed` is the actor without these rules. */
export function speedRules(actor: Actor, unslowed: Actor, effects: StandingEffect[]): RuleElement[] {
  const factor = effects.reduce((product, { speed = 1 }) => product * speed, 1);
  const flyBonus = effects.reduce((sum, { flySpeedBonus = 0 }) => sum + flySpeedBonus, 0);
  const feet = effects.reduce((sum, { speedFeet = 0 }) => sum + speedFeet, 0);
  const isGrounded = effects.some(({ wingsUseless }) => wingsUseless);
  return TYPES.flatMap((type) => {
    const own = speedOf(unslowed, type);
    if (own <= 0) return [];
    const wanted = type === "fly" && isGrounded ? 0 : Math.max(0, own + feet + (type === "fly" ? flyBonus : 0));
    const difference = Math.floor(tidy(wanted * factor)) - speedBeforeOurs(actor, type);
    return wanted === own && factor === 1 ? [] : flatModifier(`${type}-speed`, [`${type}-speed`], difference);
  });
}
