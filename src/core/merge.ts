import { entryOf, isSame } from "./plain-data.ts";
import { isObject } from "./rulebook/readers.ts";

type Keyed = Record<string, unknown>;

/** Hazards and effects are matched by id, since either GM may have added or deleted one. */
const isRuleList = (value: unknown): value is Keyed[] =>
  Array.isArray(value) && value.every((rule) => isObject(rule) && "id" in rule);

const byId = (rules: Keyed[]): Keyed => Object.fromEntries(rules.map((rule) => [rule.id, rule]));

/**
 * Both GMs' changes to `base`. Where they changed the same thing, `mine` stands and `clashed` is true. An object that
 * `isWhole` counts as one value.
 */
export function mergeEdits<T>(
  base: T,
  mine: T,
  theirs: T,
  isWhole?: (value: object) => boolean,
): { merged: T; clashed: boolean } {
  const isKeyed = (value: unknown): value is Keyed => isObject(value) && !isWhole?.(value);
  let clashed = false;

  function mergeKeys(before: Keyed, ours: Keyed, others: Keyed): Keyed {
    const entries = Object.keys({ ...ours, ...others }).map(
      (key) => [key, merge(entryOf(before, key), entryOf(ours, key), entryOf(others, key))] as const,
    );
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  function merge(before: unknown, ours: unknown, others: unknown): unknown {
    if (isSame(before, others) || isSame(ours, others)) return ours;
    if (isSame(before, ours)) return others;
    if (isKeyed(ours) && isKeyed(others)) return mergeKeys(isKeyed(before) ? before : {}, ours, others);
    if (isRuleList(before) && isRuleList(ours) && isRuleList(others))
      return Object.values(mergeKeys(byId(before), byId(ours), byId(others)));
    clashed = true;
    return ours;
  }

  return { merged: merge(base, mine, theirs) as T, clashed };
}
