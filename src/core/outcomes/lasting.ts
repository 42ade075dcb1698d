import { ABILITY_DAMAGE, type Ailment, findAilment, mapAbilities } from "../ailment.ts";
import { scoreOf } from "../creature.ts";
import { conditionImmunity } from "../finding.ts";
import { levelOf } from "../gate.ts";
import type { Message } from "../message.ts";
import { ailmentName } from "../names.ts";
import type { Outcome, WrittenOutcomes } from "../outcome.ts";
import { listOf } from "../plain-data.ts";
import { ailmentOf, diceIn, type Exposure, fieldsToRemember } from "../rulebook/exposure.ts";
import { ailment, amount, diceOrField, duration, maybe, oneOf, tick } from "../rulebook/params.ts";
import { timeAsAmount } from "../rulebook/readers.ts";
import { type Amount, describeTime, formulasIn, settle } from "../values.ts";
import { ABILITIES, DAY_SECONDS, ROUND_SECONDS, STATUSES } from "../vocabulary.ts";
import { type Definitions, words } from "./definition.ts";

type Giving = WrittenOutcomes["ailment"];
type Counted = Pick<Giving, "afterPasses" | "inARow">;

const counted = { afterPasses: maybe(amount(1, 100)), inARow: maybe(tick) };

const countFault = ({ afterPasses, inARow }: Counted): ["inARow", "needsPasses"] | false =>
  !!inARow && !afterPasses && ["inARow", "needsPasses"];

const conditionName = (status: string): Message => ({ key: `HOSTILE.condition.${status}` });

const forTime = (what: Message, lasts: Amount | undefined): Message =>
  lasts === undefined ? what : words("lasts", { what, time: describeTime(lasts) });

/** Dice can come to nothing, and what ended as it began could be given again without end. */
const timer = (lasts: Amount, totals: number[]): Pick<Ailment, "left" | "timed"> => ({
  left: Math.max(ROUND_SECONDS, settle(lasts, totals)),
  timed: true,
});

function reasonToGiveNone({ ailment: name, lasts }: Giving, exposure: Exposure): Message | false {
  const { book, creature } = exposure;
  const { label = "", maxLevel = 1, condition, recovery: _, ...rest } = book.ailments[name] ?? {};
  const { id } = ailmentOf(book, name);
  const [only, another] = listOf(condition);
  // Other rules may hang on the ailment, whatever becomes of its condition.
  const isOnlyCondition = typeof only === "string" && !another && !Object.keys(rest).length && !hasCourse(book, name);
  const atWorst: Message = isOnlyCondition
    ? { key: "HOSTILE.reason.already", data: { condition: conditionName(only) } }
    : { key: "HOSTILE.reason.atWorst", data: { ailment: label || ailmentName({ id }) } };
  const isAtWorst = lasts === undefined && levelOf(creature.afflictions, id) >= maxLevel;
  return (isOnlyCondition && conditionImmunity(creature, only)) || (isAtWorst && atWorst);
}

/** Whether a rule that follows the creature could hurt it, and so is no mere way out of the ailment. */
function hasCourse({ hazards, effects }: Exposure["book"], name: string): boolean {
  return [...effects, ...hazards.filter(({ onFail }) => onFail?.length)].some((rule) =>
    listOf(rule.while).some((test) => test === name || (typeof test === "object" && name in test)),
  );
}

function reasonToEaseNone(name: string, { book, creature }: Exposure): Message | false {
  const named = ailmentOf(book, name);
  const data = { ailment: ailmentName(named) };
  return !findAilment(creature.afflictions, named.id) && { key: "HOSTILE.reason.notAiling", data };
}

function easing(name: string, { afterPasses, inARow }: Counted, { book }: Exposure, levels?: number): Outcome {
  return {
    kind: "ease",
    ...ailmentOf(book, name),
    ...(levels && { levels }),
    ...(afterPasses && { afterPasses }),
    ...(inARow && { inARow }),
  };
}

function giving({ ailment: name, levels = 1, lasts }: Giving, exposure: Exposure): Outcome {
  const { book, creature } = exposure;
  const named = ailmentOf(book, name);
  const { recovery } = book.ailments[name] ?? {};
  const isRolled = typeof recovery === "string" && recovery !== "never" && lasts === undefined;
  const fields = fieldsToRemember(exposure);
  return {
    kind: "afflict",
    ...named,
    ...(levels !== 1 && { levels }),
    ...(lasts !== undefined && { lasts: timeAsAmount(lasts) }),
    ...(isRolled && !findAilment(creature.afflictions, named.id) && { recovery: timeAsAmount(recovery) }),
    ...(fields && { fields }),
  };
}

