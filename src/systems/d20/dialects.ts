import { entryOf } from "../../core/plain-data.ts";
import type { Ability, AbilitySave } from "../../core/vocabulary.ts";
import type { RollRequest, RollKind } from "../../foundry/game-system.ts";
import { at, listAt, systemSetting } from "../generic/data.ts";
import { partsOf, type RollParts, type Skill } from "../../core/rolls.ts";
import { nearest } from "../generic/statuses.ts";
import { edgeOf } from "../generic/roll.ts";

/** Adds an amount to an ability score, to a kind of roll or to the fly speed. */
export type Addition = [target: string, amount: number];

interface Resistance {
  type: string;
  amount: number;
  /** Applied to what is left. */
  factor: number;
}

/** Where D35E and pf1, which share most of a schema, part ways. */
export interface Dialect {
  /** The nearest skill to each. */
  skills: Record<Skill | "climb" | "swim", string>;
  /** The field of an equipment item that says "armor", and that of a buff that says "temp". */
  equipmentKind: string;
  buffKind: string;
  /** The conditions that it has, by our names. */
  conditions: Record<string, string>;
  /** The stored path of a creature's type. */
  creatureType: string;
  /** Whether it has hooks for a rest. */
  reportsRests: boolean;
  /** Conditions that the system sets by itself as hit points fall, and does not lift as they return. */
  wounds: string[];
  scalesCarry: boolean;
  /** Whether a creature hurt by a fall lands prone. */
  landsProne: boolean;
  changes(additions: Addition[], totals: { speed: number; speedFeet?: number; carry: number }): unknown[];
  hasCondition(actor: Actor, id: string): boolean;
  /** Present where conditions are plain data, and so can go in one write with other changes. */
  conditionPath?: string;
  resistances(actor: Actor): Resistance[];
  lethalHp(constitution: number): number;
  /** False under a variant rule that replaces them. */
  usesHitPoints(actor: Actor): boolean;
  /** The stored number that healing raises. */
  storedHp: string;
  /** The system's own roll, unposted: null if it was called off, undefined if the system offers none. */
  roll?(actor: Actor, roll: OwnRoll, request: RollRequest): Promise<Roll | null | undefined>;
}

const SKILLS = {
  animalHandling: "han",
  arcana: "kar",
  athletics: "clm",
  deception: "blf",
  history: "khi",
  insight: "sen",
  intimidation: "int",
  medicine: "hea",
  nature: "kna",
  performance: "prf",
  persuasion: "dip",
  religion: "kre",
  sleightOfHand: "slt",
  survival: "sur",
  climb: "clm",
  swim: "swm",
};

const named = (ids: string): Record<string, string> => Object.fromEntries(ids.split(" ").map((id) => [id, id]));

const CONDITIONS = {
  ...named("dazzled dead entangled exhausted fatigued grappled pinned prone shaken sickened stunned"),
  blinded: "blind",
  deafened: "deaf",
};

const FORTITUDE = { id: "fort", ability: "con" } as const;
const WILL = { id: "will", ability: "wis" } as const;

/** The save that stands for each ability's, and the score that moves it. */
const D20_SAVES: Record<AbilitySave, { id: string; ability: Ability }> = {
  strength: FORTITUDE,
  dexterity: { id: "ref", ability: "dex" },
  constitution: FORTITUDE,
  intelligence: WILL,
  wisdom: WILL,
  charisma: WILL,
};

/** A roll as the system knows it, with the ability that moves it. */
export interface OwnRoll extends RollParts {
  id: string;
}

export function ownRoll({ skills }: Dialect, test: Exclude<RollKind, "pilot">): OwnRoll {
  if (test === "climb" || test === "swim") return { kind: "skill", id: skills[test], ability: "str" };
  const { kind, ability } = partsOf(test === "lift" ? "str.check" : test);
  return { kind, ability, id: entryOf(skills, test) ?? ability, ...entryOf(D20_SAVES, test) };
}

/** The targets of the changes that reach a roll, its own last. */
export function targetsOf({ kind, id, ability }: OwnRoll): string[] {
  if (kind === "save") return [id];
  return kind === "check" ? ["allChecks", `${id}Checks`] : ["skills", `${ability}Skills`, `skill.${id}`];
}

/** The system's nearest condition. Undefined for one that it has nothing like. */
export function statusIn({ conditions }: Dialect, status: string): string | undefined {
  return nearest(status, (id) => entryOf(conditions, id));
}

const D35E_CATEGORIES: [category: string, targets: RegExp][] = [
  ["attack", /attack$/],
  ["speed", /speed/i],
  ["savingThrows", /^(fort|ref|will)$/],
  ["skills", /skills$/i],
  ["skill", /^skill\./],
  ["abilityChecks", /Checks$/],
  ["ac", /^ac$/],
  ["misc", /^init$/],
];

