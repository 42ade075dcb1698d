import * as v from "valibot";
import { mapAbilities } from "../ailment.ts";
import type { Creature } from "../creature.ts";
import { describeAbilities, describeModifiers } from "../describe.ts";
import { asFeet, asSigned, type Message, verbatim } from "../message.ts";
import { listOf } from "../plain-data.ts";
import { ROLL_GROUPS, ROLL_NAMES, type RollChange, type RollName, rollNamed } from "../rolls.ts";
import { BLOCKS, type StandingEffect } from "../standing-effect.ts";
import { ABILITIES, CONDITIONS } from "../vocabulary.ts";
import type { EffectParts, WrittenCondition } from "./format.ts";
import { amount, maybe, type Param, sentence, tick } from "./params.ts";
import { choice, isObject, list, number, object, oneOrMore, withAny, wholeNumber } from "./readers.ts";

const MOST_ROLL_CHANGES = 20;

/** How one key of an effect or an ailment is read, shown in the form, and put on a creature. */
interface EffectPart<Value> {
  param: Param<Value>;
  /** What the form starts with. */
  fresh: Value;
  /** What `effect` gains from this key, that many `times` over. */
  add(value: Value, effect: Partial<StandingEffect>, times: number, creature: Creature): Partial<StandingEffect>;
}

const status = choice(CONDITIONS);
const valued = object({ status, value: v.optional(wholeNumber(1, 20)) });
const condition = v.lazy((input): v.GenericSchema<unknown, WrittenCondition> => (isObject(input) ? valued : status));

const rollChange = withAny<RollChange>(
  object({
    on: choice([...ROLL_GROUPS, ...ROLL_NAMES]),
    bonus: v.optional(wholeNumber(-100, 100)),
    mode: v.optional(choice(["advantage", "disadvantage"] as const)),
  }),
  ["bonus", "mode"],
);

const union = <T>(first: T[] = [], second: T[]): T[] => [...new Set([...first, ...second])];

export const EFFECT_PARTS: { [Key in keyof Required<EffectParts>]: EffectPart<Required<EffectParts>[Key]> } = {
  condition: {
    param: { control: { type: "conditions" }, read: () => oneOrMore(condition) },
    fresh: "poisoned",
    add(written, { conditions, conditionValues }, times, { conditionImmunities = [] }) {
      const given = listOf(written)
        .map((each) => (typeof each === "string" ? { status: each } : each))
        .filter(({ status }) => !conditionImmunities.includes(status));
      const values = given.flatMap(({ status, value }) => (value ? [[status, value * times]] : []));
      const statuses = given.map(({ status }) => status);
      return {
        ...(given.length && { conditions: union(conditions, statuses) }),
        ...(values.length && { conditionValues: { ...conditionValues, ...Object.fromEntries(values) } }),
      };
    },
  },
  speed: {
    param: { control: { type: "text", example: "50%", unit: "factor" }, read: () => number(0, 10) },
    fresh: 0.5,
    add: (factor, { speed = 1 }, times) =>
      factor === 1 ? {} : { speed: Number((speed * factor ** times).toFixed(6)) },
  },
  speedFeet: {
    param: { ...amount(-1000, 1000), control: { type: "text", example: "-10", unit: "feet" } },
    fresh: -10,
    add: (feet, { speedFeet = 0 }, times) => ({ speedFeet: speedFeet + feet * times }),
  },
  abilities: {
    param: {
      control: { type: "abilities" },
      read: () => object(v.entriesFromList(ABILITIES, v.optional(wholeNumber(-30, 30)))),
    },
    fresh: { str: -1 },
    add: (changes, { abilities }, times) => ({
      abilities: mapAbilities((ability) => (abilities?.[ability] ?? 0) + (changes[ability] ?? 0) * times),
    }),
  },
  rolls: {
    param: { control: { type: "rolls" }, read: () => list(rollChange, MOST_ROLL_CHANGES) },
    fresh: [{ on: "attack", mode: "disadvantage" }],
    add(changes, { rolls = [] }, times) {
      const more = changes.map((change) => (change.bonus ? { ...change, bonus: change.bonus * times } : change));
      return more.length ? { rolls: [...rolls, ...more] } : {};
    },
  },
  blocks: {
    param: {
      control: { type: "choice", choices: BLOCKS, words: "HOSTILE.blocks.", several: true },
      read: () => oneOrMore(choice(BLOCKS)),
    },
    fresh: ["restHealing"],
    add: (blocked, { blocks }) => ({ blocks: union(blocks, listOf(blocked)) }),
  },
  unbreathable: { param: tick, fresh: true, add: (unbreathable) => (unbreathable ? { unbreathable } : {}) },
  reminder: { param: sentence, fresh: "", add: (reminder) => ({ reminder }) },
};

