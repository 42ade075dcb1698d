import * as v from "valibot";
import { withExemption } from "../../engine/profile.ts";
import { MODULE_ID } from "../module-id.ts";
import { writeTo } from "../storage/flags.ts";
import { profileFlag } from "../storage/profiles.ts";
import { refusal } from "../text.ts";
import { loadDocument } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";

/** An empty `scores` would say that the creature has none. */
function withoutEmpties(_key: string, value: unknown): unknown {
  return JSON.stringify(value) === "{}" ? undefined : value;
}

/** Sets one field by its path in the profile, and leaves the rest. Call it inside a job of the writer's. */
export async function writeProfileField(actor: Actor, path: string, value: unknown, user: User): Promise<void> {
  const profile = structuredClone(profileFlag.demand(actor) ?? {});
  // A rulebook's trait or hazard has a dot of its own.
  const [group, ...rest] = path.split(".");
  const name = rest.join(".");
  if (group === "exempt") {
    if (!user.isGM) throw refusal("HOSTILE.problem.gmOnly");
    const exempt = withExemption(profile, name, !!value);
    profile.exempt = exempt.length ? exempt : undefined;
  } else if (group === "traits") profile.traits = { ...profile.traits, [name]: value as boolean | undefined };
  else foundry.utils.setProperty(profile, path, value);
  const data = profileFlag.update(JSON.parse(JSON.stringify(profile, withoutEmpties) ?? "{}"));
  await writeTo(actor, data, { [MODULE_ID]: { askedBy: user.id } });
}

const fieldEditSchema = v.object({
  actor: v.string(),
  path: v.pipe(
    v.string(),
    v.check((path) => !path.split(".").some((name) => name in Object.prototype)),
  ),
  value: v.optional(v.unknown()),
});

type FieldEdit = (actor: Actor, path: string, value: unknown) => Promise<void>;

/** A command by which an owner sets one field of a creature's window. Undefined goes back to the sheet. */
export function defineFieldEdit(name: string, write: typeof writeProfileField): FieldEdit {
  const command = defineCommand(name, fieldEditSchema, {
    owner: ({ actor }) => actor,
    worksWithoutGm: true,
    async run({ actor: uuid, path, value }, user) {
      const actor = await loadDocument(uuid);
      if (!(actor instanceof Actor)) throw refusal("HOSTILE.problem.gone");
      await write(actor, path, value, user);
    },
  });
  return ({ uuid }, path, value) => command.send({ actor: uuid, path, value });
}

export const setProfileField = defineFieldEdit("setProfileField", writeProfileField);
