/** Foundry throws for the actor of a token that has since been linked, even when it is not strict. */
export function documentAt(uuid: string): unknown {
  try {
    return fromUuidSync(uuid as `Actor.${string}`);
  } catch {
    return null;
  }
}

export function actorAt(uuid: string): Actor | null {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : null;
}

export function tokenAt(uuid: string): TokenDocument | null {
  const found = documentAt(uuid);
  return found instanceof TokenDocument ? found : null;
}

/** As `documentAt`, but it also fetches a document in a compendium. */
export async function loadDocument(uuid: string): Promise<unknown> {
  return uuid.startsWith("Compendium.") ? fromUuid(uuid as `Actor.${string}`) : documentAt(uuid);
}
