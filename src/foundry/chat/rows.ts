import { changesAnything, type Difference, type Entry, type Tally } from "../../engine/journal/entries.ts";
import { isWaiting, type JournalRow } from "../../engine/journal/rows.ts";
import { describeAilment, describeOutcomes, describeRolls, hitName } from "../../core/describe.ts";
import { asFeet, asSeconds, asSigned, type Message, verbatim } from "../../core/message.ts";
import { ailmentName, hazardName } from "../../core/names.ts";
import { DAMAGE_TYPES } from "../../core/vocabulary.ts";
import type { Button } from "../writer/commands.ts";
import { hidesWhatIsComing } from "../players-see.ts";
import { gameSystem } from "../runtime.ts";
import { isBlanked, say, t } from "../text.ts";
import { type ButtonView, buttonViews } from "./render.ts";
import { withoutBookkeeping } from "../../rulebooks/describe.ts";
import { BOOKKEEPING } from "../../rulebooks/sw5e/air.ts";
import type { Hazard } from "../../core/hazard.ts";
import { outcomesOf } from "../../engine/checks/outcomes.ts";

export interface RowView {
  name: string;
  title: string;
  /** Both of those, for a screen reader. */
  label: string;
  status: string;
  tone: string;
  /** Its results were reversed, or never applied. */
  isVoid: boolean;
  /** The roll against its DC. */
  score?: string;
  reasons: string[];
  results: string[];
  buttons: ButtonView[];
}

export const line = (name: string, data?: Message["data"]): Message => ({ key: `HOSTILE.row.${name}`, data });

/** A hit with no formula is a total of several. */
export function describeDifference(difference: Difference): Message[] {
  const { hits, hp, tempHp, exhaustion, prone, afflictions, byHand } = difference;
  const { statuses = [], statusesByHand = [], notes = [] } = difference;
  const named = (id: string): Message["data"] => {
    const [status, value] = [{ key: `HOSTILE.condition.${id}` }, difference.statusValues?.[id]?.to];
    return { status: value ? { key: "HOSTILE.outcome.valued", data: { status, value } } : status };
  };
  const changes = afflictions.flatMap(({ id, before, after }) => {
    if (!after) return before?.level ? line("recovered", { name: ailmentName(before) }) : [];
    if (BOOKKEEPING.includes(id)) return [];
    const details = describeAilment(after);
    return details.length ? line("ailment", { name: ailmentName(after), details }) : ailmentName(after);
  });
  return [
    ...hits.map(({ formula, type, times, rolled, taken, vetoed, nonlethal }) => {
      const dice = times > 1 ? line("times", { times, formula }) : formula;
      const flat = DAMAGE_TYPES.includes(type) ? "flatHit" : "loss";
      const kind = rolled !== taken ? "hitChanged" : formula === String(rolled) ? flat : "hit";
      return line(vetoed ? "hitVetoed" : formula ? kind : "total", {
        dice,
        rolled,
        taken,
        type: hitName({ type, nonlethal }),
      });
    }),
    ...(!hits.length && hp + tempHp > 0 ? [line("dropped", { hp })] : []),
    ...(exhaustion ? [line("exhaustion", { levels: asSigned(exhaustion) })] : []),
    ...(difference.dying ? [line("dying", { value: difference.dying.to })] : []),
    ...(prone ? [line("prone")] : []),
    ...statuses.map((status) => line("status", named(status))),
    ...changes,
    ...(difference.pushed ? [line("pushed", { distance: asFeet(difference.pushed) })] : []),
    ...(difference.fell ? [line("fell", { distance: asFeet(difference.fell) })] : []),
    ...(difference.stopped ? [line("stopped")] : []),
    ...(difference.onset && !hidesWhatIsComing() ? [line("onset", { time: asSeconds(difference.onset) })] : []),
    ...(difference.dead ? [line(difference.massive ? "massive" : "dies")] : []),
    ...notes.map(verbatim),
    ...statusesByHand.map((status) => ({ key: "HOSTILE.byHand.status", data: named(status) })),
    ...byHand.map((kind) => ({ key: `HOSTILE.byHand.${kind}` })),
  ];
}

