import { setting } from "../../foundry/storage/settings.ts";
import type { ActorStatus } from "../../foundry/creatures/status.ts";
import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { type ButtonView, buttonViews } from "../../foundry/chat/render.ts";
import { describeChanges } from "../../core/rulebook/effect-parts.ts";
import { ailmentButtons } from "../ailments.ts";
import { joined, say, t } from "../../foundry/text.ts";
import { describeAilment, describeHazard, describeModifiers, ailmentName, hazardName } from "../../core/describe.ts";
import type { Hazard } from "../../core/hazard.ts";
import { asSeconds } from "../../core/message.ts";
import { figures } from "./figures.ts";
import { sayPlace } from "../../foundry/describe.ts";
import { withoutBookkeeping } from "../../rulebooks/describe.ts";
import { sayNextChange, saySupply } from "../../foundry/describe-changes.ts";
import { runner } from "../../foundry/runtime.ts";

interface StatusLine {
  name: string;
  when: string;
  lines: string[];
  isSafe: boolean;
  buttons?: ButtonView[];
}

/** Players know a scene only by its navigation name, and only if it is open to them. */
function sceneName(scene: Scene | null): string {
  if (!scene) return "";
  if (game.user.isGM) return scene.name;
  const isOpen = scene.active || (scene.navigation && scene.testUserPermission(game.user, "LIMITED"));
  return isOpen ? scene.navName || scene.name : "";
}

function hazardRow(hazard: Hazard, { clocks }: ActorStatus): StatusLine {
  const { id, save, trigger } = hazard;
  const clock = clocks.find((each) => each.id === id);
  const isSafe = save?.mode === "pass";
  const seconds = trigger === "round" ? null : clock?.secondsToNext;
  const due = { time: asSeconds(seconds ?? 0), dc: clock?.nextDc ?? save?.dc ?? 0 } as const;
  const timing = seconds == null ? save && "dc" : save ? "save" : "next";
  // The heading already has the name and the DC, which the usual sentence would repeat.
  const [sentence, ...reasons] = describeHazard(withoutBookkeeping(hazard));
  const stakes = isSafe ? "safe" : save ? "save" : id.startsWith("gravity.longTerm") ? "once" : "noSave";
  return {
    name: say(hazardName(hazard)),
    when: timing && !isSafe ? t(`HOSTILE.creature.when.${timing}`, due) : "",
    lines: [t(`HOSTILE.creature.stakes.${stakes}`, sentence?.data), ...reasons.map(say)],
    isSafe,
  };
}

function ailmentRow(
  status: ActorStatus,
  { ailment, secondsToRecovery: amount }: ActorStatus["afflictions"][number],
): StatusLine {
  const effect = status.assessment.effects.find(({ id }) => id === ailment.id);
  const [ends] = hidesWhatIsComing() ? [] : (effect?.ailment?.lines ?? []);
  const changes = effect?.ailment ? describeChanges({ ...effect, abilities: undefined }) : [];
  const time = asSeconds(amount);
  const fades = (ailment.level ?? 1) > 1 || ["gravity.acclimated", "gravity.softened"].includes(ailment.id);
  const key = fades ? "HOSTILE.creature.fades" : "HOSTILE.creature.recovers";
  return {
    name: say(ailmentName(ailment)),
    when: Number.isFinite(amount) ? t(key, { time }) : t("HOSTILE.creature.lingers"),
    lines: [joined("facts", [...describeAilment(ailment), ...changes].map(say)), ...(ends ? [say(ends)] : [])],
    buttons: buttonViews(ailmentButtons(status, ailment)),
    isSafe: ["survival", "gravity.acclimated"].includes(ailment.id),
  };
}

function notes({ scene, affected, waiting }: ActorStatus): string[] {
  return [
    setting("paused") && "HOSTILE.creature.paused",
    !scene && "HOSTILE.creature.nowhere",
    scene && !affected && "HOSTILE.creature.unaffected",
    waiting && "HOSTILE.creature.waiting",
  ].flatMap((key) => (key ? t(key) : []));
}

/** What the place is doing to a creature. */
export function statusView(status: ActorStatus): object {
  const { hazards, modifiers, spared } = status.assessment;
  const ailments = status.afflictions.map((each) => ailmentRow(status, each));
  const changes = describeModifiers(modifiers).map(say);
  if (hidesWhatIsComing())
    return {
      notes: notes(status),
      rows: ailments.map((row) => ({ ...row, when: "" })),
      changes,
      figures: figures(status),
    };
  // A trap that waits to be set off is the GM's secret.
  const known = hazards.filter((hazard) => hazard.while || hazard.trigger !== "manual" || game.user.isGM);
  const rows = [...ailments, ...known.map((hazard) => hazardRow(hazard, status))];
  return {
    scene: sceneName(status.scene),
    place: status.scene && sayPlace(status.environment),
    notes: notes(status),
    next: sayNextChange(runner().ports.world.scheduledAt(status.place), status.scene),
    supplies: status.supplies.map(saySupply),
    rows,
    changes,
    spared: spared.map(({ reason, ...hazard }) => t("HOSTILE.creature.spared", { hazard: hazardName(hazard), reason })),
    figures: figures(status),
    isCalm: status.scene && rows.length + changes.length + spared.length === 0,
  };
}
