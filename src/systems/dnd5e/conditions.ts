import { listen } from "../../foundry/hooks/listen.ts";
import type { SystemHost } from "../../foundry/game-system.ts";
import { numberAt } from "../generic/data.ts";
import { config, rollerOf, type RollProcess } from "./api.ts";
import { type RollSum, sumOf } from "../../core/rolls.ts";
import { isOurs } from "../generic/carried.ts";
import { ICON } from "../generic/statuses.ts";
import { carriedRolls } from "./changes.ts";
import { HP } from "./damage.ts";
import { halved } from "./odds.ts";

/** How damage is applied. A card's "Apply Healing" is a multiplier of −1. */
interface Application {
  isDelta?: boolean;
  multiplier?: number;
}

const isWeakened = (actor: Actor | null | undefined): boolean => !!actor?.statuses?.has("weakened");

/** Initiative has hooks of its own, and is rolled long after its dialog. */
const isInitiative = ({ hookNames }: RollProcess): boolean => hookNames.includes("initiativeDialog");

function weakenRoll(actor: Actor | null | undefined, { data }: { data?: { mod?: number } }): void {
  if (data?.mod && isWeakened(actor)) data.mod = halved(data.mod);
}

/** Neither dnd5e nor sw5e gives the condition any rules. These hold whatever put it on the creature. */
export function installWeakened(): void {
  config().conditionTypes.weakened ??= { name: "HOSTILE.condition.weakened", img: ICON };
  // Only by now are the modifiers of skills and attacks known.
  listen("dnd5e.postBuildD20TestRollConfig", (process: RollProcess, built: object) => {
    if (!isInitiative(process)) weakenRoll(rollerOf(process), built);
  });
  listen("dnd5e.preConfigureInitiative", weakenRoll);
  listen("dnd5e.preCalculateDamage", (actor: Actor, damages: { value: number; type?: string }[], how: Application) => {
    // A total typed into the token's bar is bookkeeping. "+10" there is healing.
    if (!isWeakened(actor) || how.isDelta === false) return;
    for (const damage of damages) {
      const { type, value } = damage;
      if (type ? type === "healing" : value * (how.multiplier ?? 1) < 0) damage.value = Math.trunc(value / 2);
    }
  });
  // In 5.2, hit dice go round `calculateDamage`.
  listen(
    "dnd5e.rollHitDieV2",
    (rolls: Roll[], rolled: { subject: Actor; updates: { actor: Record<string, number> } }) => {
      const { subject, updates } = rolled;
      const healedTo = updates.actor[HP];
      if (!healedTo || !isWeakened(subject)) return;
      const healing = halved(rolls.reduce((sum, { total }) => sum + (total ?? 0), 0));
      updates.actor[HP] = Math.min(healedTo, (numberAt(subject, "attributes.hp.value") ?? 0) + healing);
    },
  );
}

function changeToAttack({ subject, attackMode }: RollProcess): RollSum {
  if (!subject || !("item" in subject) || !subject.actor) return sumOf([]);
  const isRanged = (): boolean => ["rwak", "rsak"].includes(subject.getActionType(attackMode));
  const changes = carriedRolls(subject.actor).flatMap(({ rolls = [] }) => rolls);
  return sumOf(changes.filter(({ on }) => on === "attack" || (on === "rangedAttack" && isRanged())));
}

/** Off balance on one check or attack, and what our effects and our poison do to attacks: dnd5e has no key for that. */
export function installDisadvantage(host: SystemHost): void {
  // The effect goes only once the GM's client hears of it, and another roll may come first.
  const spent = new Set<string>();
  const ours = (process: RollProcess, status: string): ActiveEffect | undefined => {
    const actor = rollerOf(process);
    if (actor?.statuses.has(status)) return actor.effects.find((e) => isOurs(e) && e.statuses.has(status));
  };
  const unbalance = (process: RollProcess): void => {
    const uuid = ours(process, "offBalance")?.uuid;
    if (uuid && !spent.has(uuid) && !isInitiative(process))
      Object.assign(process, { disadvantage: true, hwSpends: uuid });
  };
  listen("dnd5e.preRollAbilityCheck", unbalance);
  listen("dnd5e.preRollAttack", (process: RollProcess) => {
    unbalance(process);
    const { advantage, disadvantage } = changeToAttack(process);
    if (advantage) process.advantage = true;
    if (disadvantage || ours(process, "poisoned")) process.disadvantage = true;
  });
  const spend = (process: RollProcess): void => {
    const actor = rollerOf(process);
    if (!actor || !process.hwSpends) return;
    spent.add(process.hwSpends);
    host.spendOffBalance(actor);
  };
  // A failed collision check must not spend the disadvantage that it earns. A person's roll spends the old one before
  // it is posted. An automatic roll's outcome would come first, so there only a pass spends it.
  const unattended = new WeakMap<Roll, RollProcess>();
  listen("dnd5e.postD20TestRollConfiguration", ([roll]: Roll[], process: RollProcess) => {
    if (roll && process.hwUnattended) unattended.set(roll, process);
    else if (roll) spend(process);
  });
  listen("dnd5e.rollSkill", ([roll]: (Roll & { isSuccess: boolean })[]) => {
    const process = roll?.isSuccess && unattended.get(roll);
    if (process) spend(process);
  });
}