function describeTally({ hazards }: Tally): Message[] {
  return hazards
    .filter(({ checks }) => checks)
    .map(({ checks, failures, dcs, ...hazard }) => {
      const [first = 0, second = first] = dcs;
      const range = first === second ? first : { key: "HOSTILE.join.range", data: { first, second } };
      const data = { hazard: hazardName(hazard), checks, failures, dcs: range };
      return line(dcs.length ? "tallySaves" : "tallyHits", data);
    });
}

/** What became of the time after the creature went down, or after the run stopped. */
function describeEnd({ seconds, downAfter, stop, left }: Tally): Message[] {
  const rest = seconds - (downAfter ?? 0);
  const isFelled = stop === "dead" && downAfter === seconds;
  return [
    ...(downAfter === undefined ? [] : [line("down", { time: asSeconds(downAfter) })]),
    ...(downAfter !== undefined && rest > 0 ? [line("whileDown", { time: asSeconds(rest) })] : []),
    ...(stop && !isFelled ? [line(`stop.${stop}`, { time: asSeconds(seconds) })] : []),
    ...(left && stop !== "limit" ? [line("notRun", { time: asSeconds(left) })] : []),
  ];
}

function statusOf({ state, verdict, hazard, halved, spared }: Entry): [string, string] {
  if (spared) return ["spared", "good"];
  if (state !== "done") return [state, state === "fatal" || state === "interrupted" ? "bad" : "muted"];
  if (halved) return ["halved", "muted"];
  if (!verdict || !hazard?.save) return ["", ""];
  if (verdict.critical) return verdict.passed ? ["criticalPass", "good"] : ["criticalFail", "bad"];
  return verdict.passed ? ["passed", "good"] : ["failed", "bad"];
}

function buttonsOf({ actor, entry }: JournalRow): Button[] {
  const { key, state, hazard, difference, offer, offerTaken, needsRuling } = entry;
  const button = (name: string, command: string, data = {}, owner?: string): Button => ({
    label: { key: `HOSTILE.button.${name}` },
    command,
    data: { actor, key, ...data },
    owner,
  });
  const rule = (ruling: string, name = ruling): Button => button(name, "rule", { ruling });
  if (state === "fatal") return [rule("allow"), rule("skip", "spare")];
  if (state === "waiting") {
    const rolls = needsRuling
      ? []
      : [button("roll", "answer", {}, actor), button("rollRest", "answer", { rest: true }, actor), rule("roll")];
    return [...rolls, rule("pass"), rule("fail"), rule("skip")];
  }
  if (state !== "done") return [];
  if (entry.supply) return [button("refill", "refill", { supply: entry.supply.id }, actor)];
  const canUndo = difference && changesAnything(difference);
  const isFall = hazard?.id === "fall";
  return [
    ...(entry.collapse === "asked" ? [button("allowCollapse", "allowCollapse")] : []),
    ...(offer && !offerTaken ? [button(offer, "takeOffer", { offer }, offer === "death" ? undefined : actor)] : []),
    ...(canUndo && isFall && !entry.halved ? [button("halve", "halve", {}, actor)] : []),
    ...(canUndo ? [isFall ? button("cancel", "undo", { fall: true }, actor) : button("undo", "undo")] : []),
  ];
}

/** Without this, a death from full health would look like a fault. */
export function describeCauseOfDeath({ state, verdict, difference }: Entry): Message[] {
  const isDeath = state === "fatal" || (state === "done" && difference?.dead);
  return isDeath && verdict?.critical && !verdict.passed ? [line("byCriticalFailure")] : [];
}

