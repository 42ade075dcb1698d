import { withRecord } from "../app/status.ts";
import { hasTrigger, type Hazard } from "../core/hazard.ts";
import { ailmentName, hazardName } from "../core/names.ts";
import { ailmentCommand, givableAilments } from "../foundry/actions/ailments.ts";
import { attemptCommand } from "../foundry/actions/trigger.ts";
import { buttonViews } from "../foundry/chat/render.ts";
import { type ActorStatus, statusOf } from "../foundry/creatures/status.ts";
import { listen } from "../foundry/hooks/listen.ts";
import { runner } from "../foundry/runtime.ts";
import { joined, say, t } from "../foundry/text.ts";
import { actorAt } from "../foundry/uuids.ts";
import type { Button } from "../foundry/writer/commands.ts";
import { selectField } from "./field.ts";
import { ask } from "./forms.ts";
import { installPanel } from "./panel.ts";

/** More would cover the map. Each creature's own window has the same buttons. */
const MOST_ROWS = 6;

const attemptsOf = ({ assessment }: ActorStatus): Hazard[] =>
  assessment.hazards.filter((hazard) => hazard.while && hasTrigger(hazard, "manual"));

const attemptButton = ({ actor }: ActorStatus, hazard: Hazard): Button =>
  attemptCommand.button(hazardName(hazard), { hazard: hazard.id, actor: actor.uuid });

/** What its player can do about one ailment, and what the GM can. */
export function ailmentButtons(status: ActorStatus, { id, level = 1 }: { id: string; level?: number }): Button[] {
  const { maxLevel = 1 } = givableAilments().find((each) => each.id === id) ?? {};
  const change = (name: string, to: number): Button =>
    ailmentCommand.button({ key: `HOSTILE.ailment.${name}` }, { actor: status.actor.uuid, id, level: to });
  return [
    ...attemptsOf(status).flatMap((hazard) => (hazard.while?.includes(id) ? attemptButton(status, hazard) : [])),
    ...(level < maxLevel ? [change("raise", level + 1)] : []),
    ...(level > 1 && maxLevel > 1 ? [change("lower", level - 1)] : []),
    change("cure", 0),
  ];
}

async function askToGive({ actor, name, afflictions }: ActorStatus): Promise<void> {
  const options = givableAilments()
    .filter(({ id }) => !afflictions.some(({ ailment }) => ailment.id === id))
    .map(({ id, label, book }) => ({ value: id, label: t("HOSTILE.ailment.ofBook", { label, book: book.name }) }));
  const field = selectField("id", t("HOSTILE.ailment.label"), options);
  const answer = await ask<{ id: string }>(
    "HOSTILE.ailment.give",
    t("HOSTILE.ailment.giveTo", { name }),
    [field],
    "HOSTILE.ailment.confirm",
  );
  if (answer) await ailmentCommand.send({ actor: actor.uuid, id: answer.id, level: 1 });
}

function stripView(): object | undefined {
  const ailing = withRecord(runner(), ({ afflictions }) => afflictions.some(({ level }) => level))
    .flatMap(({ creature }) => actorAt(creature.id) ?? [])
    .filter((actor) => actor.isOwner && actor.hasPlayerOwner)
    .flatMap((actor) => statusOf(actor) ?? []);
  const rows = ailing.flatMap((status) => {
    const attempts = attemptsOf(status);
    const shown = status.afflictions.filter(({ ailment }) => attempts.some((each) => each.while?.includes(ailment.id)));
    const text = joined(
      "facts",
      shown.map(({ ailment }) => say(ailmentName(ailment))),
    );
    const buttons = buttonViews(attempts.map((hazard) => attemptButton(status, hazard)));
    return attempts.length && !status.dead ? { name: status.name, label: status.name, text, buttons } : [];
  });
  return rows.length ? { rows: rows.slice(0, MOST_ROWS) } : undefined;
}

/** Keeps the buttons for what a character can do about an ailment on screen, and lets the GM give one. */
export function installAilments(): void {
  installPanel(
    Object.assign(document.createElement("aside"), { className: "hw-breath hw-ailing" }),
    "breath",
    stripView,
  );
  listen("hostile-worlds.internal.creatureWindow", ({ actions }, { status }) => {
    if (game.user.isGM) actions.push({ id: "give", label: t("HOSTILE.ailment.give"), run: () => askToGive(status) });
  });
}
