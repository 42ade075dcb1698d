import { type Message } from "../../core/message.ts";
import { groupBy } from "../../core/plain-data.ts";
import { type ProvisionKind, PROVISIONS } from "../../core/travel.ts";
import { DAY_SECONDS } from "../../core/vocabulary.ts";
import type { JournalRow } from "../../engine/journal/rows.ts";
import type { Progress } from "../../engine/journey/journey.ts";
import { setting } from "../storage/settings.ts";
import { say, t } from "../text.ts";
import { buttonViews } from "./render.ts";
import { line, rowView } from "./rows.ts";
import { checksView, countChecks, describeTotals, needsSomeone, type StepsView } from "./steps-card.ts";

const KILOMETRES_PER_MILE = 1.5;

export const describeDistance = (miles: number): Message =>
  setting("lengthUnit") === "m"
    ? { key: "HOSTILE.travel.kilometres", data: { count: Math.round(miles * KILOMETRES_PER_MILE) } }
    : { key: "HOSTILE.travel.miles", data: { count: Math.round(miles) } };

function describeMeals(rows: JournalRow[]): Message[] {
  const meals = rows.flatMap(({ entry, journey }) => (entry.state === "done" && journey?.camp?.meals) || []);
  const daysOf = (kind: ProvisionKind): number =>
    meals.reduce((sum, meal) => sum + (meal.kind === kind ? meal.seconds : 0), 0) / DAY_SECONDS;
  return PROVISIONS.filter(daysOf).map((kind) => ({
    key: `HOSTILE.travel.used.${kind}`,
    data: { count: daysOf(kind) },
  }));
}

function dayView(row: JournalRow): object {
  const { day = 0, camp } = row.journey ?? {};
  const view = rowView(row);
  const title = row.entry.tally
    ? t("HOSTILE.travel.day", { day })
    : t("HOSTILE.travel.onDay", { day, what: view.title });
  // A rest is no result, since Undo does not take it back.
  const reasons = [...view.reasons, ...(camp?.rest ? [t(`HOSTILE.travel.rest.${camp.rest}`)] : [])];
  return {
    ...view,
    name: "",
    title,
    reasons,
    results: [...view.results, ...describeMeals([row]).map(say)],
    buttons: [],
  };
}

function travellerView(rows: JournalRow[]): object {
  const [{ actor, name }] = rows as [JournalRow];
  const entries = rows.map(({ entry }) => entry);
  const counts = countChecks(entries);
  const waiting = rows.filter(({ entry }) => needsSomeone(entry)).map(rowView);
  const isUndone = entries.some(({ state }) => state === "undone");
  const status = isUndone ? t("HOSTILE.state.undone") : counts.checks ? say(line("failures", counts)) : "";
  const results = [...describeTotals(entries), ...describeMeals(rows)].map(say);
  return {
    ...{ actor, name, label: name, status: waiting[0]?.status ?? status, tone: counts.failures ? "hw-bad" : "hw-good" },
    results: [
      ...(results.length || isUndone ? results : [t("HOSTILE.travel.unharmed")]),
      ...waiting.flatMap((view) => view.results),
    ],
    hasWorking: true,
    rows: rows.map(dayView),
    buttons: waiting.flatMap(({ buttons }) => buttons),
  };
}

function journeyView(all: JournalRow[], { id, day, days, miles, camp }: Progress): StepsView {
  const rows = all.filter(({ entry }) => entry.state !== "interrupted");
  const rests = rows.map(({ journey }) => journey?.camp?.rest);
  const isFinished = day === days && !!camp;
  const isUndone = rows.some(({ entry }) => entry.state === "undone");
  const wasHarmed = describeTotals(rows.map(({ entry }) => entry)).length > 0;
  const button = (name: string, command: string): { label: Message; command: string; data: string } => {
    return { label: { key: `HOSTILE.travel.button.${name}` }, command, data: id };
  };
  const distance = describeDistance(miles);
  return {
    heading: t(`HOSTILE.travel.${isFinished ? "finished" : "progress"}`, { count: days, day, distance }),
    creatures: [...groupBy(rows, ({ actor }) => actor).values()].map((own) => travellerView(own)),
    notes: [
      ...(rests.includes("byHand") ? [t("HOSTILE.travel.restByHand")] : []),
      ...(isUndone ? [t("HOSTILE.travel.undone")] : []),
      ...(!isUndone && rests.includes("taken") && wasHarmed ? [t("HOSTILE.travel.beforeRests")] : []),
    ],
    buttons: buttonViews(
      isUndone ? [] : [...(isFinished ? [] : [button("goOn", "goOn")]), button("undo", "undoJourney")],
    ),
  };
}

/** What a card of rows shows: the story of a journey, or else the checks of one moment. */
export function stepsView(rows: JournalRow[]): StepsView {
  const latest = rows.reduce<Progress | undefined>((last, { journey }) => {
    const isLater =
      journey && (!last || journey.seconds > last.seconds || (journey.seconds === last.seconds && journey.camp));
    return isLater ? journey : last;
  }, undefined);
  return latest ? journeyView(rows, latest) : checksView(rows);
}
