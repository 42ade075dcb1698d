import { type Ailment, findAilment, mapAbilities } from "./ailment.ts";
import type { AilmentKind, Book } from "./book.ts";
import { type Creature, isNative } from "./creature.ts";
import type { Environment } from "./environment.ts";
import { type Finding, type Modifiers, noModifiers, spare } from "./finding.ts";
import type { HazardId, Outcome } from "./hazard.ts";
import { type Message, verbatim } from "./message.ts";
import { ailmentName } from "./names.ts";
import type { RuleOptions } from "./options.ts";
import { aged, secondsToHeal } from "./recovery.ts";
import { bookFrom } from "./rulebook/book.ts";
import type { Rulebook } from "./rulebook/format.ts";
import { BookHistory } from "./rulebook/versions.ts";
import type { Assessment, BookVersions, Rules } from "./rules.ts";
import { floorScores, type StandingEffect } from "./standing-effect.ts";
import { type Ability, type Trait, TRAITS } from "./vocabulary.ts";

const EXEMPT: Message = { key: "HOSTILE.reason.exempt" };
const MOST_PLACES_REMEMBERED = 500;

/** The ailment of a rulebook that has gone. It does nothing, and ends at once. */
const ORPHANED: AilmentKind = { heals: () => true, fadesEvery: 0, effect: ({ id }) => ({ id, name: verbatim(id) }) };

const folded = (text: string): string => text.normalize("NFKC").toLowerCase();

/** Books share only speed and scores. Every other modifier is one book's alone. */
function addModifiers(total: Modifiers, more: Partial<Modifiers> | undefined): void {
  if (!more) return;
  const { str, dex, con } = total.abilities;
  const { speed = 1, abilities = { str: 0, dex: 0, con: 0 } } = more;
  Object.assign(total, more, {
    speed: total.speed * speed,
    abilities: { str: str + abilities.str, dex: dex + abilities.dex, con: con + abilities.con },
  });
}

/** Every rulebook in force. It never changes: when the books do, make another with `with`. */
export class Registry implements Rules {
  /** Those of the GM and of other modules. */
  readonly rulebooks: readonly Rulebook[];
  /** Every trait that a creature can have. `matches` are in lower case. */
  readonly traits: { id: Trait; name: Message; matches: string[] }[];
  readonly #builtIn: Book[];
  readonly #added: Book[];
  readonly #disabled: Set<HazardId>;
  readonly #history: BookHistory;
  readonly #earlier = new Map<string, Registry>();
  readonly #kinds: Map<string, AilmentKind>;
  readonly #addedByPlace = new Map<string, Book[]>();

  constructor(builtIn: Book[], rulebooks: readonly Rulebook[] = [], history = new BookHistory()) {
    this.#history = history;
    this.rulebooks = rulebooks;
    this.#builtIn = builtIn;
    this.#disabled = new Set(rulebooks.flatMap(({ disables }) => disables));
    this.#added = rulebooks.map((rulebook) =>
      bookFrom({ ...rulebook, hazards: rulebook.hazards.filter(({ id }) => !this.isDisabled(`${rulebook.id}.${id}`)) }),
    );
    const books = [...builtIn, ...this.#added];
    this.#kinds = new Map(books.flatMap(({ afflictions = {} }) => Object.entries(afflictions)));
    this.traits = [
      ...TRAITS.map((id) => ({ id, name: { key: `HOSTILE.trait.${id}` }, matches: [] })),
      ...rulebooks.flatMap((rulebook) =>
        Object.entries(rulebook.traits).map(([name, { label, matches }]) => ({
          id: `${rulebook.id}.${name}` as const,
          name: verbatim(label),
          matches: matches.map(folded),
        })),
      ),
    ];
  }

