import * as v from "valibot";
import { type ProvisionKind, PROVISIONS, type Share, SHARES } from "../../core/travel.ts";

// Amounts are in seconds: how long they would keep a Medium creature going.

/** An item that holds food or drink. */
export interface Provision {
  item: string;
  name: string;
  kind: ProvisionKind;
  /** The creature that carries it. Undefined if it is the group's. */
  owner?: string;
  /** Infinite for one that never runs out. */
  seconds: number;
}

/** What a creature needs in a day. A kind that is left out is not being tracked. */
export type Needs = { creature: string } & Partial<Record<ProvisionKind, number>>;

export const mealSchema = v.object({
  item: v.string(),
  name: v.string(),
  kind: v.picklist(PROVISIONS),
  seconds: v.number(),
});

/** What one creature took from one item. */
export type Meal = v.InferOutput<typeof mealSchema>;

export const servingSchema = v.object({
  creature: v.string(),
  meals: v.array(mealSchema),
  food: v.optional(v.picklist(SHARES)),
  drink: v.optional(v.picklist(SHARES)),
});
export type Serving = v.InferOutput<typeof servingSchema>;

function shareOf(had: number, need: number): Share {
  if (had >= need) return "full";
  if (had >= need / 2) return "half";
  return had > 0 ? "short" : "none";
}

/** One that never runs out comes first, and then the emptiest. */
const turnOf = ({ seconds }: Provision): number => (seconds === Infinity ? -1 : seconds);

/** Shares out one day's food and drink. Everyone uses their own, then the group's, and only then a companion's. */
export function serve(needs: Needs[], provisions: Provision[]): Serving[] {
  const stock = provisions.map((provision) => ({ ...provision })).sort((a, b) => turnOf(a) - turnOf(b));
  const diners = needs.map((need) => ({ need, meals: [] as Meal[], had: { food: 0, drink: 0 } }));
  const rounds: ((owner: string | undefined, creature: string) => boolean)[] = [
    (owner, creature) => owner === creature,
    (owner) => !owner,
    () => true,
  ];
  for (const mayTake of rounds)
    for (const { need, meals, had } of diners)
      for (const provision of stock.filter(({ owner }) => mayTake(owner, need.creature))) {
        const { item, name, kind } = provision;
        const seconds = Math.min(provision.seconds, (need[kind] ?? 0) - had[kind]);
        if (seconds <= 0) continue;
        provision.seconds -= seconds;
        had[kind] += seconds;
        meals.push({ item, name, kind, seconds });
      }
  return diners.map(({ need, meals, had }) => {
    const shares = PROVISIONS.flatMap((kind) =>
      need[kind] === undefined ? [] : [[kind, shareOf(had[kind], need[kind])] as const],
    );
    return { creature: need.creature, meals, ...Object.fromEntries(shares) };
  });
}

/** The whole days for which nobody would go short of this kind. Infinite if nobody needs any. */
export function daysLeft(needs: Needs[], provisions: Provision[], kind: ProvisionKind): number {
  const daily = needs.reduce((sum, need) => sum + (need[kind] ?? 0), 0);
  const stock = provisions.reduce((sum, provision) => sum + (provision.kind === kind ? provision.seconds : 0), 0);
  return daily ? Math.floor(stock / daily) : Infinity;
}

/** How much these meals took from each item. */
export function totalsByItem(meals: Meal[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { item, seconds } of meals) totals.set(item, (totals.get(item) ?? 0) + seconds);
  return totals;
}
