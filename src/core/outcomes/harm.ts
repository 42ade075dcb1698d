import { conditionImmunity, damageImmunity, hitName } from "../finding.ts";
import { diceIn } from "../rulebook/exposure.ts";
import { amount, damageType, diceOrField, maybe, oneOf, tick } from "../rulebook/params.ts";
import { type Definitions, words } from "./definition.ts";

const SCALE_WORDS: Record<number, string> = { 0.5: "halfDamage", 2: "doubleDamage" };

/** Damage, exhaustion and death. */
export const HARM = {
  written: {
    damage: {
      params: {
        damage: diceOrField,
        type: damageType,
        half: maybe(tick),
        double: maybe(tick),
        nonlethal: maybe(tick),
        grows: maybe(tick),
        replacedBy: maybe(oneOf(["exposureDice", "saveDice"], "HOSTILE.bookForm.replacedBy.")),
      },
      fresh: { damage: "1d6", type: "poison" },
      fault: ({ half, double }) => !!half && !!double && ["double", "halfAndDouble"],
      reasonIsMoot: ({ type }, { creature }) => damageImmunity(creature, type),
      toOutcome: ({ damage, type, half, double, nonlethal, grows, replacedBy }, exposure) => ({
        kind: "damage",
        formula: (replacedBy && exposure.environment[replacedBy]) ?? diceIn(exposure, damage),
        type,
        ...((half || double) && { scale: half ? 0.5 : 2 }),
        ...(nonlethal && { nonlethal }),
        ...(grows && { grows }),
      }),
    },
    exhaustion: {
      params: { exhaustion: amount(-10, 10), onlyFirst: maybe(tick) },
      fresh: { exhaustion: 1 },
      fault: ({ exhaustion, onlyFirst }) => exhaustion < 0 && !!onlyFirst && ["onlyFirst", "onlyGiving"],
      reasonIsMoot: (_, { creature }) => conditionImmunity(creature, "exhaustion"),
      toOutcome: ({ exhaustion: levels, onlyFirst }) => ({
        kind: "exhaustion",
        ...(onlyFirst ? { onlyFirst } : levels !== 1 && { levels }),
      }),
    },
    dropToZero: {
      params: { dropToZero: tick },
      fresh: { dropToZero: true },
      toOutcome: ({ dropToZero }) => (dropToZero ? { kind: "dropToZero" } : undefined),
    },
    death: {
      params: { death: tick },
      fresh: { death: true },
      toOutcome: ({ death }) => (death ? { kind: "death" } : undefined),
    },
  },
  played: {
    damage: {
      describe(hit) {
        const name = hit.grows ? "growingDamage" : (SCALE_WORDS[hit.scale ?? 1] ?? "damage");
        return words(name, { formula: hit.formula, type: hitName(hit) });
      },
      dice: ({ formula }) => [formula],
      apply: (hit, target, [total = 0]) => target.hurt(hit, total),
      isHarmless: (hit, target) => !target.canBeHurtBy(hit),
    },
    exhaustion: {
      describe({ levels = 1, onlyFirst }) {
        if (onlyFirst || levels === 1) return words(onlyFirst ? "fatigue" : "exhaustion");
        return words(levels > 0 ? "levels" : "fewerLevels", { levels: Math.abs(levels) });
      },
      apply: ({ levels = 1, onlyFirst }, target) => target.exhaust(levels, onlyFirst ? 1 : undefined),
      isHarmless: ({ levels = 1, onlyFirst }, target) => !target.canExhaust(levels, onlyFirst ? 1 : undefined),
    },
    dropToZero: {
      describe: ({ dying }) => words(dying ? "dying" : "dropToZero"),
      apply: ({ dying }, target) => target.dropToZero(dying),
      isHarmless: (_, target) => target.isDown,
    },
    death: { describe: () => words("death"), apply: (_, target) => target.kill() },
  },
} satisfies Definitions;
