import { asSeconds, type Message } from "../../core/message.ts";
import { hazardName } from "../../core/names.ts";
import { type Entry, noDifference, sumDifferences } from "../../engine/journal/entries.ts";
import { isWaiting, type JournalRow } from "../../engine/journal/rows.ts";
import { setting } from "../storage/settings.ts";
import { say, sayValue, t } from "../text.ts";
import type { ButtonView } from "./render.ts";
import { describeCauseOfDeath, describeDifference, line, type RowView, rowView } from "./rows.ts";

interface Shown {
  entry: Entry;
  view: RowView;
}

/** One creature's line on a card. Its `reasons` and `rows` are the working, which is folded away. */
interface CreatureView extends RowView {
  rows: RowView[];
}

export const needsSomeone = (entry: Entry): boolean =>
  isWaiting(entry) || (entry.state === "done" && (entry.collapse === "asked" || (!!entry.offer && !entry.offerTaken)));

export function countChecks(entries: Entry[]): { checks: number; failures: number } {
  const counts = entries.flatMap(({ state, tally, hazard, verdict }) => {
    if (state !== "done") return [];
    if (tally) return tally.hazards.filter(({ dcs }) => dcs.length);
    return hazard?.save && verdict ? { checks: 1, failures: Number(!verdict.passed) } : [];
  });
  return {
    checks: counts.reduce((sum, { checks }) => sum + checks, 0),
    failures: counts.reduce((sum, { failures }) => sum + failures, 0),
  };
}

function isUneventful({ entry, view }: Shown): boolean {
  const isSettled = entry.state !== "interrupted" && !needsSomeone(entry);
  return isSettled && !view.results.length && !countChecks([entry]).failures;
}

/** What a run of checks came to. */
export function describeTotals(entries: Entry[]): Message[] {
  const done = entries.filter(({ state }) => state === "done");
  const total = done
    .flatMap(({ difference }) => difference ?? [])
    .map((difference) => ({ ...difference, hits: difference.hits.map((hit) => ({ ...hit, formula: "" })) }))
    .reduce(sumDifferences, noDifference());
  const ends = done.flatMap(({ tally }) => {
    if (tally?.downAfter !== undefined) return line("down", { time: asSeconds(tally.downAfter) });
    return tally?.stop === "dead" ? line("stop.dead", { time: asSeconds(tally.seconds) }) : [];
  });
  return [...describeDifference(total), ...entries.flatMap(describeCauseOfDeath), ...ends];
}

/** A single step speaks for itself. What it would do is working, since the prompt already says it. */
function oneStep({ entry, view }: Shown): CreatureView {
  // Flames called Burning leave a creature Burning, which is said once.
  const title = view.results.includes(view.title) && !view.score ? "" : view.title;
  if (entry.state !== "waiting" || entry.needsRuling) return { ...view, title, rows: [] };
  return { ...view, reasons: [...view.reasons, ...view.results], results: [], rows: [] };
}

const isCheck = ({ hazard, tally }: Entry): boolean => !!(hazard ?? tally);
const isReversal = ({ command }: ButtonView): boolean => command === "undo" || command === "halve";

/** The buttons of a step that waits, the newest of each other kind, and the newest Undo. */
function buttonsOnLine(steps: Shown[]): ButtonView[] {
  const newest = (fits: (button: ButtonView, entry: Entry) => boolean): ButtonView[] =>
    steps
      .map(({ entry, view }) => view.buttons.filter((button) => fits(button, entry)))
      .findLast(({ length }) => length) ?? [];
  const offered = steps.flatMap(({ entry, view }) => (isWaiting(entry) ? [] : view.buttons));
  const kinds = new Map(offered.filter((button) => !isReversal(button)).map((button) => [button.label, button]));
  return [...newest((_, entry) => isWaiting(entry)), ...kinds.values(), ...newest(isReversal)];
}

/** Several steps are summed up, and each is a row of the working. */
function manySteps(steps: Shown[], name: string): CreatureView {
  const entries = steps.map(({ entry }) => entry);
  const waiting = steps.findLast(({ entry }) => isWaiting(entry));
  const buttons = buttonsOnLine(steps);
  const counts = countChecks(entries);
  const count = counts.checks && {
    status: say(line("failures", counts)),
    tone: counts.failures ? "hw-bad" : "hw-good",
  };
  const isCutOff = ({ entry }: Shown): boolean => entry.state === "interrupted";
  // The line is undone only once all of it is.
  const last = steps.findLast(({ entry }) => entry.state !== "undone") ?? steps.at(-1);
  const { status = "", tone = "" } = waiting?.view ?? (last && isCutOff(last) ? last.view : count || last?.view) ?? {};
  const news = steps
    .filter(({ entry }) => entry.state === "done" && !isCheck(entry))
    .flatMap(({ entry, view }) =>
      view.results.map((value) => (entry.supply ? t("HOSTILE.labelled", { label: view.title, value }) : value)),
    );
  return {
    name,
    label: name,
    title: "",
    status,
    tone,
    isVoid: false,
    score: waiting?.entry.state === "waiting" ? waiting.view.score : undefined,
    results: [...new Set([...describeTotals(entries.filter(isCheck)).map(say), ...news])],
    reasons: [],
    rows: steps.map(({ view }) => ({
      ...view,
      name: "",
      buttons: view.buttons.filter((each) => !buttons.includes(each)),
    })),
    buttons,
  };
}

export interface StepsView {
  heading: string;
  creatures: object[];
  notes?: string[];
  buttons?: ButtonView[];
}

/** A card of checks, with one line for each creature however many checks it made. */
export function checksView(rows: JournalRow[]): StepsView {
  const byCreature = new Map<string, { actor: string; name: string; steps: Shown[] }>();
  for (const row of rows) {
    // A creature's tokens may go by different names.
    const id = row.actor + row.name;
    const creature = byCreature.get(id) ?? { ...row, steps: [] };
    creature.steps.push({ entry: row.entry, view: rowView(row) });
    byCreature.set(id, creature);
  }
  const hazards = new Map<string, Message>();
  const creatures = [...byCreature.values()].flatMap(({ actor, name, steps }) => {
    const [first] = steps;
    if (!first || (setting("postOnlyFailures") && steps.every(isUneventful))) return [];
    const isOneStep = steps.length === 1 && !first.entry.tally;
    for (const { entry } of isOneStep ? [] : steps)
      for (const hazard of entry.tally?.hazards ?? (entry.hazard ? [entry.hazard] : []))
        hazards.set(say(hazardName(hazard)), hazardName(hazard));
    const view = isOneStep ? oneStep(first) : manySteps(steps, name);
    return { ...view, actor, hasWorking: view.reasons.length + view.rows.length > 0 };
  });
  return { heading: sayValue([...hazards.values()]), creatures };
}
