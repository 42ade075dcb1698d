import { foreignSetting } from "../../foundry/storage/settings.ts";
import { type SelfCheck, type GameSystem } from "../../foundry/game-system.ts";
import { at, checkPaths, checkPresent, listAt } from "../generic/data.ts";
import { genericSystem, partsBeyond } from "../generic/index.ts";
import { config, isModern, speedPath } from "./api.ts";
import { installDisadvantage, installWeakened } from "./conditions.ts";
import { announceDamage, damageDealer, HP, TEMP_HP } from "./damage.ts";
import { isCreature, originalOf } from "./creatures.ts";
import { applyEffects, hasEffects } from "./effects.ts";
import { exhaustionUpdate, settleVitals } from "./exhaustion.ts";
import { installFallDice, runsFalls } from "./falls.ts";
import { installHealing } from "./healing.ts";
import { switchStatus } from "../generic/statuses.ts";
import { isImmune, statusFor } from "./statuses.ts";
import { installPurposes } from "./purposes.ts";
import { installRanges } from "./ranges.ts";
import { mobility, read } from "./read.ts";
import { installRests } from "./rests.ts";
import { installUnattendedRolls, roll, tests } from "./roll.ts";
import { installSpeedFactor } from "./speeds.ts";
import { installTimedTraits } from "./timed-traits.ts";
import { isEquipped, lastsSeconds } from "./traits.ts";
import { dnd5eTravel } from "./travel.ts";

const VITALS = ["attributes.hp.value", "attributes.hp.temp", "attributes.exhaustion"];

const APPLIED = [
  ...["abilities", "blocks", "carry", "combatRolls", "conditions", "flySpeedBonus"],
  ...["rolls", "speed", "speedFeet", "wingsUseless"],
];

function selfCheck(actor: Actor | undefined): SelfCheck[] {
  const methods = ["rollSavingThrow", "rollAbilityCheck", "rollSkill", "calculateDamage", "updateEncumbrance"];
  const traits = ["size", "dr.value", "di.value", "ci.value"].map((trait) => `traits.${trait}`);
  const sheet = ["abilities.con.saveProf", "skills.ath.prof", "attributes.encumbrance.multipliers.overall", ...traits];
  return [
    ...checkPresent(globalThis, "", ["dnd5e.utils.simplifyBonus", "CONFIG.DND5E.conditionTypes.exhaustion.levels"]),
    ...checkPresent(CONFIG.Actor.documentClass.prototype, "Actor#", methods),
    { name: "dnd5e.rulesVersion", ok: foreignSetting("dnd5e", "rulesVersion") !== undefined },
    ...(actor ? checkPaths(actor, [...VITALS, speedPath(actor, "walk"), ...sheet]) : []),
  ];
}

/** dnd5e 5.2 to 6, with or without the Star Wars 5e module. */
export const dnd5eSystem: GameSystem = {
  ...genericSystem(),
  // Star Wars 5e is a module on top of dnd5e, and its rules are the default already.
  get climateRules() {
    return game.modules.get("sw5e-module")?.active ? undefined : "srd";
  },
  // dnd5e offers to apply the dice of a message with no roll type as damage.
  cardData: { "flags.dnd5e.roll.type": "generic" },
  ruleOptions: () => ({
    impactDamage: "kinetic" in config().damageTypes ? "kinetic" : "bludgeoning",
    suffocation: isModern() ? "exhaustion" : "dropToZero",
  }),
  travel: dnd5eTravel,
  difficultTerrain: (kind) => ({ type: "dnd5e.difficultTerrain", system: { types: [kind] } }),
  install(host) {
    installWeakened();
    installUnattendedRolls();
    installSpeedFactor();
    installTimedTraits();
    for (const install of [
      installDisadvantage,
      installRanges,
      installFallDice,
      installRests,
      installPurposes,
      installHealing,
    ])
      install(host);
  },

  isCreature,
  originalOf,
  members: (actor) => listAt<{ actor?: Actor }>(actor, "members").flatMap((member) => member.actor ?? []),
  read,
  mobility,
  isEquipped,
  lastsSeconds,
  tests,
  roll: (actor, _profile, request) => roll(actor, request),

  damageDealer,
  announceDamage,
  vitalsUpdate: (actor, from, to) => ({
    ...(from.hp !== to.hp && { [HP]: to.hp }),
    ...(from.tempHp !== to.tempHp && { [TEMP_HP]: to.tempHp }),
    ...(from.exhaustion !== to.exhaustion && exhaustionUpdate(actor, to.exhaustion)),
  }),
  settleVitals,
  canSetStatus: (actor, status) => !!at(actor, "traits") && !isImmune(actor, status),
  setStatus: (actor, status, active) => switchStatus(actor, status, statusFor(status), active),

  hasEffects,
  applyEffects,
  cannotApply: (effect) => partsBeyond(effect, APPLIED),
  runsFalls,
  selfCheck,
};