const categoryOf = (target: string): string =>
  D35E_CATEGORIES.find(([, targets]) => targets.test(target))?.[0] ?? "ability";

export const D35E: Dialect = {
  skills: { ...SKILLS, acrobatics: "tmb", investigation: "src", perception: "spt", stealth: "hid" },
  creatureType: "attributes.creatureType",
  reportsRests: false,
  equipmentKind: "equipmentType",
  buffKind: "buffType",
  // Helpless and paralyzed erase drain, and the system follows unconscious with helpless. So those three are only marked.
  conditions: CONDITIONS,
  wounds: ["dying", "unconscious", "helpless", "dead"],
  scalesCarry: false,
  landsProne: false,
  // Speed factors add up here, and a sum of 0 means full speed.
  changes: (additions, { speed, speedFeet }) =>
    [
      ...additions,
      ...(speedFeet ? [["allSpeeds", speedFeet] as Addition] : []),
      ...(speed === 1 ? [] : [["speedMult", Math.max(speed, 0.0001)] as Addition]),
    ].map(([target, amount]) => [String(amount), categoryOf(target), target, "untyped"]),
  hasCondition: (actor, id) => !!at(actor, `attributes.conditions.${id}`),
  conditionPath: "attributes.conditions",
  resistances: (actor) =>
    listAt(actor, "combinedResistances").map(({ uid, value, immunity, vulnerable, half }) => ({
      type: String(uid).replace("energy-", ""),
      amount: vulnerable ? 0 : Number(value) || 0,
      factor: immunity ? 0 : vulnerable ? 1.5 : half ? 0.5 : 1,
    })),
  lethalHp: () => -10,
  usesHitPoints: () => true,
  storedHp: "attributes.hp.value",
};

type Pf1Roll = ((id: string, options: object) => Promise<{ rolls: string[] } | undefined>) | undefined;

const PF1_METHODS = { save: "rollSavingThrow", check: "rollAbilityTest", skill: "rollSkill" };

export const PF1: Dialect = {
  skills: { ...SKILLS, acrobatics: "acr", investigation: "per", perception: "per", stealth: "ste" },
  creatureType: "traits.type",
  reportsRests: true,
  equipmentKind: "subType",
  buffKind: "subType",
  conditions: {
    ...CONDITIONS,
    ...named("confused cowering dazed frightened helpless incorporeal invisible nauseated panicked paralyzed"),
    ...named("staggered unconscious"),
    bleeding: "bleed",
  },
  wounds: [],
  scalesCarry: true,
  landsProne: true,
  changes(additions, { speed, speedFeet = 0, carry }) {
    const added = [...additions, ...(carry === 1 ? [] : [["carryMult", carry - 1]])];
    const modes = speed === 1 && !speedFeet ? [] : ["land", "fly", "swim", "climb", "burrow"];
    // A speed that it lacks stays at 0.
    const withFeet = (own: string): string => (speedFeet ? `max(0, ${own} + min(1, ${own}) * (${speedFeet}))` : own);
    return [
      ...added.map(([target, amount]) => ({ target, formula: String(amount), operator: "add", priority: 0 })),
      // There is no speed factor, so each speed is set anew once every other change has had its say.
      ...modes.map((mode) => ({
        target: `${mode}Speed`,
        formula: `floor(${withFeet(`@attributes.speed.${mode}.total`)} * ${speed})`,
        operator: "set",
        priority: -100,
      })),
    ].map((change) => ({ ...change, _id: foundry.utils.randomID(8), type: "untyped" }));
  },
  hasCondition: (actor, id) => actor.statuses.has(id),
  resistances: (actor) =>
    listAt<{ amount: number; types?: string[] }>(actor, "traits.eres.value").flatMap(({ amount, types = [] }) =>
      types.filter(Boolean).map((type) => ({ type, amount: Number(amount) || 0, factor: 1 })),
    ),
  lethalHp: (constitution) => -Math.max(constitution, 1),
  usesHitPoints: (actor) =>
    !at(systemSetting("healthConfig"), `variants.${(actor.type as string) === "npc" ? "npc" : "pc"}.useWoundsAndVigor`),
  storedHp: "attributes.hp.offset",
  async roll(actor, { kind, id }, request) {
    const own = (actor as unknown as Record<string, Pf1Roll>)[PF1_METHODS[kind]];
    if (!own) return undefined;
    const bonus = String(request.bonus + edgeOf(request) || "");
    const options = { skipDialog: !request.interactive, chatMessage: false, bonus, hwOwn: true };
    const json = (await own.call(actor, id, options))?.rolls[0];
    return json ? (Roll.fromJSON(json) as Roll) : null;
  },
};
