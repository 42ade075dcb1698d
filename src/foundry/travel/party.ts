import { gameSystem } from "../runtime.ts";

function isPlayersCharacter(actor: Actor): boolean {
  const isCharacter = actor.prototypeToken.actorLink || game.users.some(({ character }) => character === actor);
  return actor.hasPlayerOwner && isCharacter;
}

/** The members of the game system's own party, or where there is none, the players' characters. */
export function partyMembers(): Actor[] {
  const system = gameSystem();
  const group = system.travel.party();
  const members = group ? system.members(group) : game.actors.filter(isPlayersCharacter);
  return members.filter((actor) => system.isCreature(actor));
}
