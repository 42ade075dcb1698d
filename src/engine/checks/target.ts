import { type Ailment, findAilment } from "../../core/ailment.ts";
import { diceRange } from "../../core/dice.ts";
import type { Hazard } from "../../core/hazard.ts";
import type { OutcomeOf, Pull } from "../../core/outcome.ts";
import type { Target, TargetState } from "../../core/outcomes/definition.ts";
import { isSame } from "../../core/plain-data.ts";
import { ROUND_SECONDS, type Status } from "../../core/vocabulary.ts";
import { type Entry, noDifference } from "../journal/entries.ts";
import { type PendingUpdate, rulesOf, situationOf } from "../pending-update.ts";
import type { OwedMove, Step } from "../record.ts";
import { isKnockedOut, staysNonlethal } from "./nonlethal.ts";
import { deal } from "./wounds.ts";

type Hit = OutcomeOf<"damage">;
type Offer = OutcomeOf<"offer">["offer"];

/** What an outcome can ask of the creature in a pending update. */
export class CreatureState implements TargetState {
  protected readonly update: PendingUpdate;

  constructor(update: PendingUpdate) {
    this.update = update;
  }

  get isDown(): boolean {
    return (this.update.vitals.hp ?? 1) <= 0;
  }

  canBeHurtBy({ formula, type, direct }: Hit): boolean {
    const { sheet } = this.update;
    return (!this.isDown || !!sheet.dying) && (!!direct || sheet.damageTaken(diceRange(formula).max, type) !== 0);
  }

  canExhaust(levels: number, most = this.update.sheet.maxExhaustion): boolean {
    const { exhaustion } = this.update.vitals;
    return exhaustion === null || (levels > 0 ? exhaustion < most : exhaustion > 0);
  }

  canFallProne(): boolean {
    return !this.isDown && this.update.prone !== "immune";
  }

  /** Its value, 1 if it has none, and 0 if the creature does not have it. Null where nothing can mark it. */
  protected statusValue(status: Status): number | null {
    const { record, sheet } = this.update;
    const has = record.pendingStatuses?.[status] ?? (sheet.statusValue?.(status) || sheet.hasStatus?.(status)) ?? null;
    return has === null ? null : Number(has);
  }

  hasStatus(status: Status, value = 1): boolean {
    return (this.statusValue(status) ?? 0) >= (this.update.sheet.statusValue ? value : 1);
  }

  mayTake(offer: Offer): boolean {
    const { extraActionIn, situation } = this.update.record;
    return offer === "death" || !extraActionIn || extraActionIn !== situation.combatPosition?.combat;
  }
}

/** The creature while one step's outcomes are applied. It notes each difference, for the card and for Undo. */
export class StepTarget extends CreatureState implements Target {
  readonly hazard: Hazard;
  readonly difference = noDifference();
  offered?: Entry["offer"];
  /** Set by an outcome that ends the move which it happened on. */
  endsMove = false;
  readonly #step: Step;

  constructor(update: PendingUpdate, step: Step) {
    super(update);
    this.hazard = step.hazard;
    this.#step = step;
  }

  hurt(outcome: Hit, total: number): void {
    const { update, difference } = this;
    const { formula, type, scale = 1, direct, isFall } = outcome;
    // 0.29 × 100 is 28.999… in floating point.
    const rolled = Math.max(0, Math.floor(total * scale + 1e-9));
    const hit = { formula: scale === 1 ? formula : `${formula} × ${scale}`, type, times: 1, rolled };
    if (staysNonlethal(outcome, update.vitals)) {
      const taken = Math.max(0, update.sheet.damageTaken(rolled, type));
      difference.hits.push({ ...hit, taken, nonlethal: true });
      return void (taken && this.#addNonlethal(taken, outcome.afflicts));
    }
    const dealt = deal(update, { rolled, type, direct, isFall });
    if (!dealt) return void difference.hits.push({ ...hit, taken: 0, vetoed: true });
    const { taken, vitals } = dealt;
    difference.hits.push({ ...hit, taken });
    if (taken && outcome.proneIfHurt) this.knockProne();
    const { hp, tempHp } = update.vitals;
    if (hp === null) return void difference.byHand.push("damage");
    update.vitals = vitals;
    if (taken) update.damageDealt = [...update.damageDealt, taken];
    if (taken - tempHp - hp >= (update.sheet.massiveDamage ?? Infinity)) {
      difference.massive = true;
      this.kill();
    }
  }

  #addNonlethal(points: number, ailment: string | undefined): void {
    const { update, difference } = this;
    update.vitals = { ...update.vitals, nonlethal: (update.vitals.nonlethal ?? 0) + points };
    difference.nonlethal = (difference.nonlethal ?? 0) + points;
    if (ailment) this.afflict({ kind: "afflict", id: ailment, fatigues: true }, [points]);
    if (isKnockedOut(update.vitals)) this.addStatus("unconscious");
  }

