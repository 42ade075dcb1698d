import * as v from "valibot";
import { MAGNITUDES } from "../rulebooks/degrees/index.ts";
import { DEGREES } from "../core/vocabulary.ts";
import { defineCommand } from "../foundry/writer/commands.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { refusal, t } from "../foundry/text.ts";
import { latestTurn } from "../engine/motion/turns.ts";
import { viewOf } from "../foundry/map/scene-view.ts";
import { checkAbility, MAGNITUDE_NAMES, payFor, type Sphere, sphereFlag, sphereOf, tell } from "./sphere.ts";
import { pointSchema, tokenFrom } from "./squares.ts";
import type { Point } from "../engine/motion/geometry.ts";

/** Reach is counted in steps, so a sphere is a square on squares and a hexagon on hexes. */
function outline(type: number, { x, y }: Point, radius: number): object {
  const { GRIDLESS, SQUARE, HEXODDQ } = CONST.GRID_TYPES;
  if (type === GRIDLESS) return { type: "circle", x, y, radius };
  if (type === SQUARE)
    return { type: "rectangle", x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  // Its corners point at the centre's six neighbours, which lie 30° further round in columns than in rows.
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => ((corner + (type >= HEXODDQ ? 0.5 : 0)) * Math.PI) / 3);
  const points = angles.flatMap((angle) => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
  return { type: "polygon", points };
}

function extent({ grid }: Scene, at: Point, elevation: number, squares: number): object {
  const height = (squares + 0.5) * grid.distance;
  return {
    shapes: [outline(grid.type, grid.getCenterPoint(at), (squares + 0.5) * grid.size)],
    elevation: { bottom: elevation - height, top: elevation + height },
  };
}

export const placeSphere = defineCommand(
  "placeSphere",
  v.object({
    token: v.string(),
    degree: v.picklist(DEGREES),
    magnitude: v.picklist(MAGNITUDE_NAMES),
    at: pointSchema,
    elevation: pointSchema.entries.x,
  }),
  {
    owner: ({ token }) => token,
    async run({ token: uuid, degree, magnitude, at, elevation }) {
      const token = tokenFrom(uuid);
      const { actor, parent: scene } = token;
      checkAbility(actor, degree);
      if (sphereOf(actor.uuid)) throw refusal("HOSTILE.degrees.adjustment.onlyOne");
      const { width, height } = scene.dimensions;
      if (at.x < 0 || at.y < 0 || at.x > width || at.y > height) throw refusal("HOSTILE.degrees.adjustment.offMap");

      const sphere: Sphere = {
        token: uuid,
        actor: actor.uuid,
        magnitude,
        turn: viewOf(token).combat?.combatant ? latestTurn(viewOf(token)) : undefined,
      };
      const region = foundry.utils.expandObject({
        name: t("HOSTILE.degrees.adjustment.title"),
        color: "#8a5cf6",
        visibility: CONST.REGION_VISIBILITY[token.hidden ? "GAMEMASTER" : "ALWAYS"],
        ...extent(scene, at, elevation, MAGNITUDES[magnitude].squares),
        ...sphereFlag.update(sphere),
        [`flags.${MODULE_ID}.environment`]: { gravity: degree, gravityRules: "degrees" },
      });
      const payment = await payFor(token, sphere, () =>
        scene.createEmbeddedDocuments("Region", [region as RegionDocument.CreateData]),
      );
      await tell(token, "placed", { degree, payment });
    },
  },
);
