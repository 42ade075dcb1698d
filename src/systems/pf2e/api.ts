// The parts of Pathfinder 2e that we use. Starfinder 2e is built from the same source, and has the same names.

/** A list of statements about a roll or a creature. */
export interface Predicate {
  test(options: Set<string>): boolean;
}

export interface Statistic {
  mod: number;
  check: { type: string; domains: string[]; createRollOptions(more: { extraRollOptions: string[] }): Set<string> };
  withRollOptions(more: { extraRollOptions: string[] }): Statistic;
  roll(parameters: object): Promise<Roll | null>;
}

/** A number of degrees, or the outcome that it leads to. */
export interface DegreeAdjustment {
  label: string;
  amount: number | string;
}

/** What rule elements have left for rolls to pick up, by domain. */
export interface Synthetics {
  degreeOfSuccessAdjustments: Record<
    string,
    { adjustments: Record<string, DegreeAdjustment>; predicate?: Predicate }[]
  >;
  rollTwice: Record<string, { keep: "higher" | "lower"; predicate?: Predicate }[]>;
  rollSubstitutions: Record<string, { label: string; required: boolean; predicate?: Predicate }[]>;
}

export interface ItemPf2e {
  slug: string | null;
  /** A condition's. */
  value?: number | null;
  /** A condition that another item holds in place. */
  isLocked?: boolean;
  /** Only physical items have these two. Null is an item that is never invested. */
  isEquipped?: boolean;
  isInvested?: boolean | null;
  isExpired?: boolean;
}

interface ActorPf2e {
  size: string;
  hardness: number;
  isDead: boolean;
  modeOfBeing: "living" | "undead" | "construct";
  wornArmor: (Item & { category: string }) | null;
  members?: Actor[];
  saves?: Record<string, Statistic | undefined>;
  skills?: Record<string, Statistic | undefined>;
  perception?: Statistic;
  synthetics: Synthetics;
  inventory: { bulk: { encumberedAfter: number; max: number } };
  isOfType(...types: string[]): boolean;
  isImmuneTo(condition: string): boolean;
  isAffectedBy(damageType: string): boolean;
  getSelfRollOptions(): string[];
  hasCondition(...slugs: string[]): boolean;
  increaseCondition(slug: string, options?: { value: number }): Promise<unknown>;
  clone(changes: object, context: { keepId: boolean }): Actor;
}

interface GamePf2e {
  ConditionManager: {
    conditions: Map<string, { uuid: string }>;
    updateConditionValue(id: string, actor: Actor, value: number): Promise<void>;
  };
  Modifier: new (data: { slug: string; label: string; modifier: number; type: string }) => object;
  settings: { iwr: boolean; variants: { stamina: boolean } };
  system: { sluggify(text: string): string };
}

export const asPf2e = (actor: Actor): ActorPf2e => actor as unknown as ActorPf2e;

export const asPf2eItem = (item: Item): ItemPf2e => item as unknown as ItemPf2e;

export const pf2e = (): GamePf2e => (game as unknown as { pf2e: GamePf2e }).pf2e;

export const isDamageType = (type: string): boolean =>
  Object.hasOwn((CONFIG as unknown as { PF2E: { damageTypes: object } }).PF2E.damageTypes, type);
