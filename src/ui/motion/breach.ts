import type { Point } from "../../engine/motion/geometry.ts";
import { breach } from "../../foundry/actions/motion.ts";
import { refusal, t } from "../../foundry/text.ts";
import { BREACH_FEET } from "../../engine/motion/zero-gravity.ts";
import { selectField, tickField } from "../field.ts";
import { pickPoint } from "../pick-point.ts";
import { ask, lengthFields, readLength } from "./dialogs.ts";

/** The middle of each side of a Region, as shares of its width and height, for those who cannot point at the map. */
const SIDES: Record<string, Point> = {
  north: { x: 0.5, y: 0 },
  east: { x: 1, y: 0.5 },
  south: { x: 0.5, y: 1 },
  west: { x: 0, y: 0.5 },
};

function pointOn({ bounds }: RegionDocument, side: Point): Point {
  return { x: bounds.x + bounds.width * side.x, y: bounds.y + bounds.height * side.y };
}

export async function openBreach(): Promise<void> {
  const { scene } = canvas;
  if (!scene?.regions.size) throw refusal("HOSTILE.motion.refused.noRegions");
  const regions = scene.regions.map(({ id, name }) => ({ value: id ?? "", label: name }));
  const points = ["click", ...Object.keys(SIDES)].map((value) => ({ value, label: t(`HOSTILE.motion.at.${value}`) }));
  const view = {
    fields: [
      selectField("region", t("HOSTILE.motion.field.region"), regions),
      selectField("at", t("HOSTILE.motion.field.at"), points),
      ...lengthFields({ pull: BREACH_FEET }),
      tickField("vacuum", t("HOSTILE.motion.field.vacuum"), true),
    ],
  };
  const answer = await ask("breach", view, (typed: { region: string; at: string; pull?: number; vacuum: boolean }) => {
    const speed = readLength("pull", typed.pull);
    if (!speed) throw refusal("HOSTILE.motion.refused.noDistance");
    return { ...typed, speed };
  });
  if (!answer) return;
  const region = scene.regions.get(answer.region);
  if (!region) throw refusal("HOSTILE.motion.refused.noRegion");
  const side = SIDES[answer.at];
  const point = side ? pointOn(region, side) : await pickPoint(scene, "HOSTILE.motion.breach.pick");
  if (point) await breach(region, { ...point, speed: answer.speed, vacuum: answer.vacuum });
}
