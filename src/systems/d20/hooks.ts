import { asFeet } from "../../core/message.ts";
import { changedChecks } from "../../foundry/changed-checks.ts";
import type { SystemHost, RollKind } from "../../foundry/game-system.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { notify } from "../../foundry/problems.ts";
import { joined, t } from "../../foundry/text.ts";
import { at, type Holder, numberAt } from "../generic/data.ts";
import { HOUR_SECONDS } from "../../core/vocabulary.ts";
import { isBlocked } from "../generic/healing.ts";
import { edgeOf } from "../generic/roll.ts";
import { feetToTarget, targetedTokens } from "../generic/targets.ts";
import { isOffBalance } from "./buff.ts";

const PENALTY_PER_INCREMENT = 2;

/** In feet, for an attack at a target in a place that changes the range. */
interface Shot {
  distance: number;
  increment: number;
  furthest: number;
}

/** `attack` is a D35E item, or a pf1 action. */
function shotOf(host: SystemHost, actor: Actor | null, attack: Holder, mostIncrements: number): Shot | undefined {
  const kind = at(attack, "actionType");
  const range = at(attack, "range.units") === "ft" && numberAt(attack, "range.value");
  const distance = actor && range && (kind === "rwak" || kind === "twak") ? feetToTarget(actor) : undefined;
  const modifiers = actor && distance && host.assess(actor)?.modifiers;
  if (!modifiers || !range) return;
  const isThrown = kind === "twak" || at(attack, "thrown");
  const factor = modifiers.missileRange * (isThrown ? modifiers.thrownRange : 1);
  return factor === 1 ? undefined : { distance, increment: range * factor, furthest: range * factor * mostIncrements };
}

const rangePenalty = ({ distance, increment }: Shot): number =>
  PENALTY_PER_INCREMENT * Math.max(0, Math.ceil(distance / increment) - 1);

/** If it is not, the attacker is told. */
function isInRange(shot: Shot | undefined): boolean {
  if (!shot || shot.distance <= shot.furthest) return true;
  notify("warn", t("HOSTILE.systems.outOfRange", { distance: asFeet(shot.distance), range: asFeet(shot.furthest) }));
  return false;
}

function spend(host: SystemHost, actor: Actor | null | undefined): void {
  if (actor && isOffBalance(actor)) host.spendOffBalance(actor);
}

/** Lesser restoration leaves drain alone. A pf1 item's tag outlasts a translation of its name. */
function offerRestore(host: SystemHost, actor: Actor | null, item: Item, targets: TokenDocument[]): void {
  const names = `${String(at(item, "tag"))} ${item.name}`;
  const isCast = ["spell", "consumable"].includes(item.type) && /restoration/i.test(names) && !/lesser/i.test(names);
  if (actor && isCast) host.restorationCast(actor, item.name, targets);
}

interface Pf1Action {
  actor: Actor | null;
  range?: { maxIncrements?: number };
}

interface Pf1Use {
  action: Pf1Action & { hasAttack: boolean };
  item: Item;
  /** By the end of a use, the system may have cleared the user's own targets. */
  shared: { targets?: Token[] };
}

interface Pf1Check {
  parts: string[];
  flavor: string;
  /** Ours: whether the module asked for this roll, and if not who makes it. */
  hwOwn?: boolean;
  hwRoller?: Actor;
}

interface Pf1Rest {
  hours?: number;
  restoreHealth?: boolean;
}

const NIGHT_HOURS = 8;

const PF1_PURPOSES: Record<string, RollKind> = { clm: "climb", swm: "swim", str: "lift" };

export function installPf1Hooks(host: SystemHost): void {
  listen(["pf1PreActorRollSkill", "pf1PreActorRollAbility"], (actor: Actor, check: Pf1Check, id: string) => {
    if (check.hwOwn) return;
    check.hwRoller = actor;
    const modifiers = PF1_PURPOSES[id] && host.assess(actor)?.modifiers;
    const changed = modifiers && changedChecks(modifiers).find(({ test }) => test === PF1_PURPOSES[id]);
    if (!changed) return;
    // Only the roller knows whether a Strength check is to lift something, so that bonus is theirs to enter.
    if (changed.test === "lift") check.flavor = joined("facts", [check.flavor, changed.label]);
    else check.parts.push(`${edgeOf(changed)}[${t("HOSTILE.title")}]`);
  });
  // This one comes after the dialog, so a roll that is called off spends nothing.
  listen("pf1PreD20Roll", (_roll: Roll, { hwRoller }: Pf1Check) => spend(host, hwRoller));

  listen("pf1PreActorRest", (actor: Actor, { restoreHealth }: Pf1Rest, updateData: Record<string, unknown>) => {
    if (!restoreHealth || !isBlocked(host, actor, "restHealing")) return;
    // The update's keys may be dotted or nested.
    for (const part of ["value", "offset"]) {
      Reflect.deleteProperty(updateData, `system.attributes.hp.${part}`);
      const nested = foundry.utils.getProperty(updateData, "system.attributes.hp") as
        Record<string, unknown> | undefined;
      delete nested?.[part];
    }
  });
  // Its rest never moves the clock.
  listen("pf1ActorRest", (actor: Actor, { hours = NIGHT_HOURS }: Pf1Rest) => host.rested(actor, hours * HOUR_SECONDS));

  const shotWith = (action: Pf1Action): Shot | undefined =>
    shotOf(host, action.actor, { system: action }, action.range?.maxIncrements ?? 1);
  listen("pf1PreAttackRoll", (action: Pf1Action, _config: object, _data: object, _options: object, parts: string[]) => {
    const shot = shotWith(action);
    const penalty = shot && rangePenalty(shot);
    if (penalty) parts.push(`-${penalty}[${t("HOSTILE.systems.increment", { range: asFeet(shot.increment) })}]`);
  });
  listen("pf1PreActionUse", ({ action }: Pf1Use) => isInRange(shotWith(action)));
  listen("pf1PostActionUse", ({ action, item, shared }: Pf1Use) => {
    if (action.hasAttack) spend(host, action.actor);
    offerRestore(host, action.actor, item, shared.targets?.map(({ document }) => document) ?? []);
  });
}

export function installD35eHooks(host: SystemHost): void {
  const shotWith = (item: Item): Shot | undefined => shotOf(host, item.actor, item, at(item, "thrown") ? 5 : 10);
  listen("D35E.ItemUse.preUseItem", (item: Item, actor: Actor | null, use: { customUse: boolean }) => {
    // This is the only way that the system offers to call a use off.
    if (!isInRange(shotWith(item))) use.customUse = true;
    offerRestore(host, actor, item, targetedTokens());
  });
  listen("D35E.ItemUse.preRollAllAttacks", (item: Item, _data: object, attacks: { bonus: string | number }[]) => {
    const shot = shotWith(item);
    const penalty = shot && rangePenalty(shot);
    if (penalty) for (const attack of attacks) attack.bonus = `${attack.bonus || 0} - ${penalty}`;
    spend(host, item.actor);
  });
  // Its hooks for checks do not say who rolls, so a check is known by its card. An ability check's names no template.
  listen("createChatMessage", ({ flags, speaker }, _options, userId) => {
    const { template = "", noRollRender } =
      (flags as { D35E?: { template?: string; noRollRender?: boolean } }).D35E ?? {};
    const isCheck = template ? template.endsWith("/skill.html") : noRollRender;
    if (isCheck && userId === game.user.id) spend(host, ChatMessage.getSpeakerActor(speaker));
  });
}
