import { withProfile } from "../../engine/profile.ts";
import type { Sheet } from "../../engine/sheet.ts";
import { report } from "../../foundry/problems.ts";
import { profileOf } from "../../foundry/storage/profiles.ts";
import { recordOf, statusOf } from "../../foundry/creatures/status.ts";
import { gameSystem } from "../../foundry/runtime.ts";

export interface Member {
  name: string;
  sheet: Sheet;
}

const isMember = (actor: Actor | null): actor is Actor => !!actor?.hasPlayerOwner && gameSystem().isCreature(actor);

export const hasParty = (): boolean => game.actors.some(isMember);

/** The players' creatures that are on their feet: those on this scene, or all of them if it has none. */
export function partyFor(scene: Scene | null): Member[] {
  const system = gameSystem();
  const present = scene?.tokens.contents.flatMap(({ actor }) => (actor ? [actor, ...system.members(actor)] : [])) ?? [];
  const actors: Actor[] = (present.some(isMember) ? [...new Set(present)] : game.actors.contents).filter(isMember);
  return actors.flatMap((actor) => {
    try {
      const profile = profileOf(actor);
      const sheet = system.read(actor, profile);
      if (sheet.dead || (sheet.vitals.hp ?? 1) <= 0) return [];
      // A status reads the whole sheet again, and most have nothing that time could have changed.
      const status = sheet.supplies?.length || recordOf(actor)?.afflictions.length ? statusOf(actor) : null;
      const afflictions = status?.afflictions.map(({ ailment }) => ailment);
      const supplies = status?.supplies.map((supply) => ({ ...supply, startSeconds: supply.secondsLeft }));
      return [
        {
          name: actor.name,
          sheet: { ...sheet, supplies, creature: { ...withProfile(sheet.creature, profile), afflictions } },
        },
      ];
    } catch (error) {
      report(error, actor.name);
      return [];
    }
  });
}
