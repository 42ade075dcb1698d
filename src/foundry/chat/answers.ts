import * as v from "valibot";
import type { RowId } from "../../app/rulings.ts";
import { hazardName } from "../../core/names.ts";
import { facesOf, type SaveRoll } from "../../engine/checks/saves.ts";
import type { Step } from "../../engine/record.ts";
import { idOf, ownToken, publicName, shapeOf, whereIs } from "../creatures/identity.ts";
import { rolledOf, rollStep } from "../creatures/rolls.ts";
import { recordOf } from "../creatures/status.ts";
import { notify, tellGmOnce } from "../problems.ts";
import { events, runner } from "../runtime.ts";
import { defineFlag } from "../storage/flags.ts";
import { refusal, t } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { gmIds } from "./render.ts";
import { flavored } from "./roll-flavor.ts";

export const askedSchema = v.object({ actor: v.string(), key: v.string(), rest: v.optional(v.boolean()) });
type Asked = v.InferOutput<typeof askedSchema>;

/** On a player's roll message: the step that it answers. */
const answerFlag = defineFlag("answer", askedSchema);

/** The step, if it still waits for a roll, and the actor who makes it. */
export function openStep({ actor: id, key }: RowId): { actor: Actor; step: Step } | undefined {
  const original = actorAt(id);
  const { step, fatal } = (original && recordOf(original)?.waiting) ?? {};
  if (!original || step?.key !== key || fatal || runner().prompts.answerTo(id, key)) return undefined;
  return { actor: shapeOf(original, whereIs(original)), step };
}

/** A roll arrives as data from a player's client, so its total is believed only as far as its own dice bear it out. */
function isSound(roll: Roll, faces: number): boolean {
  const isOnDie = (face: number, most = 0): boolean => Number.isInteger(face) && face >= 1 && face <= most;
  const { dice, total = NaN } = roll;
  try {
    return (
      dice.some((die) => die.faces === faces && isOnDie(die.total ?? 0, faces * die.results.length)) &&
      dice.every((die) =>
        die.results.every(({ result, count = 0 }) => isOnDie(result, die.faces) && count <= (die.faces ?? 0)),
      ) &&
      Math.abs(Roll.safeEval(roll.result) - total) < 1
    );
  } catch {
    return false;
  }
}

/** Takes a message as an answer if `user`, whom Foundry names as its sender, owns the creature. The first one counts. */
export function noteAnswer(message: ChatMessage, user: User | null | undefined, isNew = false): void {
  const opened = answerFlag.open(message);
  if (opened.state === "absent" || !user) return;
  const asked = opened.state === "good" ? opened.value : undefined;
  const { actor, step } = (asked && openStep(asked)) ?? {};
  const [roll] = message.rolls;
  const refuse = (key: string, tellsGm = true): void => {
    const text = t(key, { user: user.name, name: actor ? publicName(actor) : "" });
    if (isNew && user.isSelf) notify("warn", text);
    else if (isNew && tellsGm) tellGmOnce(text);
  };
  if (asked && !step) refuse("HOSTILE.problem.lateRoll", false);
  else if (actor && !actor.testUserPermission(user, "OWNER")) refuse("HOSTILE.problem.notTheirRoll");
  else if (!asked || !roll || !step?.hazard.save || !isSound(roll, facesOf(step.hazard.save)))
    refuse("HOSTILE.problem.badRoll");
  else
    events().answered(asked.actor, {
      ...rolledOf(roll),
      key: asked.key,
      rest: asked.rest,
      messageId: message.id ?? "",
    });
}

/** The system's dialog can stay open past the timeout. Such a roll is not posted, since it would look like the save. */
export function refuseLateAnswer(message: ChatMessage): boolean {
  const opened = answerFlag.open(message);
  const isLate = opened.state === "good" && !openStep(opened.value);
  if (isLate) notify("warn", t("HOSTILE.problem.lateRoll"));
  return !isLate;
}

/** Rolls a waiting save on this client. Closing the system's dialog leaves it waiting. */
export async function answer(asked: Asked, test: SaveRoll): Promise<void> {
  const { actor, step } = openStep(asked) ?? {};
  if (!actor || !step) throw refusal("HOSTILE.problem.settled");
  if (!actor.isOwner) throw refusal("HOSTILE.problem.notYours");
  const token = ownToken(actor);
  const creature = runner().snapshots.find(idOf(actor));
  const flavor = { key: "HOSTILE.prompt.flavor", data: { hazard: hazardName(step.hazard), dc: step.dc ?? 0 } };
  await rollStep(actor, step, test, {
    ...flavored(flavor, answerFlag.update(asked)),
    // `ChatMessage.getSpeaker` looks at the canvas, and falls back on the actor's own name.
    speaker: { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor.id, alias: publicName(actor) },
    whisper: creature && runner().snapshots.isSecret(creature, step.token) ? gmIds() : [],
  });
}
