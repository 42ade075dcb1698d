import type { CreatureId, CreaturePort, ShownRoll } from "../../app/ports.ts";
import type { Environment } from "../../core/environment.ts";
import { copyOf } from "../../core/plain-data.ts";
import type { StandingEffect } from "../../core/standing-effect.ts";
import { RECORD_MIGRATIONS } from "../../engine/migrations.ts";
import type { PendingUpdate } from "../../engine/pending-update.ts";
import type { Placement } from "../../engine/placement.ts";
import { withProfile } from "../../engine/profile.ts";
import { type CreatureRecord, recordSchema, type Step, type Verdict } from "../../engine/record.ts";
import type { Vitals } from "../../engine/sheet.ts";
import type { Reading } from "../game-system.ts";
import { tellGmOnce } from "../problems.ts";
import { gameSystem, runner } from "../runtime.ts";
import { defineFlag } from "../storage/flags.ts";
import { profileFlag, profileOf } from "../storage/profiles.ts";
import { say } from "../text.ts";
import { checkWriter } from "../writer/writer.ts";
import { ownToken, publicName, tokenIn } from "./identity.ts";
import { rollStep, shownRoll, testsFor } from "./rolls.ts";
import type { Gauge } from "../../engine/supplies/supply.ts";
import { copyGaugesToItems, suppliesAmong } from "../storage/supplies.ts";

export const recordFlag = defineFlag("record", recordSchema, RECORD_MIGRATIONS);

/** The players to prompt: the one whose character it is, else any who own it. Only those online count. */
export function playersOf(actor: Actor): User[] {
  const owners = game.users.filter((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
  const assigned = owners.filter(({ character }) => character === actor);
  return assigned.length ? assigned : owners;
}

/**
 * A creature as a Foundry actor. In another shape it has two: `actor`, whose sheet it uses, and the `original` that it
 * will go back to. The record is written with the first, and copied to the second.
 */
export class ActorCreature implements CreaturePort {
  readonly id: CreatureId;
  readonly #actor: Actor;
  readonly #original: Actor;
  readonly #place: Placement | undefined;
  #reading?: Reading;

  constructor(id: CreatureId, actor: Actor, original: Actor, place: Placement | undefined) {
    this.id = id;
    this.#actor = actor;
    this.#original = original;
    this.#place = place;
  }

  get name(): string {
    return this.#actor.name;
  }

  get isParty(): boolean {
    return this.#actor.hasPlayerOwner;
  }

  get isThing(): boolean {
    return !gameSystem().isCreature(this.#actor);
  }

  appearance(as?: Placement): { name: string; isHidden: boolean } {
    const token = tokenIn(as) ?? ownToken(this.#actor, this.#place);
    return { name: publicName(this.#actor, token), isHidden: !!(token ?? tokenIn(this.#place))?.hidden };
  }

  hasPlayerOnline(): boolean {
    return playersOf(this.#actor).length > 0;
  }

  holdsOurData(): boolean {
    const actor = this.#actor;
    if (recordFlag.open(actor).state !== "absent" || !gameSystem().hasEffects(actor, [])) return true;
    // A profile can earn an effect that holds in any place.
    const profile = profileFlag.read(actor);
    return !!profile && runner().ports.rules.assess({}, withProfile({}, profile), {}).effects.length > 0;
  }

  isReadable(): boolean {
    return recordFlag.usable(this.#actor);
  }

  storedRecord(): CreatureRecord | undefined {
    const [inShape, inOriginal] = [recordFlag.read(this.#actor), recordFlag.read(this.#original)];
    return inOriginal && inOriginal.revision > (inShape?.revision ?? -1) ? inOriginal : inShape;
  }

  read(): ReturnType<CreaturePort["read"]> {
    const [actor, system] = [this.#actor, gameSystem()];
    recordFlag.demand(actor);
    const profile = profileFlag.demand(actor) ?? {};
    const sheet = (this.#reading = system.read(actor, profile));
    const isImmune = sheet.creature.conditionImmunities?.includes("prone");
    const standing = system.canSetStatus(actor, "prone") ? "standing" : isImmune ? "immune" : "unknown";
    return {
      sheet: { ...sheet, supplies: suppliesAmong(sheet.traitSources, profile) },
      profile,
      prone: system.mobility(actor).prone ? "prone" : standing,
      dealDamage: system.damageDealer?.(actor),
    };
  }

  reportGaps(environment: Environment): void {
    const gaps = [...(this.#reading?.gaps ?? [])];
    const creature = withProfile(this.#reading?.creature ?? {}, profileOf(this.#actor));
    Hooks.callAll("hostile-worlds.internal.gaps", gaps, creature, environment);
    for (const gap of gaps) tellGmOnce(say(gap));
  }

  async rollSave(step: Step): Promise<ShownRoll | null> {
    const roll = await rollStep(this.#actor, step, testsFor(this.#actor, step)[0] ?? "acrobatics");
    return roll && shownRoll(roll);
  }

  allows(step: Step, verdict: Verdict): boolean {
    return Hooks.call("hostile-worlds.preOutcome", this.#actor, { ...step, verdict });
  }

  async write(record: CreatureRecord, from: Vitals, to: Vitals): Promise<void> {
    checkWriter();
    const data = { ...gameSystem().vitalsUpdate(this.#actor, from, to), ...recordFlag.update(record) };
    await this.#actor.update(data, gameSystem().vitalsOptions?.(from, to));
  }

  announce({ damageDealt, entries }: PendingUpdate): void {
    for (const amount of damageDealt) gameSystem().announceDamage?.(this.#actor, amount);
    for (const entry of entries)
      if (entry.state === "done") Hooks.callAll("hostile-worlds.outcome", this.#actor, copyOf(entry));
  }

  async finishWrite(vitals: Vitals): Promise<void> {
    const [original, system] = [this.#original, gameSystem()];
    checkWriter();
    await system.settleVitals(this.#actor, vitals);
    const record = this.storedRecord();
    if (!record || recordFlag.read(original)?.revision === record.revision) return;
    // Exhaustion from the place must not end with the shape, though its hit points do.
    const own = system.read(original, profileOf(original)).vitals;
    const tired = system.vitalsUpdate(original, own, { ...own, exhaustion: vitals.exhaustion });
    checkWriter();
    await original.update({ ...tired, ...recordFlag.update(record) });
  }

  async setStatus(status: string, active: boolean | number): Promise<void> {
    checkWriter();
    if (gameSystem().canSetStatus(this.#actor, status)) await gameSystem().setStatus(this.#actor, status, active);
  }

  async applyEffects(effects: StandingEffect[]): Promise<void> {
    checkWriter();
    if (!gameSystem().hasEffects(this.#actor, effects)) await gameSystem().applyEffects(this.#actor, effects);
  }

  writeGauges(gauges: Gauge[]): Promise<void> {
    return copyGaugesToItems(this.#actor, this.id, gauges);
  }

  cannotApply(effect: StandingEffect): (keyof StandingEffect)[] {
    return gameSystem().cannotApply(effect);
  }
}
