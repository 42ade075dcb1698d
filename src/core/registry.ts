import { ABILITY_DAMAGE, type Ailment, findAilment, mapAbilities } from "./ailment.ts";
import type { AilmentKind, Book, Impacts } from "./book.ts";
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
import { holds } from "./rulebook/place.ts";
import { BookHistory } from "./rulebook/versions.ts";
import type { Assessment, BookVersions, Rules } from "./rules.ts";
import { floorScores, type StandingEffect } from "./standing-effect.ts";
import { type Ability, DAY_SECONDS, type Trait, TRAITS } from "./vocabulary.ts";
import { testsExhaustion } from "./rulebook/match.ts";

const EXEMPT: Message = { key: "HOSTILE.reason.exempt" };
const MOST_PLACES_REMEMBERED = 500;

/** The ailment of a rulebook that has gone. It does nothing, and ends at once. */
const ORPHANED: AilmentKind = { heals: () => true, fadesEvery: 0, effect: ({ id }) => ({ id, name: verbatim(id) }) };

/** A point returns to each score every day. */
const DAMAGED_SCORES: AilmentKind = { heals: () => true, fadesEvery: DAY_SECONDS };

/** A name matches only from the start of a word, so that "mask" finds "Masks" and not "Damask". */
const startsAWord = (text: string, part: string): boolean =>
  text
    .split(part)
    .slice(0, -1)
    .some((before) => !/[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]$/u.test(before));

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

/** The module's own books, as the house rules among these rulebooks have changed them. */
type OurBooks = (rulebooks: readonly Rulebook[]) => Book[];

const changesOthers = ({ disables, hazards }: Rulebook): boolean =>
  disables.length > 0 || hazards.some(({ replaces }) => replaces);

/** Every rulebook in force. It never changes: when the books do, make another with `with`. */
export class Registry implements Rules {
  /** Those of the GM and of other modules. */
  readonly rulebooks: readonly Rulebook[];
  /** Those and the library's. */
  readonly books: readonly Rulebook[];
  /** Every trait that a creature can have. `matches` are in lower case. */
  readonly traits: { id: Trait; name: Message; matches: string[] }[];
  /** The books of our library. Each acts only in a place that sets one of its fields, or through its ailments. */
  readonly library: readonly Rulebook[];
  readonly testsExhaustion: boolean;
  readonly #ourBooks: OurBooks;
  readonly #builtIn: Book[];
  readonly #added: Book[];
  readonly #libraryBooks: Map<string, Book>;
  readonly #disabled: Set<HazardId>;
  readonly #changingOthers: Set<Rulebook>;
  readonly #history: BookHistory;
  readonly #earlier = new Map<string, Registry>();
  readonly #kinds: Map<string, AilmentKind>;
  /** The ids of the ailments that are not built in. */
  readonly #addedAilments: Set<string>;
  readonly #onMoves = new Map<Rulebook, Rulebook["hazards"]>();
  readonly #addedByPlace = new Map<string, Book[]>();

