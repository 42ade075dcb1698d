import { InputError } from "./message.ts";
import { metresToFeet, toFahrenheit } from "./units.ts";
import { DAY_SECONDS, HOUR_SECONDS, MINUTE_SECONDS, MONTH_SECONDS, ROUND_SECONDS, YEAR_SECONDS } from "./vocabulary.ts";

/** The spellings of a unit, and how an amount of it becomes the stored unit. */
type Units = [RegExp, (amount: number) => number][];

const same = (amount: number): number => amount;

const GRAVITIES: Units = [
  [/^(gs?|[x×]|)$/, same],
  [/^%( ?g)?$/, (amount) => amount / 100],
  [/^m\/s\^?2$/, (amount) => amount / 9.80665],
];

const TEMPERATURES: Units = [
  [/^f(ahrenheit)?$/, same],
  [/^c(elsius)?$/, toFahrenheit],
  [/^k(elvin)?$/, (amount) => toFahrenheit(amount - 273.15)],
];

const LENGTHS: Units = [
  [/^(ft|feet|foot|['’′])\.?$/, same],
  [/^m(et(re|er)s?)?$/, metresToFeet],
];

const durations = (day: number): Units =>
  (
    [
      [/^s(ec(ond)?s?)?$/, 1],
      [/^r(ounds?)?$/, ROUND_SECONDS],
      [/^m(in(ute)?s?)?$/, MINUTE_SECONDS],
      [/^h((ou)?rs?)?$/, HOUR_SECONDS],
      [/^d(ays?)?$/, day],
      [/^w(eeks?)?$/, 7 * day],
      [/^mo(nths?)?$/, MONTH_SECONDS],
      [/^y((ea)?rs?)?$/, YEAR_SECONDS],
    ] as const
  ).map(([spelling, seconds]) => [spelling, (amount) => amount * seconds]);

function refuse(key: string, text: string): never {
  throw new InputError(`Cannot read "${text}"`, { key, data: { text: text.trim() } });
}

/** One spelling for each sign, space and fraction that keyboards and word processors make. */
function normalized(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .replace(/[°º˚]|deg(rees?)?/gi, " ")
    .normalize("NFKC")
    .replace(/[−‐-—]/g, "-")
    .replace(/[⁄°]/g, (sign) => (sign === "°" ? " " : "/"))
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

function unsigned(digits: string, typed: string): number {
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) refuse("HOSTILE.console.typed.ambiguousComma", typed);
  if (/^(\d+[.,]?|\d*[.,]\d+)$/.test(digits)) return Number(digits.replace(",", "."));
  const [, grouped, , decimals = 0] = /^([1-9]\d{0,2}(?:([ .,])\d{3})+)(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  if (grouped && new Set(grouped.match(/\D/g)).size === 1) return Number(`${grouped.replace(/\D/g, "")}.${decimals}`);
  const [, whole = 0, over, under] = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/.exec(digits) ?? [];
  return Number(whole) + Number(over) / Number(under);
}

/** A number and then a unit, which is `usual` if none is typed. `problem` is the language key for anything else. */
function measure(normal: string, typed: string, units: Units, problem: string, usual = ""): number {
  const [, sign, digits = "", unit] = /^([-+]?) ?([\d.,/ ]*)(.*)$/.exec(normal) ?? [];
  const convert = units.find(([spelling]) => spelling.test(unit || usual))?.[1];
  const amount = convert?.(unsigned(digits.trim(), typed) * (sign === "-" ? -1 : 1)) ?? NaN;
  if (!Number.isFinite(amount)) refuse(problem, typed);
  // Converting leaves specks, such as −29.199999999999996, that could tip a threshold. A third must stay a third.
  const rounded = Math.round(amount * 1e6) / 1e6;
  return (Math.abs(rounded - amount) < 1e-9 ? rounded : amount) || 0;
}

/** Much of the world writes twelve hundred as 1.200, and nobody gives a temperature or a length to three decimals. */
function refuseAmbiguousPoint(text: string): void {
  if (/^[-+]? ?[1-9]\d{0,2}\.\d{3}(?![\d.,])/.test(normalized(text)))
    refuse("HOSTILE.console.typed.ambiguousPoint", text);
}

export function readNumber(text: string): number {
  return measure(normalized(text), text, [[/^$/, same]], "HOSTILE.console.typed.number");
}

/** In g, from such as `0.38`, `0,38`, `1/3`, `150%`, `10x`, `2 g` or `3.7 m/s²`. */
export function readGravity(text: string): number {
  return measure(normalized(text).replace(/^[x×](.*\d)$/, "$1"), text, GRAVITIES, "HOSTILE.console.typed.gravity");
}

/** In °F, from such as `-30`, `−30 °F`, `-34C` or `94 K`. */
export function readTemperature(text: string, usual: "F" | "C"): number {
  refuseAmbiguousPoint(text);
  return measure(normalized(text), text, TEMPERATURES, "HOSTILE.console.typed.temperature", usual.toLowerCase());
}

/** In feet, from such as `10`, `10 ft` or `3 m`. */
export function readLength(text: string, usual: "ft" | "m"): number {
  refuseAmbiguousPoint(text);
  return measure(normalized(text), text, LENGTHS, "HOSTILE.console.typed.length", usual);
}

/** In seconds, from such as `8 hours`, `1h30m` or `3 rounds`. A bare number could be any of them, and is refused. */
export function readDuration(text: string, daySeconds = DAY_SECONDS): number {
  const normal = normalized(text).replace(/(?<=[a-z])\./g, "");
  // `1d12h` is a day and a half, but `2d4 hours` is dice.
  if (/\dd\d+(?![a-z\d])|\dd\d+(?=[a-z]{4})|^d\d/.test(normal)) refuse("HOSTILE.console.typed.dice", text);
  if (normal === "0") return 0;
  if (normal.includes("-")) refuse("HOSTILE.console.typed.backwards", text);
  return normal
    .split(/(?<=[a-z])(?:,? and |, | ?)(?=\d)/)
    .reduce((sum, part) => sum + measure(part, text, durations(daySeconds), "HOSTILE.console.typed.duration"), 0);
}

/** Text that `readDuration` reads back. */
export function writeDuration(seconds: number, day = DAY_SECONDS): string {
  const parts = {
    d: Math.floor(seconds / day),
    h: Math.floor((seconds % day) / HOUR_SECONDS),
    min: Math.floor(((seconds % day) % HOUR_SECONDS) / MINUTE_SECONDS),
    s: Math.ceil(seconds % MINUTE_SECONDS),
  };
  const written = Object.entries(parts).flatMap(([unit, count]) => (count ? [`${count} ${unit}`] : []));
  return written.join(" ") || "0";
}
