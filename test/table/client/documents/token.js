// Sources: types, documents/token and common/documents/token.
import { Collection } from "../collection.js";
import { applyDelta } from "../common/delta.js";
import { deepClone } from "../common/objects.js";
import { giveWay, markUnmodelled, session } from "../session.js";
import { Document } from "./document.js";
import {
  announceMovement,
  move,
  pauseMovement,
  planMovement,
  positionOf,
  restingMovement,
  resumeMovement,
  stopMovement,
} from "./movement.js";

export class TokenDocument extends Document {
  static documentName = "Token";

  static async createCombatants(tokens, { combat = game.combats.viewed } = {}) {
    combat ??= await Combat.create({ scene: tokens[0].parent.id, active: true });
    const data = tokens.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent.id,
      actorId,
      hidden,
    }));
    return combat.createEmbeddedDocuments("Combatant", data);
  }

  /** While a move is animated, x, y and elevation still show where it began (foundryvtt#11122, #11398). */
  _initialize() {
    super._initialize();
    Object.assign(this, this._animatedFrom);
  }

  /** In Foundry the delta is a document. The table has only its data and `toObject`. */
  _initializeField(key, value) {
    if (key === "delta") value = { ...value, toObject: () => deepClone(this._source.delta) };
    super._initializeField(key, value);
  }

  get object() {
    return (canvas.ready && canvas.scene === this.parent && canvas.tokens?.get(this.id)) || null;
  }

  get rendered() {
    return this.object !== null;
  }

  get isLinked() {
    return this.actorLink;
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  /** Unlinked copies share the base actor's id; only their UUIDs differ. */
  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!this._syntheticActor) {
      const actor = new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), {
        parent: this,
        stored: true,
      });
      Object.defineProperty(this, "_syntheticActor", { value: actor });
    }
    return this._syntheticActor;
  }

  _adoptDelta(delta) {
    this._source.delta = delta;
    this._initializeField("delta", delta);
    this._rebuildActor();
  }

  _rebuildActor() {
    if (!this._syntheticActor || !this.baseActor) return;
    this._syntheticActor._source = applyDelta(this.baseActor._source, this._source.delta);
    this._syntheticActor.reset();
  }

  getEmbeddedCollection(name) {
    // So the UUID of an actor whose token has since been linked makes `fromUuidSync` throw (foundryvtt#13757).
    if (this.actorLink) return super.getEmbeddedCollection(name);
    if (name === "Actor") return new Collection(this.actor ? [[this.actorId, this.actor]] : []);
    return this.actor.getEmbeddedCollection(name);
  }

  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  hasStatusEffect(id) {
    return this.actor?.statuses.has(id) ?? false;
  }

  /** Looks at the viewed encounter only. */
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (active && !this.inCombat) await TokenDocument.createCombatants([this]);
    else if (!active) await this.combatant?.delete();
    return active;
  }

  /** Lines of hexes overlap by a quarter. */
  getSize({ width = this.width, height = this.height } = {}) {
    const { sizeX, sizeY, isHexagonal, columns } = this.parent.grid;
    const lines = (count) => (count < 1 ? count : 0.75 * count + 0.25);
    return {
      width: sizeX * (isHexagonal && columns ? lines(width) : width),
      height: sizeY * (isHexagonal && !columns ? lines(height) : height),
    };
  }

  /** Omitted fields come from the prepared, and so perhaps animated, position. */
  getCenterPoint(position = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width, height } = this.getSize(position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** Takes no notice of walls. */
  getSnappedPosition(position = {}) {
    const { x = this.x, y = this.y, elevation = this.elevation, width = this.width, height = this.height } = position;
    const { grid } = this.parent;
    if (grid.isGridless) return { x, y, elevation };
    const snapped = grid.isSquare
      ? grid.getSnappedPoint(
          { x, y },
          { mode: 0x10, resolution: Number.isInteger(width) && Number.isInteger(height) ? 1 : 2 },
        )
      : grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
    return { ...snapped, elevation: Math.round(elevation / grid.distance) * grid.distance };
  }

  /** v13 tests the center (foundryvtt#10831); v14 the center of each space covered (#13633). */
  _testPoints(position) {
    const { grid } = this.parent;
    if (session.generation < 14 || !grid.isSquare) return [this.getCenterPoint(position)];
    const centers = (start, spaces) => {
      const count = Math.ceil(spaces);
      return Array.from({ length: count }, (_, i) => start + ((i + 0.5) * spaces * grid.size) / count);
    };
    const { x, y, width, height, elevation } = position;
    return centers(x, width).flatMap((across) => centers(y, height).map((down) => ({ x: across, y: down, elevation })));
  }

  get getContainmentTestPoints() {
    if (session.generation < 14) return undefined;
    return (position) => this._testPoints({ ...positionOf(this._source), ...position }).map(({ x, y }) => ({ x, y }));
  }

  testInsideRegion(region, position) {
    const at = { ...positionOf(this._source), ...position };
    if (region.levels?.size && !region.levels.has(at.level)) return false;
    return this._testPoints(at).some((point) => region.testPoint(point));
  }

  _identifyRegions(position) {
    return this.parent.regions
      .filter((region) => this.testInsideRegion(region, position))
      .map(({ id }) => id)
      .sort();
  }

  get regions() {
    return new Set(this._regions.map((id) => this.parent.regions.get(id)).filter(Boolean));
  }

  move(waypoints, options) {
    return move(this, [waypoints].flat(), options);
  }

  get movement() {
    return this._lastMovement ?? restingMovement(this);
  }

  stopMovement() {
    return stopMovement(this);
  }

  pauseMovement(key) {
    return pauseMovement(this, key);
  }

  resumeMovement(movementId, key) {
    resumeMovement(this, movementId, key);
  }

  measureMovementPath(waypoints) {
    let position = positionOf(this._source);
    const centers = waypoints.map((waypoint) => {
      position = { ...position, ...positionOf(waypoint) };
      return { ...this.getCenterPoint(position), measure: CONFIG.Token.movement.actions[waypoint.action]?.measure };
    });
    return this.parent.grid.measurePath(centers);
  }

  get movementHistory() {
    return this._movementHistory;
  }

  async clearMovementHistory() {
    if (this._movementHistory.length) await this.update({ _movementHistory: [] }, { noHook: true });
  }

  _forgetMovement() {
    return this.clearMovementHistory().catch(giveWay);
  }

  _planMovement(changes, options) {
    return planMovement(this, changes, options);
  }

  async _preCreate() {
    this.updateSource({ level: this._source.level ?? this.parent.initialLevel?.id });
    this.updateSource({ _regions: this._identifyRegions() });
  }

  _onUpdate(changes, options, userId) {
    if ("delta" in changes || "actorId" in changes || "actorLink" in changes) this._rebuildActor();
    this._announce = announceMovement(this, changes, options, game.users.get(userId));
  }

  /** Source: types, documents/token. A game system may choose by the creature and by combat. */
  _inferMovementAction() {
    return CONFIG.Token.movement.defaultAction;
  }

  _afterHooks(action, _options, userId) {
    if (action === "update") return this._announce();
    if (action !== "delete" || userId !== game.user.id) return;
    // Deleting a token deletes its combatants (Combat._onDeleteTokens).
    const gone = ({ tokenId, sceneId }) => tokenId === this.id && sceneId === this.parent.id;
    for (const combatant of game.combats.contents.flatMap((combat) => combat.combatants.filter(gone))) {
      combatant.delete().catch(giveWay);
    }
  }
}

markUnmodelled(
  TokenDocument.prototype,
  "TokenDocument",
  "getBarAttribute getCompleteMovementPath getOccupiedGridSpaceOffsets resize revertRecordedMovement segmentizeRegionMovementPath",
);
