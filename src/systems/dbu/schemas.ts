import type { Power } from "../../core/creature.ts";
import type { Attribute } from "../../core/vocabulary.ts";
import { at, type Holder, itemsOf, listAt, numberAt } from "../generic/data.ts";

export type SheetRow = Record<string, unknown>;

/** Where one Dragon Ball Universe system keeps things, under `system`. */
export interface Schema {
  numbers: Record<"level" | "baseTier" | "tier" | "force" | "magic", string>;
  states: { fullPower?: string; exceed?: string };
  size?: string;
  life: string;
  ki: string;
  /** The Ki that may be spent in a round, and which way spending moves it. */
  capacity: [path: string, sign: 1 | -1];
  actions?: string;
  /** The active ones. Null if the sheet does not say what they require. */
  transformations(actor: Actor): Power["transformations"] | null;
  weights: { type: string; worn: string; category: string; craftsmanship: string };
  /** Whether `conditions` is a list of `{ id, active }`, or a map of stacks. */
  listsConditions?: boolean;
  /** The system's own list of modifiers, the field that names a row, and what a row can change. */
  rows: string;
  label: string;
  targets: Record<"combatRolls" | "racialLifeModifier" | Attribute, string>;
  /** `index` counts our rows. */
  row(target: string, amount: number, index: number): SheetRow;
}

const firstNumber = (text: unknown): number => Number(/\d+/.exec(String(text))?.[0] ?? 0);

const activeForms = (actor: Actor): Holder[] => itemsOf(actor, "transformation").filter((item) => at(item, "active"));

const SCORES = { force: "attributes.fo.score", magic: "attributes.ma.score" };

export const DBU_SCHEMAS: Record<string, Schema> = {
  "DBU-MRR-OLD": {
    numbers: { level: "level", baseTier: "baseTier", tier: "tier", ...SCORES },
    states: { exceed: "transformationCustomization.limitShattering.exceedActive" },
    size: "baseSize",
    life: "lifePoints",
    ki: "kiPool.value",
    capacity: ["status.capacitySpent", 1],
    transformations: (actor) =>
      listAt(actor, "transformations")
        .filter(({ active }) => active)
        .map((form) => {
          const scaling = listAt<string>({ system: form }, "aspects").find((aspect) => /^scaling/i.test(aspect));
          return {
            requirement: firstNumber(form.tierRequirement),
            surpass: Number(form.powerImprovement === "surpass"),
            scaling: scaling ? firstNumber(scaling) || 1 : 0,
          };
        }),
    weights: { type: "equipment", worn: "worn", category: "apparelCategory", craftsmanship: "craftsmanshipGrade" },
    listsConditions: true,
    rows: "customBuffs",
    label: "name",
    targets: {
      combatRolls: "Combat Rolls",
      racialLifeModifier: "Racial Life Modifier",
      agility: "AG Score",
      force: "FO Score",
      tenacity: "TE Score",
      magic: "MA Score",
    },
    // The sheet numbers its own rows from 1.
    row: (effect, flat, index) => ({ id: 900_001 + index, effect, flat, bT: 0, T: 0 }),
  },
  "dbu-rpg": {
    numbers: { level: "pl", baseTier: "top.base", tier: "top.current", ...SCORES },
    states: { fullPower: "states.fullPower", exceed: "states.exceed" },
    size: "details.size",
    life: "life",
    ki: "ki.value",
    capacity: ["capacity.value", -1],
    actions: "combat.actions",
    transformations: (actor) =>
      activeForms(actor)
        .filter((form) => at(form, "transType") !== "awakening")
        .map((form) => {
          const scaling = listAt(form, "aspects").find(({ key }) => key === "scaling");
          return { requirement: numberAt(form, "topReq") ?? 0, scaling: scaling ? firstNumber(scaling.level) || 1 : 0 };
        }),
    weights: { type: "apparel", worn: "isActive", category: "category", craftsmanship: "craftsmanship" },
    rows: "customModifiers",
    label: "label",
    targets: {
      combatRolls: "combat",
      racialLifeModifier: "rlm",
      agility: "score.ag",
      force: "score.fo",
      tenacity: "score.te",
      magic: "score.ma",
    },
    row: (target, amount) => ({ target, value: String(amount), condition: "" }),
  },
  "dbu-ttrpg": {
    numbers: {
      level: "powerLevel",
      baseTier: "baseTierOfPower",
      tier: "tierOfPower",
      force: "attributes.force.score",
      magic: "attributes.magic.score",
    },
    states: {},
    life: "life",
    ki: "ki.value",
    capacity: ["capacity.spent", 1],
    transformations: (actor) => (activeForms(actor).length ? null : []),
    weights: { type: "gear", worn: "equipped", category: "crafted.category", craftsmanship: "crafted.grade" },
    rows: "customBuffs",
    label: "name",
    targets: {
      combatRolls: "combatRolls",
      racialLifeModifier: "racialLifeModifier",
      agility: "agility.score",
      force: "force.score",
      tenacity: "tenacity.score",
      magic: "magic.score",
    },
    row: (effect, flat) => ({ id: `hostile-worlds-${effect}`, effect, flat, perBase: 0, perTier: 0 }),
  },
};
