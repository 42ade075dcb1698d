import { entryOf } from "../../core/plain-data.ts";
import { ABILITIES, ARMORS, type Size } from "../../core/vocabulary.ts";
import type { Mobility, Reading } from "../../foundry/game-system.ts";
import { refusal } from "../../foundry/text.ts";
import { at, listAt, numberAt } from "../generic/data.ts";
import { asPf2e } from "./api.ts";
import { conditionImmunities, hasStatus, statusValue } from "./conditions.ts";
import { damageTaker, protectionsOf } from "./damage.ts";
import { oddsReader } from "./odds.ts";
import { speedBeforeOurs, speedOf } from "./speeds.ts";
import { creatureTypeOf, heldBreathOf, traitSourcesOf } from "./traits.ts";
import { diesAtZero, dyingRulesOf, isDead, maxHp, vitalsOf } from "./vitals.ts";

const SIZES: Record<string, Size> = { tiny: "tiny", sm: "small", lg: "large", huge: "huge", grg: "gargantuan" };

const sizeOf = (actor: Actor): Size => entryOf(SIZES, asPf2e(actor).size) ?? "medium";

/** Every creature has these, in every release that we support. */
export const PATHS = ["attributes.hp.value", "attributes.hp.max", "attributes.dying.max", "movement.speeds.land.base"];

/** The score that each modifier stands for. A familiar has no attributes. */
function scoresOf(actor: Actor): Reading["creature"]["scores"] {
  const score = (ability: string): number => 10 + 2 * (numberAt(actor, `abilities.${ability}.mod`) ?? 0);
  return at(actor, "abilities") ? Object.fromEntries(ABILITIES.map((id) => [id, Math.max(0, score(id))])) : undefined;
}

export function read(actor: Actor): Reading {
  const missing = PATHS.find((path) => numberAt(actor, path) === null);
  if (missing) throw refusal("HOSTILE.systems.unreadable", { path: `system.${missing}` });
  const sheet = asPf2e(actor);
  const traitSources = traitSourcesOf(actor);
  const [type, breathSeconds] = [creatureTypeOf(actor), heldBreathOf(actor)];
  const immuneTo = conditionImmunities(actor);
  return {
    creature: {
      ...(type && { type }),
      ...(breathSeconds && { breathSeconds }),
      size: sizeOf(actor),
      armor: ARMORS.find((armor) => armor === sheet.wornArmor?.category) ?? "none",
      ...protectionsOf(actor),
      conditionImmunities: immuneTo,
      traits: [...new Set(traitSources.map(({ trait }) => trait))],
      scores: scoresOf(actor),
      flies: !!numberAt(actor, "movement.speeds.fly.base"),
      swims: !!numberAt(actor, "movement.speeds.swim.base"),
    },
    traitSources,
    gaps: [],
    vitals: vitalsOf(actor),
    dead: isDead(actor),
    ...(diesAtZero(actor) ? { diesAtZero: true } : { dying: dyingRulesOf(actor) }),
    degreesOfSuccess: true,
    maxExhaustion: immuneTo.includes("exhaustion") ? 0 : 1,
    exhaustionKills: false,
    hasStatus: (status) => hasStatus(actor, status),
    statusValue: (status) => statusValue(actor, status),
    damageTaken: damageTaker(actor),
    odds: oddsReader(actor),
    hpUnder: (stored) => Math.min(stored, maxHp(actor)),
  };
}

export function mobility(actor: Actor): Mobility {
  const ignored = listAt<{ environment: string; feature: string }>(actor, "movement.terrain.difficult.ignored");
  return {
    size: sizeOf(actor),
    fly: speedBeforeOurs(actor, "fly"),
    climb: speedOf(actor, "climb"),
    speed: speedOf(actor, "land") || speedOf(actor, "fly") || speedOf(actor, "swim"),
    incapacitated: ["unconscious", "paralyzed", "petrified", "stunned"].some((slug) =>
      asPf2e(actor).hasCondition(slug),
    ),
    hovers: false,
    prone: asPf2e(actor).hasCondition("prone"),
    ignoresDifficultTerrain: ignored.some(({ environment, feature }) => environment === "all" && feature === "all"),
  };
}
