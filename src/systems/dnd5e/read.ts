import type { Profile } from "../../engine/profile.ts";
import type { Burden } from "../../engine/sheet.ts";
import { refusal } from "../../foundry/text.ts";
import { ABILITIES, ARMORS, type Size } from "../../core/vocabulary.ts";
import type { Mobility, Reading } from "../../foundry/game-system.ts";
import { at, itemsOf, listAt, numberAt } from "../generic/data.ts";
import { isIncapacitated } from "../generic/statuses.ts";
import { isExhaustionAutomated, isModern, maxExhaustion, speedPath } from "./api.ts";
import { ownScore } from "./changes.ts";
import { damageTaken, damageTypesAt } from "./damage.ts";
import { exhaustionOf } from "./exhaustion.ts";
import { isImmune, statusFor } from "./statuses.ts";
import { modifierUnder, oddsOf } from "./odds.ts";
import { feetPerSpeedUnit, ownSpeed } from "./speeds.ts";
import { creatureTypeOf } from "./creatures.ts";
import { heldBreathOf, isWarmedByMagic, speedWithoutWings, traitSourcesOf } from "./traits.ts";

const SIZES: Record<string, Size> = {
  tiny: "tiny",
  sm: "small",
  med: "medium",
  lg: "large",
  huge: "huge",
  grg: "gargantuan",
};

const sizeOf = (actor: Actor): Size | undefined => SIZES[String(at(actor, "traits.size"))];

/** Constitution moves a maximum that comes from classes, and the 2014 rules halve any at exhaustion 4. */
function maxHpUnder(actor: Actor, burden: Burden): number {
  const value = (path: string): number => numberAt(actor, path) ?? 0;
  const canHalve = !isModern() && isExhaustionAutomated() && !isImmune(actor, "exhaustion");
  const share = (level: number): number => (level >= 4 && canHalve ? 0.5 : 1);
  const levels = at(actor._source, "attributes.hp.max") === null ? value("details.level") : 0;
  const gain = levels * (modifierUnder(actor, "con", burden) - value("abilities.con.mod"));
  const whole = Math.max(levels, value("attributes.hp.max") / share(value("attributes.exhaustion")) + gain);
  return Math.max(0, Math.floor(whole * share(burden.exhaustion)) + value("attributes.hp.tempmax"));
}

export function read(actor: Actor, profile: Profile): Reading {
  const required = (path: string, holder: { system: unknown } = actor): number => {
    const value = numberAt(holder, path);
    if (value === null) throw refusal("HOSTILE.systems.unreadable", { path: `system.${path}` });
    return value;
  };
  for (const ability of ABILITIES) required(`abilities.${ability}.value`);
  // A new sheet's hit points are blank.
  const hasHp = required("attributes.hp.max") > 0 && at(actor._source, "attributes.hp.value") !== null;
  const hp = hasHp ? required("attributes.hp.value", actor._source) : null;
  const exhaustion = exhaustionOf(actor) ?? required("attributes.exhaustion", actor._source);
  const size = sizeOf(actor);
  const worn = itemsOf(actor, "equipment").map((item) => at(item, "equipped") && at(item, "type.value"));
  const traitSources = traitSourcesOf(actor);
  const [type, breathSeconds] = [creatureTypeOf(actor), heldBreathOf(actor)];
  return {
    creature: {
      ...(type && { type }),
      ...(breathSeconds && { breathSeconds }),
      size: size ?? "medium",
      armor: ARMORS.findLast((armor) => worn.includes(armor)) ?? "none",
      resistances: damageTypesAt(actor, "dr"),
      immunities: damageTypesAt(actor, "di"),
      conditionImmunities: listAt<string>(actor, "traits.ci.value").filter((id) => id !== "falling"),
      traits: [...new Set(traitSources.map(({ trait }) => trait))],
      scores: Object.fromEntries(ABILITIES.map((ability) => [ability, ownScore(actor, ability)])),
      flies: ownSpeed(actor, "fly") > 0,
      ...(ownSpeed(actor, "swim") > 0 && { swims: true }),
      ...(speedWithoutWings(actor, profile) !== null && { winged: true }),
      ...(isWarmedByMagic(actor, profile, traitSources) && { warmedByMagic: true }),
    },
    traitSources,
    hasPowerfulBuild: !!foundry.utils.getProperty(actor.flags, "dnd5e.powerfulBuild"),
    gaps: size ? [] : [{ key: "HOSTILE.dnd5e.unknownSize", data: { size: String(at(actor, "traits.size")) } }],
    vitals: { hp, tempHp: numberAt(actor, "attributes.hp.temp") ?? 0, exhaustion },
    dead: actor.statuses.has("dead") || (String(actor.type) === "npc" && hp === 0),
    diesAtZero: String(actor.type) === "npc",
    ...(hasHp && String(actor.type) !== "npc" && { massiveDamage: required("attributes.hp.max") }),
    maxExhaustion: maxExhaustion(),
    exhaustionKills: isExhaustionAutomated(),
    hasStatus: (status) => actor.statuses.has(statusFor(status) ?? status) || isImmune(actor, status),
    damageTaken: (amount, type) => damageTaken(actor, amount, type),
    odds: (roll, burden) => oddsOf(actor, burden, roll),
    hpUnder: (stored, burden) => Math.min(stored, maxHpUnder(actor, burden)),
  };
}

export function mobility(actor: Actor): Mobility {
  const feet = (speed: number): number => Math.round(speed * feetPerSpeedUnit(actor) * 100) / 100;
  const speeds = ["walk", "fly", "swim", "climb"].flatMap((type) => numberAt(actor, speedPath(actor, type)) ?? []);
  const isDown = numberAt(actor, "attributes.hp.value") === 0 && !!numberAt(actor, "attributes.hp.max");
  return {
    speed: speeds.length ? feet(speeds.find(Boolean) ?? 0) : undefined,
    incapacitated: isDown || isIncapacitated(actor),
    size: sizeOf(actor) ?? "medium",
    fly: feet(ownSpeed(actor, "fly")),
    climb: feet(numberAt(actor, speedPath(actor, "climb")) ?? 0),
    hovers: !!at(actor, "attributes.movement.hover"),
    prone: actor.statuses.has("prone"),
    ignoresDifficultTerrain: listAt<string>(actor, "attributes.movement.ignoredDifficultTerrain").includes("all"),
  };
}
