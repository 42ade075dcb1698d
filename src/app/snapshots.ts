import type { Environment } from "../core/environment.ts";
import { NATIVE } from "../core/vocabulary.ts";
import { isKilled } from "../engine/checks/wounds.ts";
import { isIdle } from "../engine/checks/saves.ts";
import { type Journey, takenBy } from "../engine/journey/journey.ts";
import { onJourney } from "../engine/journey/legs.ts";
import { assessmentOf, type Basis, newPendingUpdate, type PendingUpdate } from "../engine/pending-update.ts";
import type { Placement } from "../engine/placement.ts";
import { withProfile } from "../engine/profile.ts";
import type { Position, Situation } from "../engine/record.ts";
import type { GameClock } from "./game-clock.ts";
import type { CreatureId, CreaturePort, Ports } from "./ports.ts";
import type { Records } from "./records.ts";
import type { Roster } from "./roster.ts";
import { atTime, duringStep, statesOf } from "../core/schedule.ts";
import { readingAt } from "../engine/time/backlog.ts";
import { versionsThroughout, withSchedule } from "../engine/time/scheduled.ts";
import type { Supply } from "../engine/supplies/supply.ts";

/** One creature and its place, as they are now. */
export interface CreatureSnapshot {
  creature: CreaturePort;
  /** Undefined if it is out of play. */
  place: Placement | undefined;
  affected: boolean;
  situation: Situation;
  basis: Basis;
  prone: PendingUpdate["prone"];
}

/** Looks at creatures. It writes nothing. */
export class Snapshots {
  /** Set for the sheltered part of one passing of time. */
  isPartyInShelter = false;
  readonly #ports: Ports;
  readonly #clock: GameClock;
  readonly #roster: Roster;
  readonly #records: Records;

  constructor(ports: Ports, clock: GameClock, roster: Roster, records: Records) {
    this.#ports = ports;
    this.#clock = clock;
    this.#roster = roster;
    this.#records = records;
  }

  find(id: CreatureId): CreaturePort | undefined {
    return this.#ports.world.creature(id, this.#roster.inPlay().get(id));
  }

  /** Whether the module can have any business with it. This reads no sheet. */
  concernsUs(creature: CreaturePort): boolean {
    if (this.#records.of(creature) || creature.holdsOurData() || this.#journeyOf(creature)) return true;
    const place = this.#roster.inPlay().get(creature.id);
    return statesOf(this.#ports.world.scheduledAt(place)).some(
      (environment) => !this.#ports.rules.isOrdinary(environment) && this.#isAffected(creature, place, environment),
    );
  }

  /**
   * Players hear nothing of a hidden token. Of a creature that is not theirs they hear nothing while it is out of play,
   * nor of what befalls its `token` on the map, which may be out of their sight.
   */
  isSecret(creature: CreaturePort, token?: Placement): boolean {
    if (creature.appearance(token).isHidden) return true;
    return !creature.isParty && (!!token || !this.#roster.inPlay().has(creature.id));
  }

  /** Throws an error that names the cause if the sheet, or what we stored on it, cannot be used. */
  take(creature: CreaturePort, onPath?: { position: Position; flying: boolean }): CreatureSnapshot {
    const { world, map, settings, rules } = this.#ports;
    const { sheet, profile, prone, dealDamage } = creature.read();
    const place = this.#roster.inPlay().get(creature.id);
    // A token that is owed a move back is there already, as far as the rules go.
    const owed = this.#records.of(creature)?.owedMoves?.[0]?.move;
    const position = onPath?.position ?? (owed?.kind === "putBack" ? owed.to : undefined);
    const flying = onPath?.flying ?? (!!place && map.isFlying(place, position));
    const scheduled = world.scheduledAt(place, position);
    const seconds = scheduled.schedule ? this.#clock.secondsFor(scheduled.schedule, place?.scene) : 0;
    const environment = atTime(scheduled, seconds);
    const dead = sheet.dead || isKilled(sheet, sheet.vitals) || !!this.#records.of(creature)?.pendingStatuses?.dead;
    const affected = !dead && this.#isAffected(creature, place, environment);
    const sheltered =
      profile.sheltered || (creature.isParty && (this.isPartyInShelter || settings.isOn("partySheltered")));
    const options = settings.ruleOptions();
    const present: Situation = {
      environment,
      creature: {
        ...withProfile(sheet.creature, profile),
        sheltered: sheltered || undefined,
        flying: flying || undefined,
        ...(!affected && { exempt: NATIVE }),
      },
      supplies: this.#suppliesOf(creature, sheet.supplies),
      options,
      rulebooks: versionsThroughout(rules, scheduled),
      combatPosition: place && this.#clock.combatPositionOf(place),
      idle: [],
      paused: settings.isOn("paused") || undefined,
      dead: dead || undefined,
    };
    const inPlace = withSchedule(present, scheduled, seconds, readingAt(this.#clock.now, present));
    const journey = this.#journeyOf(creature);
    const situation = journey ? onJourney(inPlace, journey, creature.id) : inPlace;
    const steps = situation.schedule && !dead ? statesOf(scheduled) : [];
    if (situation.schedule && steps.some((state) => this.#isAffected(creature, place, state) !== affected)) {
      const { exempt = [] } = withProfile(sheet.creature, profile);
      situation.schedule.exempt = scheduled.schedule?.steps.map((_, step) =>
        this.#isAffected(creature, place, duringStep(scheduled, step)) ? exempt : NATIVE,
      );
    }
    const basis = {
      sheet,
      rules,
      options,
      dealDamage,
      deathNeedsGm: creature.isParty && settings.isOn("confirmDeaths"),
    };
    const trial = newPendingUpdate(this.#records.orNew(creature, { moment: this.#clock.now, situation }), basis, prone);
    const idle = assessmentOf(trial, situation).hazards.flatMap((hazard) => (isIdle(trial, hazard) ? hazard.id : []));
    return { creature, place, affected, basis, prone, situation: { ...situation, idle } };
  }

  /** Each keeps the amount that it was taken up with, or copying a gauge to its item would make a new situation. */
  #suppliesOf(creature: CreaturePort, supplies: Supply[] = []): Supply[] | undefined {
    if (!supplies.length) return undefined;
    const known = this.#records.of(creature)?.situation.supplies;
    return supplies.map((supply) => {
      const { startSeconds } =
        known?.find((each) => each.id === supply.id && each.lastsSeconds === supply.lastsSeconds) ?? supply;
      return { ...supply, startSeconds };
    });
  }

  #journeyOf({ id }: CreaturePort): Journey | undefined {
    return takenBy(this.#ports.storage.journey(), id);
  }

  #isAffected(
    creature: CreaturePort,
    place: Placement | undefined,
    { affects, localsAreNatives }: Environment,
  ): boolean {
    if (!place || creature.isThing) return false;
    if (creature.isParty || this.#journeyOf(creature)) return true;
    if (localsAreNatives || affects === "party") return false;
    return affects === "everyone" || !!this.#clock.combatPositionOf(place)?.combatant;
  }
}
