// Sources: types, documents/region and common/data/data; foundryvtt#14299 for the top of the elevation range.
import { Polygon, Rectangle } from "../geometry.js";
import { giveWay, markUnmodelled, notModelled, session } from "../session.js";
import { Document } from "./document.js";

const CIRCLE_SIDES = 64;

function outline(shape) {
  const { type, x, y, width, height, radius, radiusX = radius, radiusY = radius } = shape;
  if (shape.rotation) notModelled("rotated region shapes");
  if (type === "rectangle")
    return [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
  if (type === "polygon") return shape.points.flatMap((value, i) => (i % 2 ? [] : [[value, shape.points[i + 1]]]));
  if (type !== "circle" && type !== "ellipse") notModelled(`region shapes of type "${type}"`);
  const angles = Array.from({ length: CIRCLE_SIDES }, (_, i) => (2 * Math.PI * i) / CIRCLE_SIDES);
  return angles.map((angle) => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]);
}

/** Holes have a negative area. Unlike Foundry, the table does not merge shapes that overlap. */
function toPolygon(shape) {
  const corners = outline(shape);
  const polygon = new Polygon(corners.flat());
  return polygon.isPositive === !shape.hole ? polygon : new Polygon(corners.reverse().flat());
}

export class RegionDocument extends Document {
  static documentName = "Region";

  prepareBaseData() {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
    if (this.levels) this.levels = new Set(this.levels);
    const polygons = (this._polygons = this.shapes.map(toPolygon));
    const solid = polygons.map((polygon) => polygon.isPositive);
    this.polygonTree = {
      testPoint: ({ x, y }) => solid[polygons.findLastIndex((polygon) => polygon.contains(x, y))] ?? false,
    };
  }

  get polygons() {
    return this._polygons;
  }

  get bounds() {
    const points = this.polygons.flatMap((polygon) => polygon.points);
    if (points.length === 0) return new Rectangle(0, 0, 0, 0);
    const [xs, ys] = [0, 1].map((axis) => points.filter((_, i) => i % 2 === axis));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return new Rectangle(left, top, Math.max(...xs) - left, Math.max(...ys) - top);
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token._regions.includes(this.id)));
  }

  testPoint(point) {
    // UNCONFIRMED: that v13 includes the top.
    const { bottom, top, topInclusive = !session.unconfirmed } = this.elevation;
    const underTop = point.elevation < top || (point.elevation === top && (topInclusive || top === bottom));
    return point.elevation >= bottom && underTop && this.polygonTree.testPoint(point);
  }

  async _preCreate(_data, _options, user) {
    if (!user.isGM) this.updateSource({ ownership: { [user.id]: 3 } });
  }

  _afterHooks() {
    if (game.user.isActiveGM) this.parent.updateTokenRegions().catch(giveWay);
  }
}

markUnmodelled(
  RegionDocument.prototype,
  "RegionDocument",
  "clipperPaths regionShapes segmentizeMovementPath teleportToken triangulation",
);

/** Behaviors are stored data here, except for the scripts that region-events.js runs. */
export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  get region() {
    return this.parent;
  }

  get active() {
    return !this.disabled && !this.parent.hidden;
  }

  /** A package's subtype must be declared in its manifest, and a module's prefixed with its id. */
  async _preCreate() {
    const [moduleId, name] = this.type.split(".");
    const known = name
      ? game.modules.get(moduleId)?.documentTypes?.RegionBehavior?.[name]
      : CORE_BEHAVIORS.includes(this.type);
    if (!known && !game.system.documentTypes?.RegionBehavior?.[this.type])
      throw new Error(`"${this.type}" is not a valid type for the RegionBehavior Document class`);
  }
}

const CORE_BEHAVIORS =
  `adjustDarknessLevel changeLevel defineSurface displayScrollingText executeMacro executeScript modifyMovementCost
  pauseGame suppressWeather teleportToken toggleBehavior`.split(/\s+/);
