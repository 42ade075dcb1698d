import { InputError, type Message, type MessageValue, type Quantity } from "../core/message.ts";
import { feetToMetres, toCelsius } from "../core/units.ts";
import { HOUR_SECONDS, MINUTE_SECONDS, YEAR_SECONDS } from "../core/vocabulary.ts";
import { hidesNumbers, keepsNumbersSecret } from "./players-see.ts";
import { caches, gameSystem } from "./runtime.ts";
import { setting } from "./storage/settings.ts";

/** A day is the calendar's. A game system or a calendar module may give it other hours, and an hour other minutes. */
export function calendarLengths(): { minute: number; hour: number; day: number } {
  const { secondsPerMinute: minute = 60, minutesPerHour = 60, hoursPerDay = 24 } = game.time.calendar.days;
  return { minute, hour: minute * minutesPerHour, day: minute * minutesPerHour * hoursPerDay };
}

const timeUnits = (): (readonly [string, number])[] => [
  ["year", YEAR_SECONDS],
  ["day", calendarLengths().day],
  ["hour", HOUR_SECONDS],
  ["minute", MINUTE_SECONDS],
  ["second", 1],
];

function sayNumber(amount: number, options: Intl.NumberFormatOptions = {}): string {
  // Making a format costs far more than using one, and a card for 200 tokens uses hundreds.
  const id = game.i18n.lang + JSON.stringify(options);
  const { numberFormats } = caches();
  const format =
    numberFormats.get(id) ??
    new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 2, signDisplay: "negative", ...options });
  numberFormats.set(id, format);
  return format.format(amount || 0).replace("-", "−");
}

/** The two largest units: "1 hour 30 minutes". */
function sayDuration(seconds: number): string {
  let left = Math.round(seconds);
  const units = timeUnits();
  const found = units.findIndex(([, length]) => left >= length);
  const parts = (found < 0 ? units.slice(-1) : units.slice(found, found + 2)).flatMap(([unit, length], index) => {
    const count = Math.floor(left / length);
    left -= count * length;
    return count || !index ? [sayNumber(count, { style: "unit", unit, unitDisplay: "long" })] : [];
  });
  return game.i18n.getListFormatter({ type: "unit", style: "narrow" }).format(parts);
}

const oneDecimal = (amount: number): string => sayNumber(amount, { maximumFractionDigits: 1 });

const QUANTITIES: Record<Quantity["unit"], (amount: number) => string> = {
  feet: (feet) =>
    setting("lengthUnit") === "m"
      ? t("HOSTILE.unit.m", { amount: oneDecimal(feetToMetres(feet)) })
      : t("HOSTILE.unit.ft", { amount: oneDecimal(feet) }),
  fahrenheit: (degrees) =>
    setting("temperatureUnit") === "C"
      ? t("HOSTILE.unit.C", { amount: oneDecimal(toCelsius(degrees)) })
      : t("HOSTILE.unit.F", { amount: oneDecimal(degrees) }),
  seconds: sayDuration,
  g: (amount) => t("HOSTILE.unit.g", { amount: sayNumber(amount, { maximumFractionDigits: 3 }) }),
  signed: (amount) => sayNumber(amount, { signDisplay: "always" }),
  factor: (amount) => t("HOSTILE.unit.factor", { amount }),
};

/** A value with one of these names is a DC or a figure of the place, as is any temperature or gravity. */
const FIGURE_NAMES = ["dc", "dcs", "limit", "figure"];
const MILD_F = { least: 40, most: 90 };

/** How a temperature or a gravity feels, for someone with nothing to measure it by. */
function feelOf({ unit, amount }: Quantity): string | undefined {
  if (unit === "fahrenheit") return amount < MILD_F.least ? "cold" : amount > MILD_F.most ? "hot" : "mild";
  if (unit === "g") return amount === 0 ? "weightless" : amount < 1 ? "light" : amount > 1 ? "heavy" : "usual";
  return undefined;
}