  exhaust(levels: number, most = this.update.sheet.maxExhaustion): void {
    const { vitals, sheet } = this.update;
    if (vitals.exhaustion === null)
      return void this.difference.byHand.push(levels > 0 ? "exhaustion" : "lessExhaustion");
    if (!this.canExhaust(levels, most) || sheet.creature.conditionImmunities?.includes("exhaustion")) return;
    this.update.vitals = { ...vitals, exhaustion: Math.max(0, Math.min(most, vitals.exhaustion + levels)) };
  }

  dropToZero(dying?: boolean): void {
    const { vitals, sheet } = this.update;
    if (vitals.hp === null) this.difference.byHand.push("dropToZero");
    else this.update.vitals = { ...vitals, hp: Math.min(vitals.hp, dying && sheet.lethalHp ? -1 : 0) };
  }

  #owe(status: string, value: boolean | number): void {
    this.update.record.pendingStatuses = { ...this.update.record.pendingStatuses, [status]: value };
  }

  kill(): void {
    this.difference.dead = true;
    this.#owe("dead", true);
  }

  knockProne(): void {
    if (this.update.prone === "unknown") this.difference.byHand.push("prone");
    if (this.update.prone !== "standing") return;
    this.update.prone = "prone";
    this.difference.prone = true;
    this.#owe("prone", true);
  }

  addStatus(status: Status, value?: number): void {
    const { difference } = this;
    const from = this.statusValue(status);
    if (from === null) return void (difference.statusesByHand ??= []).push(status);
    if (this.hasStatus(status, value)) return;
    (difference.statuses ??= []).push(status);
    if (value) difference.statusValues = { ...difference.statusValues, [status]: { from, to: value } };
    this.#owe(status, value ?? true);
  }

  ailment(id: string): Ailment | undefined {
    return findAilment(this.update.record.afflictions, id);
  }

  #setAilments(now: Ailment[]): void {
    const was = this.update.record.afflictions;
    this.update.record.afflictions = now;
    for (const id of new Set([...was, ...now].map((ailment) => ailment.id))) {
      const [before, after] = [findAilment(was, id), findAilment(now, id)];
      const noted = this.difference.afflictions.find((change) => change.id === id);
      if (noted) noted.after = after;
      else if (before !== after) this.difference.afflictions.push({ id, before, after });
    }
  }

  afflict(outcome: OutcomeOf<"afflict">, totals: number[], extra?: Partial<Ailment>): void {
    const { update } = this;
    const earlier = this.ailment(outcome.id);
    const bout = earlier ? earlier.bout : this.#step.key;
    const { exhaustion } = update.vitals;
    if (outcome.fatigues) this.exhaust(1, 1);
    const tied = update.vitals.exhaustion !== exhaustion && { exhaustion: 1 };
    const all = rulesOf(update).afflict(update.record.afflictions, outcome, totals);
    this.#setAilments(all.map((each) => (each.id === outcome.id ? { ...each, bout, ...tied, ...extra } : each)));
  }

  ease(id: string, levels: number, extra?: Partial<Ailment>): void {
    const had = this.ailment(id);
    const left = had && rulesOf(this.update).ease(had, levels);
    const now = left ? { ...left, ...extra } : [];
    if (had && !isSame(had, now))
      this.#setAilments(this.update.record.afflictions.flatMap((each) => (each === had ? now : each)));
  }

  note(text: string): void {
    (this.difference.notes ??= []).push(text);
  }

  offer(offer: Offer): void {
    if (this.mayTake(offer)) this.offered = offer;
  }

  follow(hazard: Hazard): void {
    const { key, token } = this.#step;
    this.update.record.backlog[0]?.events.unshift({ hazard, follows: key, ...(token && { token }) });
  }

  setOnset(seconds: number): void {
    const clock = this.update.record.clocks.find(({ id }) => id === this.hazard.id);
    this.difference.onset = Math.max(ROUND_SECONDS, seconds);
    if (clock) clock.progress = -this.difference.onset;
  }

  #oweMove(move: OwedMove["move"]): void {
    const { record } = this.update;
    const id = `${this.#step.key}.${record.owedMoves?.length ?? 0}`;
    record.owedMoves = [...(record.owedMoves ?? []), { id, token: this.#step.token, move }];
    (this.difference.forcedMoves ??= []).push(id);
  }

  push(feet: number, directionDegrees: number): void {
    if (!feet) return;
    this.difference.pushed = (this.difference.pushed ?? 0) + feet;
    this.#oweMove({ kind: "push", feet, directionDegrees });
    this.stopMove();
  }

  pull(pull: Pull): void {
    this.#oweMove({ kind: "pull", ...pull });
  }

  fall(feet: number): void {
    const { environment, options = this.update.options } = situationOf(this.update);
    const hazard = rulesOf(this.update).impacts.fall(environment, feet, options);
    if (hazard) this.follow(hazard);
    this.difference.fell = feet;
    this.stopMove();
  }

  stopMove(): void {
    this.endsMove = true;
  }
}
