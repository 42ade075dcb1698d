const troopOf = (token: TokenDocument): unknown => foundry.utils.getProperty(token.flags, `${game.system.id}.troop.id`);

/**
 * A troop is one creature on several unlinked tokens, and the system copies hit points between them. Its first segment
 * stands for it, as in the combat tracker. Undefined for that segment, and for any other actor.
 */
export function firstSegmentOf({ token }: Actor): Actor | undefined {
  const troop = token && troopOf(token);
  const first = troop ? token.parent?.tokens.find((other) => troopOf(other) === troop) : undefined;
  return (first !== token && first?.actor) || undefined;
}
