import { systemHost } from "../../foundry/actions/system-host.ts";
import type { GameSystem, SystemHost } from "../../foundry/game-system.ts";
import { notify } from "../../foundry/problems.ts";
import { t } from "../../foundry/text.ts";
import { at, checkPaths, numberAt } from "../generic/data.ts";
import { genericSystem, partsBeyond } from "../generic/index.ts";
import { limitHealing, refusesHealing, suffers } from "../generic/healing.ts";
import { bonusOf, pathOf } from "../generic/paths.ts";
import { post } from "../../foundry/creatures/rolls.ts";
import { applyEffects, hasEffects, isOffBalance } from "./buff.ts";
import { conditionsUpdate, fatigueUpdate, setConditions, settleFatigue } from "./conditions.ts";
import { type Dialect, ownRoll, statusIn } from "./dialects.ts";
import { SHEET_ROLLS } from "../../core/rolls.ts";
import { rollD20 } from "../generic/roll.ts";
import { statusEffect } from "../generic/statuses.ts";
import { marksOf, setMark } from "./marks.ts";
import { installUnhealableNonlethal, NONLETHAL } from "./nonlethal.ts";
import { OWN_CONDITIONS } from "./penalties.ts";
import { checkBonus, HIT_DICE, readSheet, sizeOf } from "./read.ts";

const ROLLABLE = [...SHEET_ROLLS, "lift", "climb", "swim"] as const;
type Rollable = (typeof ROLLABLE)[number];

const speedPath = (mode: string): string => `attributes.speed.${mode}.total`;

function healingLeft(host: SystemHost, actor: Actor, healed: number): number {
  if (refusesHealing(host, actor)) return 0;
  if (!suffers(host, actor, "weakened")) return healed;
  const left = Math.floor(healed / 2);
  notify("info", t("HOSTILE.systems.halfHealing", { name: actor.token?.name ?? actor.name, healed, left }));
  return left;
}

/** D35E and pf1. `installHooks` listens to the system's own rolls and spells. */
export function d20System(dialect: Dialect, installHooks: (host: SystemHost) => void): GameSystem {
  const rollPath = (test: Rollable): string => {
    const { kind, id } = ownRoll(dialect, test);
    return { save: `attributes.savingThrows.${id}.total`, check: `abilities.${id}.mod`, skill: `skills.${id}.mod` }[
      kind
    ];
  };
  const paths = {
    ...Object.fromEntries(ROLLABLE.map((test) => [test, rollPath(test)])),
    hp: "attributes.hp.value",
    tempHp: "attributes.hp.temp",
    save: rollPath("constitution"),
    agility: rollPath("acrobatics"),
    fly: speedPath("fly"),
    speed: speedPath("land"),
  };
  const generic = genericSystem(paths);
  /** Undefined for a status that is only marked, which one is too if this release lacks the field. */
  function conditionFor(actor: Actor, status: string): string | undefined {
    const id = statusIn(dialect, status);
    const isThere = dialect.conditionPath
      ? at(actor, `${dialect.conditionPath}.${id}`) !== undefined
      : statusEffect(id);
    return isThere ? id : undefined;
  }
  return {
    ...generic,
    gravityRules: "increments",
    climateRules: "d20",
    ruleOptions: () => ({ landsProne: dialect.landsProne }),
    install(host) {
      installHooks(host);
      installUnhealableNonlethal(host);
      limitHealing(
        () => (pathOf(paths, "hp") === paths.hp ? dialect.storedHp : pathOf(paths, "hp")),
        (actor, healed) => healingLeft(host, actor, healed),
      );
    },
    read: (actor, profile) => ({
      ...readSheet(dialect, actor, generic.read(actor, profile)),
      hasStatus(status) {
        const id = conditionFor(actor, status);
        return id ? dialect.hasCondition(actor, id) : marksOf(actor, status).length > 0;
      },
    }),
    mobility: (actor) => ({
      ...generic.mobility(actor),
      size: sizeOf(actor) ?? "medium",
      climb: numberAt(actor, speedPath("climb")) ?? 0,
      hovers: at(actor, "attributes.speed.fly.maneuverability") === "perfect",
      prone: dialect.hasCondition(actor, "prone"),
    }),

    async roll(actor, profile, request) {
      const { test } = request;
      const bonus = bonusOf(paths, actor, profile, test);
      if (test === "pilot" || bonus === null) return null;
      const own = ownRoll(dialect, test);
      // A bonus that somebody typed, or moved to another path, is one that the system's own roll knows nothing of.
      const roll = bonus === numberAt(actor, rollPath(test)) ? await dialect.roll?.(actor, own, request) : undefined;
      if (roll === null) return null;
      // A failed collision check must not spend the penalty that it earns. A person's roll spends the old one before it
      // is posted. An automatic roll's outcome would come first, so there only a pass spends it.
      const spends = own.kind !== "save" && isOffBalance(actor);
      if (spends && request.interactive) systemHost.spendOffBalance(actor);
      const result = await (roll ? post(roll, request) : rollD20(bonus + checkBonus(actor, own), request));
      if (spends && !request.interactive && result.total >= (request.dc ?? 0)) systemHost.spendOffBalance(actor);
      return result;
    },

    vitalsUpdate(actor, from, to) {
      const isRevived = (from.hp ?? 0) < 0 && (to.hp ?? -1) >= 0;
      return {
        ...generic.vitalsUpdate(actor, from, to),
        ...(from.nonlethal !== to.nonlethal && { [`system.${NONLETHAL}`]: to.nonlethal }),
        ...(from.exhaustion !== to.exhaustion && fatigueUpdate(dialect, to.exhaustion)),
        ...conditionsUpdate(dialect, Object.fromEntries(isRevived ? dialect.wounds.map((id) => [id, false]) : [])),
      };
    },
    settleVitals: (actor) => settleFatigue(dialect, actor),
    canSetStatus: (actor, status) => status !== "dead" || !!conditionFor(actor, status),
    setStatus(actor, status, active) {
      const id = conditionFor(actor, status);
      return id ? setConditions(dialect, actor, { [id]: !!active }) : setMark(dialect, actor, status, active);
    },

    hasEffects: (actor, effects) => hasEffects(dialect, actor, effects),
    applyEffects: (actor, effects) => applyEffects(dialect, actor, effects),
    cannotApply: (effect) =>
      partsBeyond(
        {
          ...effect,
          conditions: effect.conditions?.filter((id) => !statusIn(dialect, id) && !OWN_CONDITIONS.includes(id)),
          blocks: effect.blocks?.filter(
            (block) => block !== "healing" && !(block === "restHealing" && dialect.reportsRests),
          ),
        },
        [
          "abilities",
          "speed",
          "speedFeet",
          "flySpeedBonus",
          "combatRolls",
          "rolls",
          ...(dialect.scalesCarry ? ["carry"] : []),
        ],
      ),

    selfCheck(actor) {
      if (!actor) return [];
      const needed = [
        "abilities.str.total",
        "traits.size",
        HIT_DICE,
        NONLETHAL,
        ...[dialect.conditionPath ?? []].flat(),
      ];
      const calls = dialect.roll ? ["rollSavingThrow", "rollSkill", "rollAbilityTest", "setCondition"] : [];
      return [
        ...generic.selfCheck(actor),
        ...checkPaths(actor, needed),
        ...calls.map((name) => ({ name: `Actor#${name}`, ok: name in actor })),
      ];
    },
  };
}