/** A list is joined by "and", but one among a message's values that is named `anyOf` by "or". */
function wordValue(value: MessageValue, isSecret: boolean, name?: string): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return sayNumber(value);
  if (Array.isArray(value)) {
    const type = name === "anyOf" ? "disjunction" : "conjunction";
    return game.i18n.getListFormatter({ type }).format(value.map((each) => word(each, isSecret)));
  }
  if ("key" in value) return word(value, isSecret);
  const feel = isSecret && feelOf(value);
  return feel ? game.i18n.localize(`HOSTILE.feels.${feel}`) : QUANTITIES[value.unit](value.amount);
}

/** An entry may have a form for each of its language's plural categories. It goes by `count`, or else the first number. */
function pluralForm(key: string, data: NonNullable<Message["data"]>): string {
  const count = [data.count, ...Object.values(data)].find((value) => typeof value === "number");
  if (count === undefined || game.i18n.has(key, false) || !game.i18n.has(`${key}.other`)) return key;
  // Where a translation lacks the entry Foundry falls back on English, whose forms are not the reader's.
  const isTranslated = game.i18n.has(`${key}.other`, false);
  const form = `${key}.${new Intl.PluralRules(isTranslated ? game.i18n.lang : "en").select(count)}`;
  return game.i18n.has(form, !isTranslated) ? form : `${key}.other`;
}

const withoutScope = (key: string): string => key.slice(key.indexOf(".") + 1);

/** A figure that is secret becomes a question mark, unless the language has a sentence for doing without it. */
function word({ key, data = {} }: Message, isSecret: boolean): string {
  const values = Object.entries(data).map(([name, value]) => [
    name,
    isSecret && FIGURE_NAMES.includes(name) ? game.i18n.localize("HOSTILE.secret") : wordValue(value, isSecret, name),
  ]);
  const without = isSecret && `HOSTILE.noNumbers.${withoutScope(key)}`;
  const wording = without && game.i18n.has(without) ? without : (gameSystem().wording?.[key] ?? key);
  return game.i18n.format(pluralForm(wording, data), Object.fromEntries(values));
}

/** A message in this client's language, as plain text, with only the numbers that its user may see. */
export const say = (message: Message): string => word(message, hidesNumbers());

export const sayValue = (value: MessageValue): string => wordValue(value, hidesNumbers());

/** Words that are already said, one after another, with whatever the language puts between such things. */
export function joined(kind: "facts" | "sentences", texts: string[]): string {
  return texts.length ? texts.reduce((first, second) => t(`HOSTILE.join.${kind}`, { first, second })) : "";
}

export const sayWithoutNumbers = (message: Message): string => word(message, true);

/** For words that one client stores and all can read, such as an effect's name. */
export const sayToAll = (message: Message): string => word(message, keepsNumbersSecret());

/** Whether a message would reach this user with a question mark for a figure, and so may as well be left out. */
export function isBlanked(message: Message): boolean {
  return hidesNumbers() && say(message).includes(game.i18n.localize("HOSTILE.secret"));
}

export function t(key: string, data?: Message["data"]): string {
  return say({ key, data });
}

/** The hint for the control whose label has this key, if it needs one. */
export function hintFor(labelKey: string): string | undefined {
  const key = `HOSTILE.hint.${withoutScope(labelKey)}`;
  return game.i18n.has(key) ? t(key) : undefined;
}

export function reasonOf(error: unknown): string {
  if (error instanceof InputError) return say(error.reason);
  return error instanceof Error ? error.message : String(error);
}

/** An error whose words are already in this client's language. */
export function refusal(key: string, data?: Message["data"]): InputError {
  return new InputError(t(key, data), { key, data });
}

/** A macro shows an error's message, so a refusal is put into this client's language. */
export function localized(error: unknown): unknown {
  return error instanceof InputError ? refusal(error.reason.key, error.reason.data) : error;
}
