import { groupBy } from "../../core/plain-data.ts";
import { entryOf } from "../../core/plain-data.ts";
import { CONDITIONS, VALUED_CONDITIONS } from "../../core/vocabulary.ts";
import { itemsOf, listAt } from "../generic/data.ts";
import { markName, nearest } from "../generic/statuses.ts";
import { effectItem, slugOf } from "./items.ts";
import { asPf2e, asPf2eItem, pf2e } from "./api.ts";

/** The system's conditions, by our names. */
const SLUGS: Record<string, string> = {
  ...Object.fromEntries(
    [
      ...VALUED_CONDITIONS,
      ...["blinded", "concealed", "confused", "controlled", "dazzled", "deafened", "encumbered", "fascinated"],
      ...["fatigued", "fleeing", "grabbed", "hidden", "immobilized", "invisible", "paralyzed", "petrified"],
      ...["prone", "quickened", "restrained", "unconscious", "undetected", "unnoticed"],
    ].map((slug) => [slug, slug]),
  ),
  offGuard: "off-guard",
  // Stunned only takes some actions away here.
  incapacitated: "paralyzed",
  exhaustion: "fatigued",
};

/** The system's nearest condition. Burning and bleeding have none, since persistent damage would hurt a second time. */
export const slugFor = (condition: string): string | undefined => nearest(condition, (id) => entryOf(SLUGS, id));

export const isValued = (slug: string): boolean => VALUED_CONDITIONS.some((valued) => valued === slug);

const NAMES_BY_SLUG = groupBy([...CONDITIONS, "exhaustion"], slugFor);

/** By our names. */
export function conditionImmunities(actor: Actor): string[] {
  if (!listAt(actor, "attributes.immunities").length) return [];
  return [...NAMES_BY_SLUG].flatMap(([slug, names]) => (slug && asPf2e(actor).isImmuneTo(slug) ? names : []));
}

/** The condition items on the sheet. Those that an effect grants in memory, as ours do, are not among them. */
export function storedConditions(actor: Actor, slug: string): Item[] {
  return itemsOf(actor, "condition").filter((item) => asPf2eItem(item).slug === slug);
}

/** 1 for a condition that has no value, and 0 without the condition. */
export function storedValue(actor: Actor, slug: string): number {
  return Math.max(0, ...storedConditions(actor, slug).map((item) => asPf2eItem(item).value ?? 1));
}

/** Writes only what differs. A condition that another holds in place, as unconscious holds prone, is left. */
export async function setCondition(actor: Actor, slug: string, value: number): Promise<void> {
  if (storedValue(actor, slug) === value) return;
  const loose = storedConditions(actor, slug).filter((item) => !asPf2eItem(item).isLocked);
  const ids = loose.map(({ id }) => id ?? "");
  if (!value && ids.length) await actor.deleteEmbeddedDocuments("Item", ids);
  else if (ids.length) for (const id of ids) await pf2e().ConditionManager.updateConditionValue(id, actor, value);
  else if (value && !asPf2e(actor).isImmuneTo(slug)) await asPf2e(actor).increaseCondition(slug, { value });
}

/** The effect items that stand for a status which the system has nothing like. */
const marksOf = (actor: Actor, status: string): Item[] =>
  itemsOf(actor, "effect").filter((item) => asPf2eItem(item).slug === slugOf(`mark-${status}`));

export function hasStatus(actor: Actor, status: string): boolean {
  const slug = slugFor(status);
  return slug ? asPf2e(actor).isImmuneTo(slug) || asPf2e(actor).hasCondition(slug) : marksOf(actor, status).length > 0;
}

export function statusValue(actor: Actor, status: string): number {
  const slug = slugFor(status);
  return slug ? storedValue(actor, slug) : marksOf(actor, status).length;
}

export function canSetStatus(actor: Actor, status: string): boolean {
  const slug = slugFor(status);
  return status === "dead" || (asPf2e(actor).isOfType("creature") && !(slug && asPf2e(actor).isImmuneTo(slug)));
}

/** Dead is the one status that is no condition. True leaves a higher value as it is, and a number sets it. */
export async function setStatus(actor: Actor, status: string, active: boolean | number): Promise<void> {
  const slug = slugFor(status);
  if (status === "dead") await actor.toggleStatusEffect(status, { active: !!active, overlay: true });
  else if (slug && isValued(slug) && active !== true) await setCondition(actor, slug, Number(active));
  else if (!!active === !!statusValue(actor, status)) return;
  else if (slug) await setCondition(actor, slug, Number(!!active));
  else if (!active) for (const mark of marksOf(actor, status)) await mark.delete();
  else {
    const mark = effectItem(`mark-${status}`, { name: markName(status, active), description: "", hasIcon: true }, []);
    await actor.createEmbeddedDocuments("Item", [mark as Item.CreateData]);
  }
}
