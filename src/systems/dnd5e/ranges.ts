import { listen } from "../../foundry/hooks/listen.ts";
import { notify } from "../../foundry/problems.ts";
import { t } from "../../foundry/text.ts";
import { asFeet } from "../../core/message.ts";
import { feetPerUnit } from "../../core/units.ts";
import type { SystemHost } from "../../foundry/game-system.ts";
import { at, listAt, numberAt } from "../generic/data.ts";
import { feetToTarget } from "../generic/targets.ts";
import type { RollProcess } from "./api.ts";

const hasThrownProperty = (item: Item): boolean => listAt<string>(item, "properties").includes("thr");

/** In feet. */
interface WeaponRange {
  normal: number;
  long: number;
  isThrown: boolean;
  /** How far the target is, if there is one and the weapon has to leave the hand to hit it. */
  target?: number;
}

/** The weapon's range in this place, or nothing if it is the usual one. */
function rangeHere(host: SystemHost, { subject, attackMode }: RollProcess): WeaponRange | undefined {
  if (!subject || !("item" in subject) || !subject.actor) return;
  const { actor, item } = subject;
  // dnd5e blanks the prepared range of sw5e's weapon types.
  const holder = numberAt(item, "range.value") ? item : item._source;
  const normal = numberAt(holder, "range.value");
  const modifiers = String(item.type) === "weapon" && normal ? host.assess(actor)?.modifiers : undefined;
  if (!normal || !modifiers) return;
  const type = String(at(item, "type.value"));
  const isThrown = hasThrownProperty(item) || /[VL]W$/.test(type);
  // sw5e files bows and slugthrowers with the blasters, and its NPCs' blasters as natural weapons.
  const isBlaster = /blaster/i.test(item.name) || (/BL?$/.test(type) && !/bow\b|slug/i.test(item.name));
  if (!isThrown && !isBlaster && holder !== item && !/BL?$/.test(type)) return;
  const factor = modifiers.missileRange * (isThrown ? modifiers.thrownRange : 1);
  const longFactor = factor * (isBlaster ? modifiers.blasterLongRange : 1);
  if (longFactor === 1) return;
  const unit = feetPerUnit(String(at(item, "range.units")));
  const feet = (length: number): number => Math.floor(length * unit + 1e-6);
  const target = feetToTarget(actor);
  const reach = (numberAt(item, "range.reach") ?? 0) * unit || 5;
  const isInMelee = isThrown && !attackMode?.startsWith("thrown") && (target ?? 0) <= reach;
  return {
    normal: feet(normal * factor),
    long: feet((numberAt(holder, "range.long") || normal) * longFactor),
    isThrown,
    target: isInMelee ? undefined : target,
  };
}

function describe({ normal, long, isThrown, target = 0 }: WeaponRange): string {
  const range = t(isThrown ? "HOSTILE.dnd5e.thrownRange" : "HOSTILE.dnd5e.range", {
    normal: asFeet(normal),
    long: long < Infinity ? asFeet(long) : { key: "HOSTILE.dnd5e.unlimited" },
  });
  return target > normal ? t("HOSTILE.dnd5e.longRange", { range, distance: asFeet(target) }) : range;
}

type Attack = Roll & { options: { attackMode?: string; hwRange?: string } };

/** dnd5e measures no distances. Where the place changes a range, we show it and hold the attack to it. */
export function installRanges(host: SystemHost): void {
  listen(
    "dnd5e.preRollAttack",
    (process: RollProcess, { options }: { options?: { window?: { subtitle: string } } }) => {
      const range = rangeHere(host, process);
      if (!range) return true;
      const { normal, long, target = 0 } = range;
      if (target > long) {
        notify("warn", t("HOSTILE.systems.outOfRange", { distance: asFeet(target), range: asFeet(long) }));
        return false;
      }
      if (target > normal) process.disadvantage = true;
      if (options?.window) options.window.subtitle += ` · ${describe(range)}`;
      return true;
    },
  );
  listen("dnd5e.postAttackRollConfiguration", ([roll]: Attack[], process: RollProcess) => {
    const range = roll && rangeHere(host, process);
    if (!range) return;
    const { item } = process.subject as { item: Item };
    const isLoosed = range.target || roll.options.attackMode?.startsWith("thrown") || !hasThrownProperty(item);
    if (isLoosed) roll.options.hwRange = describe(range);
  });
  // Not as the message's flavour, which dnd5e takes off an attack's card.
  listen("dnd5e.renderChatMessage", ({ rolls: [roll], isContentVisible }: ChatMessage, html: HTMLElement) => {
    const textContent = (roll as Attack | undefined)?.options.hwRange;
    if (!textContent || !isContentVisible) return;
    const line = Object.assign(document.createElement("p"), { className: "supplement", textContent });
    html.querySelector(".message-content")?.append(line);
  });
}
