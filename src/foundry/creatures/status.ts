import type { CreatureId } from "../../app/ports.ts";
import { type CreatureStatus, statusOf as creatureStatus } from "../../app/status.ts";
import type { CreatureRecord } from "../../engine/record.ts";
import { report } from "../problems.ts";
import { runner } from "../runtime.ts";
import { actorAt } from "../uuids.ts";
import { idOf, ownToken, sceneAt, shapeOf } from "./identity.ts";

/** A creature as it stands now, with its documents. */
export interface ActorStatus extends CreatureStatus {
  actor: Actor;
  token: TokenDocument | null;
  scene: Scene | null;
}

function statusById(id: CreatureId): ActorStatus | null {
  const creature = runner().snapshots.find(id);
  const original = actorAt(id);
  if (!creature || creature.isThing || !original) return null;
  try {
    const status = creatureStatus(runner(), creature);
    const actor = shapeOf(original, status.place);
    return { ...status, actor, token: ownToken(actor, status.place), scene: sceneAt(status.place) ?? null };
  } catch (error) {
    report(error, creature.name);
    return null;
  }
}

/** Null for what is no creature, and for a sheet that cannot be read, of which the GM is told. */
export function statusOf(subject: Actor | TokenDocument): ActorStatus | null {
  const actor = subject instanceof TokenDocument ? subject.actor : subject;
  return actor && statusById(idOf(actor));
}

export function creaturesInPlay(): ActorStatus[] {
  return [...runner().roster.inPlay().keys()].flatMap((id) => statusById(id) ?? []);
}

export function recordOf(actor: Actor): CreatureRecord | undefined {
  const creature = runner().snapshots.find(idOf(actor));
  return creature && runner().records.of(creature);
}
