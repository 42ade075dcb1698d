import { setProfileField } from "../../foundry/actions/profiles.ts";
import { refusal } from "../../foundry/text.ts";

const LARGEST = 9999;

export function checkTyped(value: unknown, least = 0): void {
  if (typeof value === "number" && (!Number.isInteger(value) || value < least || value > LARGEST)) {
    throw refusal("HOSTILE.creature.badNumber", { least, most: LARGEST });
  }
}

/** Sets one field by its path in the profile, leaving the rest as stored. Undefined goes back to the sheet. */
export async function editProfile(actor: Actor, path: string, value: unknown): Promise<void> {
  checkTyped(value, path.endsWith("Bonus") ? -LARGEST : 0);
  await setProfileField(actor, path, value);
}
