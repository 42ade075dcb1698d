import * as v from "valibot";
import type { Environment } from "../core/environment.ts";
import { chamberReach } from "../rulebooks/degrees/index.ts";
import { DEGREES } from "../core/vocabulary.ts";
import { canAct } from "../engine/motion/abilities.ts";
import { viewOf } from "../foundry/map/scene-view.ts";
import { postNotice } from "../foundry/chat/notices.ts";
import { defineCommand } from "../foundry/writer/commands.ts";
import { defineFlag } from "../foundry/storage/flags.ts";
import { isHidden, ownEnvironment, writeEnvironment } from "../foundry/storage/places.ts";
import { refusal } from "../foundry/text.ts";
import { checkWriter } from "../foundry/writer/writer.ts";
import { centerOf, pointSchema, regionFrom, tokenFrom } from "./squares.ts";

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

/** `at` is the middle of the 2×2 machine. The Region is the room that it acts on. */
const chamberSchema = v.object({ devPoints: whole, science: whole, at: pointSchema });
type Chamber = v.InferOutput<typeof chamberSchema>;

export const chamberFlag = defineFlag("chamber", chamberSchema);

export const reachOf = (chamber: Chamber | null | undefined): number =>
  (chamber && chamberReach(chamber.devPoints, chamber.science)) ?? 0;

/** The degree that a room's dial is set to, or 0 for off. */
export function dialOf(region: RegionDocument): number {
  const { gravity = 0, gravityRules } = ownEnvironment(region) ?? {};
  return gravityRules === "degrees" ? gravity : 0;
}

/** The chambers whose machine this token stands next to. */
export function chambersBeside(token: TokenDocument): RegionDocument[] {
  if (!token.parent) return [];
  const { regions, grid } = token.parent;
  const { width, height, elevation } = token._source;
  return regions.filter((region) => {
    const at = chamberFlag.read(region)?.at;
    if (!at || isHidden(region)) return false;
    const { x, y } = centerOf(token);
    const { bottom, top } = region.elevation;
    // From middle to middle, less half of each: under one square of floor lies between them.
    const gap = Math.max(Math.abs(x - at.x) / grid.size - width / 2, Math.abs(y - at.y) / grid.size - height / 2) - 1;
    return gap < 0.75 && elevation >= (bottom ?? -Infinity) && elevation <= (top ?? Infinity);
  });
}

/** The dial owns the room's gravity. Its air and temperature stay as the GM set them. */
async function setDial(region: RegionDocument, degree: number): Promise<void> {
  const { gravity, gravityRules, ...rest } = ownEnvironment(region) ?? {};
  const environment: Environment = degree ? { ...rest, gravity: degree, gravityRules: "degrees" } : rest;
  checkWriter();
  await writeEnvironment(region, Object.keys(environment).length ? environment : null);
}

/** What `changes` leaves out stays as it is. Null takes the chamber away. */
export const buildChamber = defineCommand(
  "buildChamber",
  v.object({ region: v.string(), changes: v.nullable(v.partial(chamberSchema)) }),
  {
    async run({ region: uuid, changes }) {
      const region = regionFrom(uuid);
      const stored = chamberFlag.demand(region);
      const chamber = changes && { ...stored, ...changes };
      if (chamber && !v.is(chamberSchema, chamber)) throw refusal("HOSTILE.degrees.gone");
      const reach = reachOf(chamber);
      if (chamber && !reach) throw refusal("HOSTILE.degrees.chamber.tooLittle");
      if (!chamber && !stored) return;
      await chamberFlag.write(region, chamber);
      if (dialOf(region) > reach) await setDial(region, reach);
    },
  },
);

export const turnDial = defineCommand(
  "turnDial",
  v.object({ region: v.string(), token: v.string(), degree: v.picklist([0, ...DEGREES]) }),
  {
    owner: ({ token }) => token,
    async run({ degree, ...uuids }) {
      const region = regionFrom(uuids.region);
      const token = tokenFrom(uuids.token);
      if (!chambersBeside(token).includes(region)) throw refusal("HOSTILE.degrees.chamber.tooFar");
      if (!canAct(viewOf(token))) throw refusal("HOSTILE.motion.refused.cannotAct", { name: token.name });
      const reach = reachOf(chamberFlag.demand(region));
      if (degree > reach) throw refusal("HOSTILE.degrees.beyond", { degree: reach });
      if (degree === dialOf(region)) return;
      await setDial(region, degree);
      await postNotice({
        title: { key: "HOSTILE.degrees.chamber.title" },
        lines: [
          {
            key: degree ? "HOSTILE.degrees.chamber.turned" : "HOSTILE.degrees.chamber.stopped",
            data: { name: token.name, degree },
          },
        ],
        audience: "all",
        token,
      });
    },
  },
);
