import { entryOf } from "../../core/plain-data.ts";
import type { Condition } from "../../core/vocabulary.ts";
import { rawFlag } from "../../foundry/storage/flags.ts";
import { t } from "../../foundry/text.ts";

export const ICON = "icons/svg/downgrade.svg";

/** What stands in for a condition where a game lacks it, best first. */
const NEAREST: Partial<Record<Condition, Condition[]>> = {
  blownAway: ["prone"],
  charmed: ["fascinated"],
  cowering: ["frightened", "shaken"],
  dazed: ["incapacitated", "stunned"],
  disabled: ["staggered", "slowed"],
  energyDrained: ["drained"],
  entangled: ["immobilized", "restrained"],
  exhausted: ["fatigued"],
  fascinated: ["charmed"],
  flatFooted: ["offGuard"],
  fleeing: ["panicked", "frightened", "shaken"],
  frightened: ["shaken"],
  grabbed: ["grappled"],
  grappled: ["grabbed"],
  helpless: ["paralyzed", "stunned"],
  immobilized: ["grappled"],
  incapacitated: ["stunned"],
  knockedDown: ["prone"],
  nauseated: ["sickened", "poisoned"],
  offGuard: ["flatFooted"],
  offKilter: ["offGuard", "flatFooted"],
  panicked: ["fleeing", "frightened", "shaken"],
  pinned: ["restrained"],
  poisoned: ["sickened"],
  restrained: ["entangled"],
  shaken: ["frightened"],
  sickened: ["poisoned"],
  slowed: ["staggered"],
  staggered: ["slowed"],
  suffocating: ["suffocation"],
  surprised: ["flatFooted", "offGuard"],
  turned: ["fleeing", "panicked", "frightened", "shaken"],
  weakened: ["enfeebled"],
};

/** A game's own id for a condition, or for its nearest. `ownId` gives undefined for one that the game lacks. */
export function nearest(condition: string, ownId: (condition: string) => string | undefined): string | undefined {
  return [condition, ...(entryOf(NEAREST, condition) ?? [])].map(ownId).find(Boolean);
}

/** Foundry's own statuses, which a system keeps unless it replaces them. */
const CORE_IDS = {
  blinded: "blind",
  cursed: "curse",
  deafened: "deaf",
  diseased: "disease",
  frightened: "fear",
  paralyzed: "paralysis",
  poisoned: "poison",
  restrained: "restrain",
  silenced: "silence",
  stunned: "stun",
};

export const statusEffect = (status: string | undefined): CONFIG.StatusEffect | undefined =>
  Object.values(CONFIG.statusEffects).find(({ id }) => id === status);

/** The nearest of the statuses in the token HUD. */
export const listedStatus = (condition: string): string | undefined =>
  nearest(condition, (id) => (statusEffect(id) ?? statusEffect(entryOf(CORE_IDS, id)))?.id);

/** "Clumsy 2", as the name of a mark. */
export function markName(status: string, value: boolean | number = true): string {
  const condition = t(`HOSTILE.condition.${status}`);
  const name =
    Number(value) > 1 ? t("HOSTILE.systems.withValue", { name: condition, value: Number(value) }) : condition;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(game.i18n.lang));
}

/** Switches the status with this `id`. With none, a plain effect of the condition's name marks the token. */
export async function switchStatus(
  actor: Actor,
  status: string,
  id: string | undefined,
  active: boolean | number,
): Promise<void> {
  if (id) return void (await actor.toggleStatusEffect(id, { active: !!active, overlay: id === "dead" }));
  const marks = actor.effects.filter(({ statuses, flags }) => statuses.has(status) && !rawFlag({ flags }, "effect"));
  if (!active) for (const mark of marks) await mark.delete();
  else if (!marks.length) {
    const icon = game.release.generation >= 14 && { showIcon: 2 };
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: markName(status, active), img: ICON, statuses: [status], ...icon },
    ]);
  }
}

/** Foundry's own ids, and then those that game systems use for the same things. */
const CANNOT_ACT = [
  "unconscious",
  "sleep",
  "stun",
  "paralysis",
  "incapacitated",
  "stunned",
  "paralyzed",
  "petrified",
  "helpless",
];

export const isIncapacitated = (actor: Actor): boolean => CANNOT_ACT.some((status) => actor.statuses.has(status));
