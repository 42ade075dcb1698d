import { isSame } from "../core/plain-data.ts";
import { isUnderWay } from "../engine/journey/journey.ts";
import { type Arrival, arrivalAt, type Candidate, type Placement, placeOf } from "../engine/placement.ts";
import type { GameClock } from "./game-clock.ts";
import type { CreatureId, LinkedToken, Ports } from "./ports.ts";

/** A teleport to another scene makes a token there, and deletes the old one within this time. */
const TELEPORT_WITHIN_MS = 10_000;

/** Who is in play, and where. Its cost follows the scenes being played on, and not the size of the world. */
export class Roster {
  readonly #ports: Ports;
  readonly #clock: GameClock;
  /** Each world actor's tokens, oldest first. */
  readonly #tokens = new Map<CreatureId, Required<Placement>[]>();
  readonly #justMade = new Set<string>();
  /** Kept on every client from the same events, and stored only where a reload would decide differently. */
  readonly #arrivals = new Map<CreatureId, Arrival>();
  readonly #unsaved = new Set<CreatureId>();
  #play?: { scenes: Set<string>; places: Map<CreatureId, Placement> };

  constructor(ports: Ports, clock: GameClock) {
    this.#ports = ports;
    this.#clock = clock;
  }

  /** Reads every token afresh, and gives everyone a place before any event that must not move them. */
  reindex(): void {
    this.#tokens.clear();
    for (const token of this.#ports.world.linkedTokens()) this.#index(token);
    for (const id of this.#tokens.keys()) {
      const arrival = this.#arrivalOf(id) ?? placeOf(undefined, this.#candidates(id));
      if (arrival) this.#arrivals.set(id, arrival);
    }
    this.changed();
  }

  changed(): void {
    this.#play = undefined;
  }

  inPlay(): ReadonlyMap<CreatureId, Placement> {
    return (this.#play ??= this.#findPlay()).places;
  }

  /** Whether the scene is active, has a started combat, or holds a player's character. */
  isPlayedOn(scene: string): boolean {
    return (this.#play ??= this.#findPlay()).scenes.has(scene);
  }

  scenesInPlay(): string[] {
    return [...(this.#play ??= this.#findPlay()).scenes];
  }

  hasLeftACombat(): boolean {
    return [...this.inPlay().keys()].some((id) => this.#arrivals.get(id)?.leftCombats);
  }

  /** Returns whether that is news. */
  arrive(id: CreatureId, place: Placement): boolean {
    // Every move by a player comes here, and an old world holds many of a hero's tokens that are in no combat.
    const fighting = this.#tokens.get(id)?.filter((token) => this.#clock.combatPositionOf(token));
    return this.#setArrival(id, arrivalAt(place, fighting?.length ? this.#candidates(id, fighting) : []));
  }

  arriveWith({ creatures, ...place }: LinkedToken): boolean {
    return creatures.map((id) => this.arrive(id, place)).includes(true);
  }

  /** The writer has stored an arrival, which this client may have joined too late to see. */
  readArrival(id: CreatureId): void {
    const arrival = this.#ports.storage.arrival(id);
    if (arrival) this.#setArrival(id, arrival);
  }

  /** A token made on the active scene, or by a player, is an arrival. Elsewhere it places only those who had no place. */
  tokenCreated(token: LinkedToken, byPlayer: boolean): void {
    const isArrival = byPlayer || token.scene === this.#ports.world.activeScene();
    const arriving = token.creatures.filter((id) => isArrival || !this.#placeOf(id));
    this.#index(token);
    this.#justMade.add(token.token);
    this.#ports.client.after(TELEPORT_WITHIN_MS, () => this.#justMade.delete(token.token));
    this.arriveWith({ ...token, creatures: arriving });
    for (const id of token.creatures) this.#unsaved.add(id);
    this.changed();
  }

  tokenDeleted({ creatures, scene, token }: LinkedToken): void {
    for (const id of creatures) {
      const tokens = this.#tokens.get(id) ?? [];
      const index = tokens.findIndex((each) => each.scene === scene && each.token === token);
      if (index >= 0) tokens.splice(index, 1);
      const teleported = tokens.slice(index).findLast((later) => this.#justMade.has(later.token));
      const staysHere = tokens.some((other) => other.scene === scene);
      if (teleported && !staysHere && this.#arrivals.get(id)?.token === token) this.arrive(id, teleported);
      this.#unsaved.add(id);
    }
    this.changed();
  }

  /** Stores the arrivals that a reloaded client would get wrong. Its idea of the newest token may differ, too. */
  async saveArrivals(): Promise<void> {
    const { storage, world } = this.#ports;
    if (!this.#unsaved.size || !world.hasEnvironments()) return;
    const writes = [...this.#unsaved].map(async (id) => {
      const arrival = this.#arrivals.get(id);
      const stored = storage.arrival(id);
      const candidates = this.#candidates(id);
      const isObvious = !stored && candidates.length <= 1 && isSame(placeOf(undefined, candidates), this.#placeOf(id));
      if (arrival && !isObvious && !isSame(arrival, stored)) await storage.saveArrival(id, arrival);
      if (this.#arrivals.get(id) === arrival) this.#unsaved.delete(id);
    });
    await Promise.all(writes);
  }

  #index({ creatures, scene, token }: LinkedToken): void {
    for (const id of creatures) {
      if (!this.#tokens.has(id)) this.#tokens.set(id, []);
      this.#tokens.get(id)?.push({ scene, token });
    }
  }

  #setArrival(id: CreatureId, arrival: Arrival): boolean {
    if (isSame(this.#arrivals.get(id), arrival)) return false;
    this.#arrivals.set(id, arrival);
    this.#unsaved.add(id);
    this.changed();
    return true;
  }

  #arrivalOf(id: CreatureId): Arrival | undefined {
    return this.#arrivals.get(id) ?? this.#ports.storage.arrival(id);
  }

  #candidates(id: CreatureId, tokens = this.#tokens.get(id) ?? []): Candidate[] {
    const active = this.#ports.world.activeScene();
    return tokens.map((place) => {
      const position = this.#clock.combatPositionOf(place);
      const combat = position?.combatant ? this.#clock.combat(position.combat) : undefined;
      const combatTurn = combat && `${combat.id} ${combat.round} ${combat.order[combat.turn]}`;
      return { ...place, combatTurn, onActiveScene: place.scene === active };
    });
  }

  #placeOf(id: CreatureId): Placement | undefined {
    const arrival = this.#arrivalOf(id);
    const isSceneGone = arrival && !this.#ports.world.hasScene(arrival.scene);
    const place = placeOf(isSceneGone ? { ...arrival, token: "gone" } : arrival, this.#candidates(id));
    // One whose token is gone stays with the token that it has fallen back on. A combat holds it only while it lasts.
    const isHeldByCombat = place && arrival && this.#clock.combatPositionOf(place)?.combatant;
    const isNew = place && (place.scene !== arrival?.scene || place.token !== arrival.token);
    if (isNew && !isHeldByCombat) {
      this.#arrivals.set(id, place);
      this.#unsaved.add(id);
    }
    return place;
  }

  #findPlay(): { scenes: Set<string>; places: Map<CreatureId, Placement> } {
    const { world, storage } = this.#ports;
    const places = new Map<CreatureId, Placement>();
    const journey = storage.journey();
    for (const id of [...world.party(), ...(isUnderWay(journey) ? journey.party : [])]) {
      const place = this.#placeOf(id);
      if (place) places.set(id, place);
    }
    const partyScenes = Array.from(places.values(), ({ scene }) => scene);
    const scenes = new Set([world.activeScene() ?? [], ...this.#clock.combatScenes(), ...partyScenes].flat());
    for (const id of new Set([...scenes].flatMap((scene) => world.creaturesOn(scene)))) {
      const place = places.get(id) ?? world.unlinkedToken(id) ?? this.#placeOf(id);
      if (place && scenes.has(place.scene)) places.set(id, place);
    }
    return { scenes, places };
  }
}