/** Statuses, ailments and lowered scores. */
export const LASTING = {
  written: {
    status: {
      params: { status: oneOf(STATUSES, "HOSTILE.condition."), value: maybe(amount(1, 20)), lasts: maybe(duration) },
      fresh: { status: "prone" },
      reasonIsMoot: ({ status }, { creature }) => conditionImmunity(creature, status),
      toOutcome({ status, value, lasts }) {
        if (status === "prone" && lasts === undefined) return { kind: "prone" };
        return { kind: "status", status, ...(value && { value }), ...(lasts && { lasts: timeAsAmount(lasts) }) };
      },
    },
    ailment: {
      params: { ailment, levels: maybe(amount(-20, 20)), lasts: maybe(duration), ...counted },
      fresh: { ailment: "" },
      fault(rule) {
        const { levels = 1, lasts, afterPasses } = rule;
        if (levels > 0 && afterPasses) return ["afterPasses", "onlyEasing"];
        return levels < 0 && lasts !== undefined ? ["lasts", "onlyGiving"] : countFault(rule);
      },
      reasonIsMoot: (rule, exposure) =>
        (rule.levels ?? 1) > 0 ? reasonToGiveNone(rule, exposure) : reasonToEaseNone(rule.ailment, exposure),
      toOutcome(rule, exposure) {
        const { levels = 1 } = rule;
        return levels > 0 ? giving(rule, exposure) : easing(rule.ailment, rule, exposure, -levels);
      },
    },
    cure: {
      params: { cure: ailment, ...counted },
      fresh: { cure: "" },
      fault: countFault,
      reasonIsMoot: ({ cure }, exposure) => reasonToEaseNone(cure, exposure),
      toOutcome: (rule, exposure) => easing(rule.cure, rule, exposure),
    },
    abilityDamage: {
      params: { abilityDamage: diceOrField, ability: oneOf(ABILITIES, "HOSTILE.ability.") },
      fresh: { abilityDamage: "1d4", ability: "con" },
      reasonIsMoot: ({ ability }, { creature }) =>
        scoreOf(creature, ability) === undefined && {
          key: "HOSTILE.reason.noScore",
          data: { ability: { key: `HOSTILE.ability.${ability}` } },
        },
      toOutcome: ({ abilityDamage, ability }, exposure) => ({
        kind: "abilityDamage",
        formula: diceIn(exposure, abilityDamage),
        ability,
      }),
    },
  },
  played: {
    prone: {
      describe: () => words("prone"),
      apply: (_, target) => target.knockProne(),
      isHarmless: (_, target) => !target.canFallProne(),
    },
    status: {
      describe: ({ status, value, lasts }) =>
        forTime(value ? words("valued", { status: conditionName(status), value }) : conditionName(status), lasts),
      dice: ({ lasts }) => formulasIn(lasts),
      apply({ status, value, lasts }, target, totals) {
        if (lasts === undefined) return target.addStatus(status, value);
        // One that ends by itself is an ailment, which leaves alone the same status from any other cause.
        const id = `timed-${status}${value ?? ""}`;
        const { left = 0, timed } = timer(lasts, totals);
        target.afflict({ kind: "afflict", id }, [], {
          name: conditionName(status),
          level: 1,
          conditions: [status],
          ...(value && { conditionValues: { [status]: value } }),
          left: Math.max(left, target.ailment(id)?.left ?? 0),
          timed,
        });
      },
      isHarmless: ({ status, value, lasts }, target) => lasts === undefined && target.hasStatus(status, value),
    },
    afflict: {
      describe(outcome) {
        const { levels, lasts } = outcome;
        return forTime(
          levels ? words("levelsOf", { levels, name: ailmentName(outcome) }) : ailmentName(outcome),
          lasts,
        );
      },
      dice: ({ formulas = [], lasts, recovery }) => [...formulasIn(lasts, recovery), ...formulas],
      apply(outcome, target, totals) {
        const { lasts, recovery } = outcome;
        const time = lasts === undefined ? undefined : timer(lasts, totals);
        const fadesEvery = recovery === undefined ? undefined : timer(recovery, totals).left;
        target.afflict(outcome, totals, time ?? (fadesEvery ? { fadesEvery, left: fadesEvery } : undefined));
      },
    },
    ease: {
      describe(outcome) {
        const { levels, afterPasses: passes, inARow } = outcome;
        const name = ailmentName(outcome);
        const what = levels ? words("fewerLevelsOf", { levels, name }) : words("cure", { name });
        return passes && passes > 1 ? words(inARow ? "afterPassesInARow" : "afterPasses", { passes, what }) : what;
      },
      apply({ id, levels = Infinity, afterPasses = 1 }, target) {
        const { [target.hazard.id]: before = 0, ...others } = target.ailment(id)?.passes ?? {};
        if (before + 1 < afterPasses) target.ease(id, 0, { passes: { ...others, [target.hazard.id]: before + 1 } });
        else target.ease(id, levels, before ? { passes: others } : undefined);
      },
    },
    resetPasses: {
      describe: () => undefined,
      apply({ id }, target) {
        const { [target.hazard.id]: before, ...others } = target.ailment(id)?.passes ?? {};
        if (before) target.ease(id, 0, { passes: others });
      },
    },
    abilityDamage: {
      describe: ({ formula, ability }) =>
        words("abilityDamage", { formula, ability: { key: `HOSTILE.ability.${ability}` } }),
      dice: ({ formula }) => [formula],
      apply({ ability }, target, [points = 0]) {
        if (points <= 0) return;
        const had = target.ailment(ABILITY_DAMAGE);
        const abilities = mapAbilities((each) => (had?.abilities?.[each] ?? 0) - (each === ability ? points : 0));
        target.afflict({ kind: "afflict", id: ABILITY_DAMAGE }, [], { abilities, left: had?.left ?? DAY_SECONDS });
      },
    },
  },
} satisfies Definitions;
