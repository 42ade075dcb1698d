// The library's books are ordinary rulebooks. This file only spares each of their entries the same few lines.
import type { Environment, Feature } from "../../core/environment.ts";
import type { AilmentRule, EffectRule, Field, HazardRule, Match, OutcomeRule } from "../../core/rulebook/format.ts";
import { emptyRulebook, type Rulebook } from "../../core/rulebook/format.ts";
import type { EntryData } from "./entry.ts";

/** Gives the text under a language key that starts with the book's own. */
export type Words = (name: string) => string;

/** `id` and `label` are the entry's, unless it gives others. One with no `while` runs where the entry is on. */
type Own<Rule> = Omit<Rule, "id" | "label" | "when"> & Partial<Pick<HazardRule, "id" | "label" | "when">>;
export type OwnHazard = Own<HazardRule>;

/** One entry of the library, and its share of a rulebook. It gets a field of its own name, to turn it on. */
export interface Piece extends Omit<EntryData, "environment"> {
  /** For a rule that the module has already, and that only needs a place. */
  environment?: Environment;
  /** In place of a switch. The entry sets the first. */
  choices?: string[];
  /** What a GM can change for one place. `{ Dc: 10 }` on the entry `ice` is the field `iceDc`. */
  settings?: Record<string, Feature>;
  /** Shelter stops it. */
  isWeather?: boolean;
  ailments?: Record<string, AilmentRule>;
  hazards?: OwnHazard[];
  effects?: Own<EffectRule>[];
}

function settingField(label: string, value: Feature, owner: string): Field {
  if (typeof value === "number") return { label, with: owner, type: "number", min: 1, max: 1000, default: value };
  return typeof value === "string"
    ? { label, with: owner, type: "dice", default: value }
    : { label, with: owner, type: "switch", default: value };
}

/** `say` gives the text for a whole language key. */
export function bookOf(
  id: string,
  write: (words: Words) => Record<string, Piece>,
  say: (key: string) => string,
): Rulebook {
  const words: Words = (name) => say(`HOSTILE.library.book.${id}.${name}`);
  const book = emptyRulebook(id, words("name"));
  for (const [name, piece] of Object.entries(write(words))) {
    const { choices, settings = {}, isWeather, ailments, hazards = [], effects = [] } = piece;
    if (!hazards.length && !effects.length) continue;
    const label = words(`${name}.name`);
    const labels = ["none", ...(choices ?? [])].map((choice) => [choice, say(`HOSTILE.library.choice.${choice}`)]);
    book.fields[name] = choices
      ? { label, type: "choice", default: "none", choices: Object.fromEntries(labels) }
      : { label, type: "switch", default: false };
    for (const [setting, value] of Object.entries(settings))
      book.fields[name + setting] = settingField(say(`HOSTILE.library.setting.${setting}`), value, name);
    const complete = <Rule extends Own<EffectRule | HazardRule>>(
      rule: Rule,
    ): Rule & Pick<HazardRule, "id" | "label" | "when"> => ({
      id: name,
      label,
      ...(!isWeather && !rule.while && { ignoresShelter: true }),
      ...rule,
      when: { ...(!rule.while && { [name]: choices ?? true }), ...rule.when },
    });
    Object.assign(book.ailments, ailments);
    book.hazards.push(...hazards.map(complete));
    book.effects.push(...effects.map(complete));
  }
  return book;
}

export function entriesOf(id: string, write: (words: Words) => Record<string, Piece>): [string, EntryData][] {
  return Object.entries(write(String)).map(([name, piece]) => {
    const { choices, settings, isWeather, ailments, hazards, effects, environment, ...look } = piece;
    return [name, { ...look, environment: environment ?? { features: { [id]: { [name]: choices?.[0] ?? true } } } }];
  });
}

export const field = (name: string): { field: string } => ({ field: name });

export const unless = (...matches: Match[]): NonNullable<HazardRule["adjust"]> =>
  matches.map((match) => ({ if: match, spared: true }));

export const ON_THE_GROUND = unless({ flying: true });
export const BREATHING = unless({ trait: ["breathless", "ownAir", "enviroSuit"] });

type Hit = OutcomeRule & { damage: unknown };

/** Full damage on a failure, and half on a pass. */
export const halfOnPass = (hit: Hit): Pick<HazardRule, "onFail" | "onPass"> => ({
  onFail: [hit],
  onPass: [{ ...hit, half: true }],
});

/** A hazard that strikes once, this long after an ailment began, and ends that ailment. */
export function after(ailment: string, onset: HazardRule["onset"], onFail: OutcomeRule[]): OwnHazard {
  return { id: ailment, while: ailment, trigger: "enter", onset, onFail: [{ cure: ailment }, ...onFail] };
}

/** Water puts out one who is on fire. */
export function doused(ailment: string, label: string): OwnHazard {
  return {
    id: "doused",
    label,
    while: ailment,
    when: { immersion: "submerged" },
    trigger: "enter",
    onFail: [{ cure: ailment }],
  };
}
