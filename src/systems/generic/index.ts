import type { Profile } from "../../engine/profile.ts";
import { grantedTraits } from "../../foundry/storage/profiles.ts";
import type { Message } from "../../core/message.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import type { GameSystem, Reading, RollKind } from "../../foundry/game-system.ts";
import { at, missingPath, numberAt, quantityOf } from "./data.ts";
import { limitHealing, refusesHealing } from "./healing.ts";
import { isLootPile } from "./item-piles.ts";
import { isIncapacitated, listedStatus, statusEffect, switchStatus } from "./statuses.ts";
import { bonusOf, PATH_NAMES, pathOf, type Paths } from "./paths.ts";
import { FLAT_ADVANTAGE, flatSum, rollD20 } from "./roll.ts";
import { changeTo, isSheetRoll, SHEET_ROLLS } from "../../core/rolls.ts";
import { systemHost } from "../../foundry/actions/system-host.ts";
import { effectIdOf } from "./carried.ts";
import { applyEffects, hasEffects } from "./effects.ts";
import { genericTravel } from "./travel.ts";

const TESTS: RollKind[] = [...SHEET_ROLLS, "lift", "climb", "swim"];

/** Actor types that are things in most systems which have them. */
const THINGS = /vehicle|ship|group|party|loot|hazard|trap|haunt|object|container|battleJacket/i;

/** The parts of an effect that change something, leaving out those that the system applies. */
export function partsBeyond(effect: StandingEffect, applied: string[]): (keyof StandingEffect)[] {
  const silent = ["id", "name", "ailment", "weightless", "conditionValues", "unbreathable", ...applied];
  return (Object.keys(effect) as (keyof StandingEffect)[]).filter((part) => {
    const value = effect[part];
    const changes = typeof value === "object" ? Object.values(value).some(Boolean) : value || value === 0;
    return changes && !silent.includes(part);
  });
}

/** A number that the system works out afresh would swallow a write, so one that the GM names must be a stored one. */
function poolOf(known: Paths, actor: Actor, name: "hp" | "tempHp"): number | null {
  const path = pathOf(known, name);
  return path === known[name] || numberAt(actor._source, path) !== null ? numberAt(actor, path) : null;
}

/** An item with none of the usual switches counts while it is carried. */
function isEquipped(item: Item): boolean {
  const state = at(item, "equipped.value") ?? at(item, "equipped") ?? at(item, "worn") ?? at(item, "active");
  return state !== false && quantityOf(item) > 0;
}

function read(known: Paths, actor: Actor, profile: Profile): Reading {
  const hp = poolOf(known, actor, "hp");
  const tempHp = poolOf(known, actor, "tempHp");
  const bonus = (test: RollKind): number | null => bonusOf(known, actor, profile, test);
  const gaps: Message[] = [];
  const note = (path: string | undefined, key: string): void => {
    gaps.push(path ? missingPath(actor, path, { key }) : { key });
  };
  if (hp === null) note(pathOf(known, "hp"), "HOSTILE.systems.noHp");
  const savePath = pathOf(known, "save");
  // A system that we know to have no such save is not at fault for lacking one.
  if (bonus("constitution") === null && (savePath || !known.hp)) note(savePath, "HOSTILE.systems.noSave");
  const tempPath = pathOf(known, "tempHp");
  // A sheet may leave temporary hit points blank, which is none.
  if (tempPath && tempHp === null && at(actor, tempPath) !== null) note(tempPath, "HOSTILE.systems.noTempHp");
  const traitSources = grantedTraits(actor, isEquipped);
  return {
    creature: { traits: traitSources.map(({ trait }) => trait), flies: !!numberAt(actor, known.fly) },
    traitSources,
    gaps,
    vitals: { hp, tempHp: tempHp ?? 0, exhaustion: null },
    dead: actor.statuses.has("dead"),
    maxExhaustion: 0,
    exhaustionKills: false,
    hasStatus: (status) => actor.statuses.has(listedStatus(status) ?? status),
    damageTaken: (amount) => amount,
    odds(roll, { effects }) {
      const own = bonus(roll);
      return own === null ? null : { bonus: own + flatSum(changeTo(roll, effects)), flatAdvantage: FLAT_ADVANTAGE };
    },
    hpUnder: (stored) => stored,
  };
}

const nothingToDo = (): Promise<void> => Promise.resolve();

/** Works on any system, from a few paths and Foundry's own statuses. The other adapters build on it. */
export function genericSystem(known: Paths = {}): GameSystem {
  return {
    gravityRules: "bands",
    travel: genericTravel,
    ruleOptions: () => ({}),
    install: (host) =>
      limitHealing(
        () => pathOf(known, "hp"),
        (actor, healed) => (refusesHealing(host, actor) ? 0 : healed),
      ),
    isCreature: (actor) => !THINGS.test(actor.type) && !isLootPile(actor),
    isEquipped,
    quantityOf,
    originalOf: () => undefined,
    members: () => [],
    read: (actor, profile) => read(known, actor, profile),
    mobility: (actor) => ({
      size: "medium",
      fly: numberAt(actor, known.fly) ?? 0,
      climb: 0,
      speed: numberAt(actor, known.speed) ?? undefined,
      incapacitated: isIncapacitated(actor),
      hovers: actor.statuses.has("hover"),
      prone: actor.statuses.has("prone"),
      ignoresDifficultTerrain: false,
    }),

    tests: (actor, profile) => TESTS.filter((test) => bonusOf(known, actor, profile, test) !== null),
    async roll(actor, profile, request) {
      const { test } = request;
      const bonus = bonusOf(known, actor, profile, test);
      // The sheet knows nothing of our effects, so our own rolls take them here.
      const change = isSheetRoll(test) ? flatSum(changeTo(test, systemHost.assess(actor)?.effects ?? [])) : 0;
      return bonus === null ? null : rollD20(bonus, { ...request, bonus: request.bonus + change });
    },

    vitalsUpdate(_actor, from, to) {
      const changed = (["hp", "tempHp"] as const).filter((name) => from[name] !== to[name] && pathOf(known, name));
      return Object.fromEntries(changed.map((name) => [`system.${pathOf(known, name)}`, to[name]]));
    },
    settleVitals: nothingToDo,
    canSetStatus: (_actor, status) => status !== "dead" || !!statusEffect(status),
    setStatus: (actor, status, active) => switchStatus(actor, status, listedStatus(status), active),

    hasEffects,
    applyEffects,
    effectIdOf,
    cannotApply: (effect) =>
      partsBeyond(
        { ...effect, blocks: effect.blocks?.filter((block) => block !== "healing" || !pathOf(known, "hp")) },
        [],
      ),

    ki: () => null,
    spendKi: nothingToDo,
    grantAction: () => Promise.resolve(false),
    runsFalls: () => false,
    selfCheck: (actor) =>
      PATH_NAMES.flatMap((name) => {
        const path = pathOf(known, name);
        if (!actor || !path) return [];
        const ok = name === "hp" ? poolOf(known, actor, name) !== null : at(actor, path) !== undefined;
        return { name: `system.${path}`, ok };
      }),
  };
}