  /** Our own books with these, in place of any that were added before. */
  with(rulebooks: readonly Rulebook[]): Registry {
    return new Registry(this.#builtIn, rulebooks);
  }

  /** As `with`, for a change to the books of a world: time spent under these can still be played under them. */
  succeededBy(rulebooks: readonly Rulebook[]): Registry {
    this.#history.remember(this.rulebooks);
    return new Registry(this.#builtIn, rulebooks, this.#history);
  }

  isDisabled(id: HazardId): boolean {
    return this.#disabled.has(id);
  }

  runs({ id, name, trigger }: Parameters<Rules["runs"]>[0]): boolean {
    if (name) return this.rulebooks.some((book) => id.startsWith(`${book.id}.`));
    return trigger !== "event" || !this.isDisabled(id);
  }

  versionsIn(environment: Environment): BookVersions | undefined {
    const acting = this.#addedIn(environment);
    if (!acting.length && !this.#disabled.size) return undefined;
    const bearing = this.rulebooks.filter(
      ({ disables }, at) => disables.length || acting.includes(this.#added[at] as Book),
    );
    return Object.fromEntries(bearing.map((book) => [book.id, this.#history.versionOf(book)]));
  }

  asOf(versions: BookVersions | undefined): Rules {
    if (!versions && !this.rulebooks.length) return this;
    const key = versions ? JSON.stringify(versions) : "";
    const rules = this.#earlier.get(key) ?? this.with(this.#history.booksAsOf(versions ?? {}, this.rulebooks));
    this.#earlier.set(key, rules);
    return rules;
  }

  /** The traits that these names of items, features and effects suggest, each with the first name that did. */
  guessTraits(names: () => string[]): { trait: Trait; name: string }[] {
    const guessable = this.traits.filter(({ matches }) => matches.length);
    const found = guessable.length ? names().map((name) => ({ name, text: folded(name) })) : [];
    return guessable.flatMap(({ id, matches }) => {
      const match = found.find(({ text }) => matches.some((part) => text.includes(part)));
      return match ? { trait: id, name: match.name } : [];
    });
  }

  /** Remembered, so that books which do not apply cost next to nothing. */
  #addedIn(environment: Environment): Book[] {
    if (!this.#added.length) return this.#added;
    const key = JSON.stringify(environment);
    let books = this.#addedByPlace.get(key);
    if (!books) {
      if (this.#addedByPlace.size >= MOST_PLACES_REMEMBERED) this.#addedByPlace.clear();
      books = this.#added.filter((book) => book.actsIn(environment));
      this.#addedByPlace.set(key, books);
    }
    return books;
  }

  #kindOf({ id, name }: Pick<Ailment, "id" | "name">): AilmentKind {
    return this.#kinds.get(id) ?? (name ? ORPHANED : {});
  }

  #withoutDisabled({ hazards }: Finding): Finding["hazards"] {
    if (!this.#disabled.size) return hazards;
    const isKept = (outcome: Outcome): boolean => outcome.kind !== "followUp" || !this.isDisabled(outcome.id);
    return hazards
      .filter(({ id }) => !this.isDisabled(id))
      .map((found) => ("followUps" in found ? { ...found, onFail: found.onFail.filter(isKept) } : found));
  }

  #effectOf(ailment: Ailment, creature: Creature): StandingEffect {
    const { id, conditions, abilities } = ailment;
    return (
      this.#kindOf(ailment).effect?.(ailment, creature) ?? {
        id,
        name: ailmentName(ailment),
        ...(conditions && { conditions }),
        abilities,
      }
    );
  }

  assess(environment: Environment, creature: Creature, options: RuleOptions): Assessment {
    const { hazards, spared, modifiers, effects }: Assessment = {
      hazards: [],
      spared: [],
      modifiers: noModifiers(),
      effects: [],
    };
    const native = isNative(creature);
    for (const book of [...this.#builtIn, ...this.#addedIn(environment)]) {
      const finding = book.assess(environment, creature, options);
      const isExempt = native || book.exemptions.some((id) => creature.exempt?.includes(id));
      for (const found of this.#withoutDisabled(finding)) {
        if (isExempt) spared.push(spare(found, EXEMPT));
        else if ("reason" in found) spared.push(found);
        else hazards.push(found);
      }
      if (isExempt) continue;
      addModifiers(modifiers, finding.modifiers);
      effects.push(...(finding.effects ?? []));
    }
    for (const book of this.#builtIn) effects.push(...(book.lastingEffects?.(creature) ?? []));
    for (const ailment of creature.afflictions ?? []) effects.push(this.#effectOf(ailment, creature));
    floorScores(effects, creature.scores, ({ id }) => !!this.#kinds.get(id)?.stopsAtOne);
    // An effect with only an id and a name would change nothing.
    return { hazards, spared, modifiers, effects: effects.filter((effect) => Object.keys(effect).length > 2) };
  }

  isOrdinary(environment: Environment): boolean {
    return !this.#builtIn.some((book) => book.actsIn(environment)) && !this.#addedIn(environment).length;
  }

  afflict(afflictions: Ailment[], outcome: Outcome & { kind: "afflict" }, totals: number[]): Ailment[] {
    const { id } = outcome;
    const kind = this.#kindOf(outcome);
    if (kind === ORPHANED) return afflictions;
    const others = afflictions.filter((ailment) => ailment.id !== id && ailment.id !== kind.replaces);
    return [...others, { ...kind.start?.(findAilment(afflictions, id), totals, outcome), id }];
  }

  recover(afflictions: Ailment[], environment: Environment, creature: Creature, seconds: number): Ailment[] {
    const after = afflictions.map((ailment) =>
      aged(ailment, this.#kindOf(ailment), environment, { ...creature, afflictions }, seconds),
    );
    return after.every((ailment, index) => ailment === afflictions[index])
      ? afflictions
      : after.filter((ailment) => !!ailment);
  }

  secondsToHeal(ailment: Ailment, environment: Environment, creature: Creature): number {
    return secondsToHeal(ailment, this.#kindOf(ailment), environment, creature);
  }

  isPermanent(ailment: Ailment): boolean {
    return !!this.#kindOf(ailment).permanent;
  }

  /** Removes what is permanent, from one score or altogether. An ailment that touches that score goes whole. */
  restore(afflictions: Ailment[], only?: Ability): Ailment[] {
    return afflictions.flatMap((ailment) => {
      if (!this.isPermanent(ailment) || (only && !ailment.abilities?.[only])) return ailment;
      if (!only || ailment.level) return [];
      const abilities = mapAbilities((ability) => (ability === only ? 0 : (ailment.abilities?.[ability] ?? 0)));
      return Object.keys(abilities).length ? { ...ailment, abilities } : [];
    });
  }
}
