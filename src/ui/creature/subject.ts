import { type Profile, withProfile } from "../../engine/profile.ts";
import { worldGravityRules } from "../../foundry/storage/places.ts";
import { profileFlag } from "../../foundry/storage/profiles.ts";
import { type ActorStatus, statusOf } from "../../foundry/creatures/status.ts";
import { refusal } from "../../foundry/text.ts";
import type { Creature } from "../../core/creature.ts";
import type { GravityRules } from "../../core/vocabulary.ts";
import type { Reading } from "../../foundry/game-system.ts";
import { gameSystem } from "../../foundry/runtime.ts";

/** All that the creature window shows of one actor. */
export interface Subject {
  actor: Actor;
  status: ActorStatus;
  profile: Profile;
  /** What the sheet says by itself. */
  sheet: Reading;
  /** The sheet, overruled by the profile. */
  creature: Creature;
  rules: GravityRules;
}

/** Throws an error that names the cause if the sheet or the profile cannot be read. */
export function subjectOf(actor: Actor): Subject {
  const profile = profileFlag.demand(actor) ?? {};
  const sheet = gameSystem().read(actor, {});
  const status = statusOf(actor);
  if (!status) throw refusal("HOSTILE.creature.notACreature");
  const rules = status.environment.gravityRules ?? worldGravityRules();
  return {
    actor,
    status,
    profile,
    sheet,
    creature: withProfile(sheet.creature, profile),
    rules,
  };
}

/** A button of the creature window. */
export interface Action {
  id: string;
  label: string;
  run(): unknown;
}
