import * as v from "valibot";
import { abilityChangesSchema, fieldValuesSchema } from "./ailment.ts";
import type { Gate } from "./gate.ts";
import { messageSchema } from "./message.ts";
import { momentumSchema } from "./momentum.ts";
import { amountSchema, type Distance, type FieldRef, type Time } from "./values.ts";
import { ABILITIES, type Ability, type Status, STATUSES } from "./vocabulary.ts";

// The shapes of outcomes. Each has its definition in `outcomes/`, and does not compile without one.

/** With `afterPasses` it happens only that time. With `inARow`, a failed save starts the count again. */
export interface Counted {
  afterPasses?: number;
  inARow?: boolean;
}

/** Each outcome as a rulebook writes it, by the key that names it. */
export interface WrittenOutcomes {
  /** `replacedBy` names the field of the environment that holds the GM's own dice for it. */
  damage: {
    damage: string | FieldRef;
    type: string;
    half?: boolean;
    double?: boolean;
    nonlethal?: boolean;
    grows?: boolean;
    replacedBy?: "exposureDice" | "saveDice";
  };
  exhaustion: { exhaustion: number; onlyFirst?: boolean };
  status: { status: Status; value?: number; lasts?: Time };
  ailment: { ailment: string; levels?: number; lasts?: Time } & Counted;
  cure: { cure: string } & Counted;
  abilityDamage: { abilityDamage: string | FieldRef; ability: Ability };
  push: { push: Distance };
  fall: { fall: Distance };
  stop: { stop: boolean };
  note: { note: string };
  dropToZero: { dropToZero: boolean };
  death: { death: boolean };
}

export const damageSchema = v.object({ formula: v.string(), type: v.string() });

/** The pull of a breach, and the point on the map where it ends. */
export const pullSchema = v.object({
  momentum: momentumSchema,
  to: v.optional(v.object({ x: v.number(), y: v.number() })),
});
export type Pull = v.InferOutput<typeof pullSchema>;

const flag = v.optional(v.boolean());
const named = { id: v.string(), name: v.optional(messageSchema) };

const conditionSchema = v.object({
  gates: v.array(v.custom<Gate>((gate) => v.is(v.object({}), gate))),
  words: messageSchema,
});

const kind = <Kind extends string, Entries extends v.ObjectEntries>(
  name: Kind,
  entries: Entries,
): v.ObjectSchema<
  Entries & { kind: v.LiteralSchema<Kind, undefined>; if: v.OptionalSchema<typeof conditionSchema, undefined> },
  undefined
> => v.object({ ...entries, kind: v.literal(name), if: v.optional(conditionSchema) });

export const outcomeSchema = v.variant("kind", [
  kind("damage", {
    ...damageSchema.entries,
    /** Multiplies the total, which is then rounded down. */
    scale: v.optional(v.number()),
    /** Straight off hit points, past resistances and temporary hit points. */
    direct: flag,
    proneIfHurt: flag,
    /** It comes from a fall, which a game system may let some creatures soften. */
    isFall: flag,
    /** Where the game system counts such damage, and until it knocks the creature out. */
    nonlethal: flag,
    /** The ailment that nonlethal damage brings on, with fatigue. The points taken go to `afflict`. */
    afflicts: v.optional(v.string()),
    /** The second check deals twice the dice, the third three times, and so on. */
    grows: flag,
  }),
  /** One level, if none are given. With `onlyFirst` it is fatigue: nothing to one who has a level already. */
  kind("exhaustion", { levels: v.optional(v.number()), onlyFirst: flag }),
  kind("prone", {}),
  kind("status", { status: v.picklist(STATUSES), value: v.optional(v.number()), lasts: v.optional(amountSchema) }),
  /** A line on the card, for the table to act on. */
  kind("note", { text: v.string() }),
  /** With `dying` it goes on to −1, where the game system counts below 0. */
  kind("dropToZero", { dying: flag }),
  kind("death", {}),
  /** Starts or worsens an ailment. `formulas` are rolled, and their totals go to `afflict`. */
  kind("afflict", {
    ...named,
    formulas: v.optional(v.array(v.string())),
    abilities: v.optional(abilityChangesSchema),
    /** It brings a first level of exhaustion, which ends with it. */
    fatigues: flag,
    levels: v.optional(v.number()),
    lasts: v.optional(amountSchema),
    /** Dice for the time that each level takes to end. They are rolled as it is caught. */
    recovery: v.optional(amountSchema),
    fields: v.optional(fieldValuesSchema),
  }),
  /** Takes levels off an ailment, or all if none are given. */
  kind("ease", { ...named, levels: v.optional(v.number()), afterPasses: v.optional(v.number()), inARow: flag }),
  /** Forgets the passes that this hazard has counted towards easing an ailment. */
  kind("resetPasses", named),
  kind("abilityDamage", { formula: v.string(), ability: v.picklist(ABILITIES) }),
  /** Sets the hazard's clock to an onset that is rolled. */
  kind("onset", { time: amountSchema }),
  kind("push", { feet: amountSchema, directionDegrees: v.number() }),
  kind("pull", pullSchema.entries),
  kind("fall", { feet: amountSchema }),
  /** Ends the move that set the hazard off. */
  kind("stop", {}),
  /** Calls at once for the hazard of this id among the hazard's `followUps`. */
  kind("followUp", { id: v.string() }),
  /** A button on the card, for something that the rules leave to a person. */
  kind("offer", { offer: v.picklist(["death", "extraAction"]) }),
]);

/** An outcome as the engine plays it, with the place and the creature worked in. */
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type OutcomeOf<Kind extends Outcome["kind"]> = Extract<Outcome, { kind: Kind }>;
