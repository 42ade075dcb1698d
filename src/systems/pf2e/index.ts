import type { SelfCheck, GameSystem } from "../../foundry/game-system.ts";
import { checkPaths, checkPresent } from "../generic/data.ts";
import { limitHealing, refusesHealing } from "../generic/healing.ts";
import { genericSystem, partsBeyond } from "../generic/index.ts";
import { isLootPile } from "../generic/item-piles.ts";
import { asPf2e } from "./api.ts";
import { statisticFor, tests } from "./checks.ts";
import { canSetStatus, setStatus, slugFor } from "./conditions.ts";
import { applyEffects, effectIdOf, hasEffects } from "./effects.ts";
import { installRests } from "./rests.ts";
import { firstSegmentOf } from "./troops.ts";
import { mobility, PATHS, read } from "./read.ts";
import { degreeOf, installOffBalance, roll } from "./roll.ts";
import { isOwedHp, settleVitals, vitalsOptions, vitalsUpdate } from "./vitals.ts";
import { WORDING } from "./wording.ts";
import { isWorking } from "./traits.ts";
import { DAY_SECONDS } from "../../core/vocabulary.ts";
import { pf2eTravel } from "./travel.ts";

const APPLIED = [
  "abilities",
  "blocks",
  "carry",
  "combatRolls",
  "flySpeedBonus",
  "rolls",
  "speed",
  "speedFeet",
  "wingsUseless",
];

function selfCheck(actor: Actor | undefined): SelfCheck[] {
  const methods = ["isOfType", "isImmuneTo", "isAffectedBy", "hasCondition", "increaseCondition", "getSelfRollOptions"];
  const parts = ["synthetics.degreeOfSuccessAdjustments", "synthetics.rollTwice", "inventory.bulk.maxAddend"];
  return [
    ...checkPresent(game, "game.", ["pf2e.Modifier", "pf2e.ConditionManager.conditions", "pf2e.settings.iwr"]),
    ...checkPresent(CONFIG.Actor.documentClass.prototype, "Actor#", methods),
    ...(actor ? [...checkPaths(actor, PATHS), ...checkPresent(actor, "Actor#", parts)] : []),
    ...(actor ? [{ name: "Actor#saves.fortitude", ok: !!statisticFor(actor, "constitution") }] : []),
  ];
}

/** Pathfinder 2e and Starfinder 2e. */
export const pf2eSystem: GameSystem = {
  ...genericSystem(),
  isEquipped: isWorking,
  wording: WORDING,
  travel: pf2eTravel,
  // Outside combat its tokens move by `travel`, which takes no cost from `walk`.
  difficultTerrain: () => ({ type: "modifyMovementCost", system: { difficulties: { walk: 2, travel: 2 } } }),
  climateRules: "pf2e",
  ruleOptions: () => ({ fallDamage: "halfDistance" }),
  timeOfDayAtStart() {
    const createdOn = Date.parse(String(foundry.utils.getProperty(game, "pf2e.settings.worldClock.worldCreatedOn")));
    return Number.isNaN(createdOn) ? undefined : Math.floor(createdOn / 1000) % DAY_SECONDS;
  },
  install(host) {
    installOffBalance(host);
    limitHealing(
      () => "attributes.hp.value",
      (actor, healed) => (!isOwedHp(actor) && refusesHealing(host, actor) ? 0 : healed),
    );
    installRests(host);
  },

  isCreature: (actor) => asPf2e(actor).isOfType("creature") && !isLootPile(actor),
  originalOf: firstSegmentOf,
  members: (actor) => (asPf2e(actor).isOfType("party") ? (asPf2e(actor).members ?? []) : []),
  read,
  mobility,
  tests,
  roll: (actor, _profile, request) => roll(actor, request),
  degreeOf,

  vitalsUpdate,
  vitalsOptions,
  settleVitals,
  canSetStatus,
  setStatus,

  hasEffects,
  applyEffects,
  effectIdOf,
  cannotApply(effect) {
    // The system has no such conditions, but `install` does what they say.
    const conditions = effect.conditions?.filter((id) => !["offBalance", "suffocating"].includes(id) && !slugFor(id));
    return partsBeyond({ ...effect, conditions }, APPLIED);
  },
  selfCheck,
};
