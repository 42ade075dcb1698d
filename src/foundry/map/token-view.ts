import type { Environment } from "../../core/environment.ts";
import type { Size, Trait } from "../../core/vocabulary.ts";
import type { Point } from "../../engine/motion/geometry.ts";
import type { Motion } from "../../engine/motion/state.ts";
import type { MapScene, MapToken, Mobility } from "../../engine/motion/token.ts";
import type { Footing } from "../../engine/motion/zero-gravity.ts";
import { creatureIn } from "../../engine/pending-update.ts";
import type { Placement } from "../../engine/placement.ts";
import type { Position } from "../../engine/record.ts";
import { isWeightless } from "../../rulebooks/sw5e/bands.ts";
import { idOf, placeOfToken, whereIs } from "../creatures/identity.ts";
import { gameSystem, runner } from "../runtime.ts";
import { motionOf } from "../storage/motion.ts";
import { environmentAt, placed } from "../storage/places.ts";
import { profileOf } from "../storage/profiles.ts";
import { tokenAt } from "../uuids.ts";
import { floorsAt } from "./storeys.ts";

/** A token as a plan sees it. Most of it is read only when asked for, since most tokens are only in the way. */
export class TokenView implements MapToken {
  readonly scene: MapScene;
  position: Position;
  motion: Motion;
  readonly #token: TokenDocument;
  #mobility?: Mobility;

  constructor(token: TokenDocument, scene: MapScene) {
    // A token's own x and y lag behind while it is animated.
    const { x, y, elevation, level } = token._source as Position;
    this.#token = token;
    this.scene = scene;
    this.position = { x, y, elevation, level };
    this.motion = motionOf(token);
  }

  get uuid(): string {
    return this.#token.uuid;
  }

  get name(): string {
    return this.#token.name;
  }

  get place(): Required<Placement> {
    return placeOfToken(this.#token);
  }

  get half(): Point {
    const { width, height } = this.#token.getSize(this.#token._source);
    return { x: width / 2, y: height / 2 };
  }

  get isHidden(): boolean {
    return this.#token.hidden;
  }

  get combat(): MapToken["combat"] {
    const { combat: id = "", combatant } = runner().clock.combatPositionOf(this.place) ?? {};
    const progress = runner().clock.now.combats[id];
    return progress && { id, combatant, progress };
  }

  get creature(): string | undefined {
    return this.#token.actor ? idOf(this.#token.actor) : undefined;
  }

  get mobility(): Mobility | undefined {
    return (this.#mobility ??= this.#token.actor ? gameSystem().mobility(this.#token.actor) : undefined);
  }

  get isCreature(): boolean {
    return !!this.#token.actor && gameSystem().isCreature(this.#token.actor);
  }

  get isParty(): boolean {
    return !!this.#token.actor?.hasPlayerOwner;
  }

  get isAlive(): boolean {
    return !!this.#token.actor && !this.#token.actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  get isAway(): boolean {
    const { actorLink, actor, parent } = this.#token;
    return actorLink && !!actor && this.isCreature && whereIs(actor)?.scene !== parent?.id;
  }

  get obeysPhysics(): boolean {
    return !(this.#token.actor && profileOf(this.#token.actor).ignoresPhysics);
  }

  get size(): Size {
    return (this.#token.actor && profileOf(this.#token.actor).size) ?? this.mobility?.size ?? "medium";
  }

  /** A vehicle has no sheet to guess from, but can be given traits by hand. */
  #has(trait: Trait): boolean {
    const { actor } = this.#token;
    if (!actor) return false;
    const profile = profileOf(actor);
    return (
      profile.traits?.[trait] ??
      (this.isCreature &&
        !!gameSystem().read(actor, profile).creature.traits?.includes(trait) &&
        !this.#hasRunOut(trait))
    );
  }

  #hasRunOut(trait: Trait): boolean {
    const creature = runner().snapshots.find(this.creature ?? "");
    const record = creature && runner().records.of(creature);
    return !!record?.situation.supplies && !creatureIn({ record }, record.situation).traits?.includes(trait);
  }

  get footing(): Footing | undefined {
    if (this.#has("enviroSuit")) return "suit";
    return this.#has("magBoots") ? "boots" : undefined;
  }

  /** Wings need air. */
  get canFly(): boolean {
    return (
      this.isAlive &&
      ((!!this.mobility?.fly && this.environmentAt().atmosphere !== "vacuum") || this.#has("thrustFlight"))
    );
  }

  canRoll<Test extends string>(tests: readonly Test[]): Test[] {
    const { actor } = this.#token;
    const known: string[] = actor ? gameSystem().tests(actor, profileOf(actor)) : [];
    return tests.filter((test) => known.includes(test));
  }

  /** The Rideable module lists the ids of a token's riders on it. */
  carries({ place }: MapToken): boolean {
    const riders = foundry.utils.getProperty(this.#token.flags, "Rideable.RidersFlag");
    return Array.isArray(riders) && riders.includes(place.token);
  }

  hasOwnerBeyond({ uuid, isHidden }: MapToken): boolean {
    const isTold = (user: User): boolean => (isHidden ? user.isGM : !!tokenAt(uuid)?.testUserPermission(user, "OWNER"));
    return game.users.some((user) => this.#token.testUserPermission(user, "OWNER") && !isTold(user));
  }

  environmentAt(position = this.position): Environment {
    return environmentAt(this.#token, position);
  }

  floats(position?: Position): boolean {
    return isWeightless(this.environmentAt(position)) && this.obeysPhysics;
  }

  storey(position = this.position): ReturnType<MapToken["storey"]> {
    const { half, scene } = this;
    const { openSpace, ceilingFeet } = this.environmentAt(position);
    const centre = { x: position.x + half.x, y: position.y + half.y };
    const { below, above, ground } = floorsAt(
      this.#token.parent as Scene,
      { level: this.position.level, ...position },
      centre,
    );
    const floor = (below ?? ground) * scene.pixelsPerUnit;
    return {
      floor: openSpace && below === undefined ? -Infinity : floor,
      ceiling: Math.min(above * scene.pixelsPerUnit, floor + (ceilingFeet || Infinity) * scene.pixelsPerFoot),
      isSurface: below !== undefined,
    };
  }

  snap(corner: Point): Point {
    const { x, y } = this.#token.getSnappedPosition(placed(this.#token, { x: corner.x, y: corner.y }));
    return { x, y };
  }
}
