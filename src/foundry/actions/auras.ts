import * as v from "valibot";
import { parseEnvironment, parseInput } from "../../core/environment.ts";
import { type Aura, auraFlag, auraSchema } from "../storage/auras.ts";
import { storedFault, writeTo } from "../storage/flags.ts";
import { checkedEnvironment } from "../storage/places.ts";
import { refusal } from "../text.ts";
import { loadDocument } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { applyEdit, checkedForGm } from "../writer/edits.ts";

type Bearer = TokenDocument | Item;

function demandBearer(bearer: unknown): Bearer {
  if (bearer instanceof TokenDocument || bearer instanceof Item) return bearer;
  throw refusal("HOSTILE.aura.notABearer");
}

function parseAura(input: unknown): Aura {
  const aura = parseInput(auraSchema, input);
  return { ...aura, environment: parseEnvironment(aura.environment) };
}

/** With no `before`, it replaces whatever is there. */
const command = defineCommand(
  "setAura",
  v.object({ uuid: v.string(), before: v.nullish(auraSchema), after: v.nullable(auraSchema) }),
  {
    async run({ uuid, before, after }) {
      const bearer = demandBearer(await loadDocument(uuid));
      const opened = auraFlag.open(bearer);
      if (opened.state === "newer") throw storedFault(opened, () => bearer.name);
      const stored = opened.state === "good" ? opened.value : null;
      const aura = before === undefined ? after : applyEdit({ before, after }, stored, bearer.name);
      const checked = aura && { ...aura, environment: checkedEnvironment(aura.environment, stored?.environment) };
      if (checked || opened.state !== "absent") await writeTo(bearer, auraFlag.update(checked));
    },
  },
);

/** Replaces the aura of a token or an item, a damaged one too. One from a newer version is kept. */
export async function setAura(bearer: Bearer, aura: Aura | null): Promise<void> {
  await command.send(
    checkedForGm(() => ({ uuid: demandBearer(bearer).uuid, after: aura === null ? null : parseAura(aura) })),
  );
}

/** Stores how this aura differs from the one that this client has, and keeps what another GM has just changed in it. */
export async function editAura(bearer: Bearer, aura: Aura): Promise<void> {
  const after = checkedForGm(() => parseAura(aura));
  await command.send({ uuid: bearer.uuid, before: auraFlag.read(bearer) ?? null, after });
}