function describeStakes(hazard: Hazard, { key, state, verdict }: Entry): Message[] {
  if (state === "fatal") {
    const outcomes = describeOutcomes(
      (verdict ? outcomesOf({ key, hazard }, verdict) : hazard.onFail).filter(({ kind }) => kind !== "death"),
    );
    return [outcomes.length ? line("wouldKill", { outcomes }) : line("wouldKillOutright")];
  }
  if (hidesWhatIsComing()) return [];
  const stakesOnCriticalFail = ((gameSystem().degreeOf ?? hazard.save?.criticalMargin) && hazard.onCriticalFail) || [];
  const stakes = { stakes: hazard.onFail, stakesOnCriticalFail, stakesOnPass: hazard.onPass };
  return Object.entries(stakes).flatMap(([name, results]) => {
    const outcomes = describeOutcomes(results);
    return outcomes.length ? line(name, { outcomes }) : [];
  });
}

function describeSupply({ name, secondsLeft }: NonNullable<Entry["supply"]>): Message {
  const low = hidesWhatIsComing() ? "supplyLowUntimed" : "supplyLow";
  return line(secondsLeft ? low : "supplyEmpty", { name, time: asSeconds(secondsLeft) });
}

function titleOf({ hazard, tally, recovered, supply }: Entry): Message {
  if (supply) return verbatim(supply.name);
  if (tally) return line("elapsed", { time: asSeconds(tally.seconds) });
  return hazard ? hazardName(hazard) : line(recovered ? "recovery" : "standing");
}

export function rowView(row: JournalRow): RowView {
  const { entry } = row;
  const { state, hazard, dc, verdict, tally, recovered, difference, byHand, collapse, offer, offerTaken, needsRuling } =
    entry;
  const [status, tone] = statusOf(entry);
  const save = hazard?.save;
  const roll = save && { roll: describeRolls(save), dc: dc ?? 0, total: verdict?.total ?? 0 };
  const results = [
    ...(hazard && isWaiting(entry) ? describeStakes(withoutBookkeeping(hazard), entry) : []),
    ...(entry.spared ? [line("spared")] : []),
    ...(needsRuling ? [line("needsRuling")] : []),
    ...(difference ? describeDifference(difference) : []),
    ...describeCauseOfDeath(entry),
    ...(tally ? describeEnd(tally) : []),
    ...(difference && entry.restored && entry.restored.exhaustion < difference.exhaustion
      ? [line("alreadyRecovered")]
      : []),
    ...(entry.dropped ? [line("droppedTime", { time: asSeconds(entry.dropped) })] : []),
    ...(recovered ? [line("recovered", { name: ailmentName(recovered) })] : []),
    ...(entry.supply ? [describeSupply(entry.supply)] : []),
    ...(byHand ? [line(byHand.length ? "byHand" : "byHandEnds", { changes: byHand })] : []),
    ...(collapse ? [line(`collapse.${collapse}`)] : []),
    ...(offer && offerTaken ? [line(`taken.${offer}`)] : []),
  ];
  const reasons = [
    ...(hazard ? [...(isBlanked(hazard.cause) ? [] : [hazard.cause]), ...(save?.reasons ?? [])] : []),
    ...(verdict?.formula ? [line("formula", { formula: verdict.formula })] : []),
    ...(tally ? describeTally(tally) : []),
    ...(state === "interrupted" ? [line("notApplied")] : []),
  ];
  const title = say(titleOf(entry));
  return {
    name: row.name,
    title,
    label: t("HOSTILE.labelled", { label: row.name, value: title }),
    status: status && t(`HOSTILE.state.${status}`),
    tone: `hw-${tone}`,
    isVoid: state === "undone" || state === "interrupted",
    score: roll && say(line(`score.${verdict?.how ?? "open"}`, roll)),
    // The cause of a hazard such as vacuum is only its name again.
    reasons: reasons.map(say).filter((reason) => reason !== title),
    results: results.map(say),
    buttons: buttonViews(buttonsOf(row)),
  };
}
