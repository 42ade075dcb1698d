import type { Look } from "../generic/look.ts";
import { ICON } from "../generic/statuses.ts";
import { pf2e } from "./api.ts";

/** The system counts one modifier of each slug, so ours must differ. */
export const slugOf = (name: string): string => pf2e().system.sluggify(`hostile-worlds-${name.replace(/\W/g, "-")}`);

/** The data of an effect item that lasts until it is deleted. The system refuses Active Effects. */
export function effectItem(id: string, { name, description, hasIcon }: Look, rules: object[]): object {
  const duration = { value: -1, unit: "unlimited", expiry: null, sustained: false };
  const tokenIcon = { show: hasIcon || rules.length > 0 };
  const system = { slug: slugOf(id), description: { value: description }, rules, duration, tokenIcon };
  return { name, type: "effect", img: ICON, system };
}