  constructor(
    ourBooks: OurBooks,
    library: readonly Rulebook[],
    rulebooks: readonly Rulebook[] = [],
    history = new BookHistory(),
  ) {
    this.library = library;
    this.#history = history;
    this.rulebooks = rulebooks;
    this.#ourBooks = ourBooks;
    this.#builtIn = ourBooks(rulebooks);
    this.#changingOthers = new Set(rulebooks.filter(changesOthers));
    this.#disabled = new Set(rulebooks.flatMap(({ disables }) => disables));
    const prepare = (book: Rulebook): Book => {
      const isOn = ({ id, replaces }: { id: string; replaces?: string }): boolean =>
        !replaces && !this.isDisabled(`${book.id}.${id}`);
      return bookFrom({ ...book, hazards: book.hazards.filter(isOn), effects: book.effects.filter(isOn) });
    };
    this.#added = rulebooks.map(prepare);
    // A world's book hides the library's of the same id.
    const shown = library.filter(({ id }) => !rulebooks.some((book) => book.id === id));
    this.#libraryBooks = new Map(shown.map((book) => [book.id, prepare(book)]));
    this.books = [...rulebooks, ...shown];
    this.testsExhaustion = this.books
      .flatMap(({ hazards, effects }) => [...hazards, ...effects])
      .some(({ adjust }) => adjust?.some((adjustment) => testsExhaustion(adjustment.if)));
    const others = [...this.#libraryBooks.values(), ...this.#added];
    this.#addedAilments = new Set(others.flatMap(({ afflictions = {} }) => Object.keys(afflictions)));
    this.#kinds = new Map([...this.#builtIn, ...others].flatMap(({ afflictions = {} }) => Object.entries(afflictions)));
    this.#kinds.set(ABILITY_DAMAGE, DAMAGED_SCORES);
    this.traits = [
      ...TRAITS.map((id) => ({ id, name: { key: `HOSTILE.trait.${id}` }, matches: [] })),
      ...this.books.flatMap((rulebook) =>
        Object.entries(rulebook.traits).map(([name, { label, matches }]) => ({
          id: `${rulebook.id}.${name}` as const,
          name: verbatim(label),
          matches: matches.map(folded),
        })),
      ),
    ];
  }

  /** Our own books with these, in place of any that were added before. */
  with(rulebooks: readonly Rulebook[], library = this.library): Registry {
    return new Registry(this.#ourBooks, library, rulebooks);
  }

  /** As `with`, for a change to the books of a world: time spent under these can still be played under them. */
  succeededBy(rulebooks: readonly Rulebook[], earlier: readonly Rulebook[] = []): Registry {
    this.#history.remember([...earlier, ...this.rulebooks]);
    return new Registry(this.#ourBooks, this.library, rulebooks, this.#history);
  }

  isDisabled(id: HazardId): boolean {
    return this.#disabled.has(id);
  }

  runs({ id, name, trigger }: Parameters<Rules["runs"]>[0]): boolean {
    if (name && !this.#builtIn.some((book) => book.hazardIds.includes(id)))
      return this.books.some((book) => id.startsWith(`${book.id}.`));
    return trigger !== "event" || !this.isDisabled(id);
  }

  versionsIn(environment: Environment): BookVersions | undefined {
    const acting = this.#addedIn(environment);
    const bearing = this.rulebooks.filter(
      (book, at) => this.#changingOthers.has(book) || acting.includes(this.#added[at] as Book),
    );
    return bearing.length
      ? Object.fromEntries(bearing.map((book) => [book.id, this.#history.versionOf(book)]))
      : undefined;
  }

  /** The books of these versions, as far as they are known. */
  booksAt(versions: BookVersions = {}): Rulebook[] {
    this.#history.remember(this.rulebooks);
    return Object.keys(versions).flatMap((id) => this.#history.find(id, versions) ?? []);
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
      const match = found.find(({ text }) => matches.some((part) => startsAWord(text, part)));
      return match ? { trait: id, name: match.name } : [];
    });
  }

  /** Remembered, so that books which do not apply cost next to nothing. */
  #addedIn(environment: Environment): Book[] {
    if (!this.#added.length && !environment.features) return this.#added;
    const key = JSON.stringify(environment);
    let books = this.#addedByPlace.get(key);
    if (!books) {
      if (this.#addedByPlace.size >= MOST_PLACES_REMEMBERED) this.#addedByPlace.clear();
      const named = Object.keys(environment.features ?? {}).flatMap((id) => this.#libraryBooks.get(id) ?? []);
      books = [...named, ...this.#added].filter((book) => book.actsIn(environment));
      this.#addedByPlace.set(key, books);
    }
    return books;
  }

  /** Those that act in the place, and those whose ailments the creature has brought. */
  #addedFor(environment: Environment, { afflictions }: Creature): Book[] {
    const here = this.#addedIn(environment);
    if (!afflictions?.some(({ id }) => this.#addedAilments.has(id))) return here;
    return [...this.#libraryBooks.values(), ...this.#added].filter(
      (book) => here.includes(book) || afflictions.some(({ id }) => book.afflictions?.[id]),
    );
  }

  #kindOf({ id, name, timed, fadesEvery }: Ailment): AilmentKind {
    const kind = this.#kinds.get(id) ?? (name && id.includes(".") ? ORPHANED : {});
    if (kind === ORPHANED) return kind;
    if (timed) return { ...kind, heals: () => true, fadesEvery: undefined, permanent: false };
    return fadesEvery ? { ...kind, fadesEvery } : kind;
  }

  #withoutDisabled({ hazards }: Finding): Finding["hazards"] {
    if (!this.#disabled.size) return hazards;
    const isKept = (outcome: Outcome): boolean => outcome.kind !== "followUp" || !this.isDisabled(outcome.id);
    return hazards
      .filter(({ id }) => !this.isDisabled(id))
      .map((found) => ("followUps" in found ? { ...found, onFail: found.onFail.filter(isKept) } : found));
  }

  #effectOf(ailment: Ailment, creature: Creature): StandingEffect {
    const { id, conditions, conditionValues, abilities } = ailment;
    return (
      this.#kindOf(ailment).effect?.(ailment, creature) ?? {
        id,
        name: ailmentName(ailment),
        ...(conditions && { conditions }),
        ...(conditionValues && { conditionValues }),
        abilities,
      }
    );
  }

  /** What some books find, less the hazards and effects of those that the creature is exempt from. */
  #findings(books: Book[], environment: Environment, creature: Creature, options: RuleOptions): Finding[] {
    const native = isNative(creature);
    return books.map((book) => {
      const finding = book.assess(environment, creature, options);
      const hazards = this.#withoutDisabled(finding);
      if (!native && !book.exemptions.some((id) => creature.exempt?.includes(id)))
        return hazards === finding.hazards ? finding : { ...finding, hazards };
      // No exemption stops an ailment that it has already.
      return { hazards: hazards.map((found) => ("while" in found ? found : spare(found, EXEMPT))) };
    });
  }

  /** All that the added books and its ailments do. They go first, since one of them may take its breath away. */
  #assessAdded(
    environment: Environment,
    creature: Creature,
    options: RuleOptions,
  ): Required<Pick<Finding, "effects">> & { findings: Finding[]; creature: Creature } {
    const books = this.#addedFor(environment, creature);
    const findings = this.#findings(books, environment, creature, options);
    const effects = [
      ...books.flatMap((book) => book.lastingEffects?.(creature, environment) ?? []),
      ...(creature.afflictions ?? []).map((ailment) => this.#effectOf(ailment, creature)),
    ];
    const unbreathable = [{ effects }, ...findings].some((each) => each.effects?.some((effect) => effect.unbreathable));
    return { findings, effects, creature: unbreathable ? { ...creature, unbreathable } : creature };
  }

  /** The creature as recovery must see it. */
  #recovering(environment: Environment, creature: Creature): Creature {
    return this.#addedFor(environment, creature).length
      ? this.#assessAdded(environment, creature, {}).creature
      : creature;
  }

  assess(environment: Environment, who: Creature, options: RuleOptions): Assessment {
    const { creature, ...added } = this.#assessAdded(environment, who, options);
    const { hazards, spared, modifiers, effects }: Assessment = {
      hazards: [],
      spared: [],
      modifiers: noModifiers(),
      effects: [],
    };
    const held: HazardId[] = [];
    for (const finding of [...this.#findings(this.#builtIn, environment, creature, options), ...added.findings]) {
      for (const found of finding.hazards) {
        if ("reason" in found) spared.push(found);
        else hazards.push(found);
      }
      addModifiers(modifiers, finding.modifiers);
      if (finding.effects) effects.push(...finding.effects);
      if (finding.held) held.push(...finding.held);
    }
    for (const book of this.#builtIn) effects.push(...(book.lastingEffects?.(creature, environment) ?? []));
    effects.push(...added.effects);
    floorScores(effects, creature.scores, ({ id }) => !!this.#kinds.get(id)?.stopsAtOne);
    // An effect with only an id and a name would change nothing.
    const felt = effects.filter((effect) => Object.keys(effect).length > 2);
    return { hazards, spared, ...(held.length > 0 && { held }), modifiers, effects: felt };
  }

  isOrdinary(environment: Environment): boolean {
    return !this.#builtIn.some((book) => book.actsIn(environment)) && !this.#addedIn(environment).length;
  }

  strikesOnMoves(environment: Environment): boolean {
    return (environment.features ? this.books : this.rulebooks).some((book) => {
      const onMoves = this.#onMoves.get(book) ?? book.hazards.filter((rule) => rule.trigger?.includes("move"));
      this.#onMoves.set(book, onMoves);
      return onMoves.some((rule) => holds(book, rule.when, environment));
    });
  }

  afflict(afflictions: Ailment[], outcome: Outcome & { kind: "afflict" }, totals: number[]): Ailment[] {
    const { id } = outcome;
    const kind = this.#kindOf({ id, name: outcome.name });
    if (kind === ORPHANED) return afflictions;
    const others = afflictions.filter((ailment) => ailment.id !== id && ailment.id !== kind.replaces);
    return [...others, { ...kind.start?.(findAilment(afflictions, id), totals, outcome), id }];
  }

  ease(ailment: Ailment, levels: number): Ailment | null {
    return levels ? (this.#kindOf(ailment).fade?.(ailment, levels) ?? null) : ailment;
  }

  get impacts(): Impacts {
    return this.#builtIn.find((book) => book.impacts)?.impacts as Impacts;
  }

  recover(afflictions: Ailment[], environment: Environment, who: Creature, seconds: number): Ailment[] {
    const creature = this.#recovering(environment, { ...who, afflictions });
    const after = afflictions.map((ailment) => aged(ailment, this.#kindOf(ailment), environment, creature, seconds));
    return after.every((ailment, index) => ailment === afflictions[index])
      ? afflictions
      : after.filter((ailment) => !!ailment);
  }

  secondsToHeal(ailment: Ailment, environment: Environment, creature: Creature): number {
    return secondsToHeal(ailment, this.#kindOf(ailment), environment, this.#recovering(environment, creature));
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