export const EFFECT_KEYS = Object.keys(EFFECT_PARTS) as (keyof EffectParts)[];

export const EFFECT_PARAMS = Object.fromEntries(
  EFFECT_KEYS.map((key) => [key, maybe<unknown>(EFFECT_PARTS[key].param)]),
) as { [Key in keyof Required<EffectParts>]: Param<EffectParts[Key]> };

/** The effect with all that these keys add to it. */
export function withParts<Effect extends Partial<StandingEffect>>(
  effect: Effect,
  parts: EffectParts = {},
  creature: Creature = {},
  times = 1,
): Effect {
  return EFFECT_KEYS.reduce((sum, key) => {
    const part: EffectPart<unknown> = EFFECT_PARTS[key];
    return parts[key] === undefined ? sum : { ...sum, ...part.add(parts[key], sum, times, creature) };
  }, effect);
}

function describeRoll({ on, bonus, mode }: RollChange): Message[] {
  const isGroup = ROLL_GROUPS.some((group) => group === on);
  const rolls = { key: isGroup ? `HOSTILE.rollGroup.${on}` : `HOSTILE.roll.${rollNamed(on as RollName)}` };
  return [
    ...(bonus ? [{ key: "HOSTILE.rollChange.bonus", data: { rolls, amount: asSigned(bonus) } }] : []),
    ...(mode ? [{ key: `HOSTILE.rollChange.${mode}`, data: { rolls } }] : []),
  ];
}

type EffectKey = Exclude<keyof StandingEffect, "id" | "name">;
type PartWords = {
  [Key in EffectKey]: (value: Required<StandingEffect>[Key], effect: Partial<StandingEffect>) => Message[];
};

const unsaid = (): Message[] => [];

/** The words for each part of an effect, in the order that they are said. */
const WORDS: PartWords = {
  conditions: (conditions, { conditionValues }) =>
    conditions.map((id) => {
      const [status, value] = [{ key: `HOSTILE.condition.${id}` }, conditionValues?.[id]];
      return value ? { key: "HOSTILE.outcome.valued", data: { status, value } } : status;
    }),
  abilities: describeAbilities,
  attributes: (attributes) =>
    Object.entries(attributes).map(([id, change]) => ({
      key: "HOSTILE.describe.ability",
      data: { ability: { key: `HOSTILE.attribute.${id}` }, amount: asSigned(change) },
    })),
  speedFeet: (feet) => [
    { key: `HOSTILE.modifier.${feet < 0 ? "slower" : "faster"}`, data: { amount: asFeet(Math.abs(feet)) } },
  ],
  speed: (speed) => describeModifiers({ speed }),
  carry: (carry) => describeModifiers({ carry }),
  flySpeedBonus: (flySpeedBonus) => describeModifiers({ flySpeedBonus }),
  wingsUseless: (wingsUseless) => describeModifiers({ wingsUseless }),
  combatRolls: (combatRolls) => describeModifiers({ combatRolls }),
  weightApparel: (weightApparel) => describeModifiers({ weightApparel }),
  racialLifeModifier: (change) => [{ key: "HOSTILE.modifier.racialLifeModifier", data: { amount: change } }],
  rolls: (rolls) => rolls.flatMap(describeRoll),
  blocks: (blocks) => blocks.map((block) => ({ key: `HOSTILE.blocks.${block}` })),
  unbreathable: () => [{ key: "HOSTILE.modifier.unbreathable" }],
  reminder: (text) => [{ key: "HOSTILE.outcome.note", data: { text: verbatim(text) } }],
  conditionValues: unsaid,
  weightless: unsaid,
  ailment: unsaid,
};

/** What an effect changes, or only these parts of it. */
export function describeChanges(effect: Partial<StandingEffect>, only?: (keyof StandingEffect)[]): Message[] {
  const describe = <Key extends EffectKey>(part: Key): Message[] => {
    const value = effect[part] as Required<StandingEffect>[Key] | undefined;
    return value === undefined || only?.includes(part) === false ? [] : WORDS[part](value, effect);
  };
  return (Object.keys(WORDS) as EffectKey[]).flatMap(describe);
}
