import { placeSphere } from "./adjustment.ts";
import { buildChamber, chamberFlag, chambersBeside, dialOf, reachOf, turnDial } from "./chamber.ts";
import { MAGNITUDE_NAMES, type Sphere } from "./sphere.ts";
import { centerOf } from "./squares.ts";
import { creaturesInPlay } from "../foundry/creatures/status.ts";
import { refusal, t } from "../foundry/text.ts";
import type { Power } from "../core/creature.ts";
import { adaptedTo, adjustmentCost, chamberReach, MAGNITUDES } from "../rulebooks/degrees/index.ts";
import { type Degree, DEGREES } from "../core/vocabulary.ts";
import { choiceField, type FormField, numberField } from "../ui/field.ts";
import { ask } from "../ui/forms.ts";
import { pickPoint } from "../ui/pick-point.ts";
import { hidesNumbers } from "../foundry/players-see.ts";
import type { Point } from "../engine/motion/geometry.ts";

type Build = Record<"devPoints" | "science", number>;

const upTo = (highest: number): Degree[] => DEGREES.filter((degree) => degree <= highest);

function degreeField(degrees: number[], chosen: number): FormField {
  const word = (degree: number): string => t(degree ? "HOSTILE.degrees.times" : "HOSTILE.degrees.off", { degree });
  return choiceField("degree", t("HOSTILE.degrees.degree"), degrees, chosen, word);
}

export async function askAdjustment(token: TokenDocument, power: Power): Promise<void> {
  const highest = adaptedTo(power);
  // Only tokens that this person can be taken to know of: their own, the party's, and those they can see.
  const known = creaturesInPlay().flatMap(({ token: other, isParty }) =>
    other?.parent === token.parent && (other.isOwner || other.object?.visible || (isParty && !other.hidden))
      ? other
      : [],
  );
  const magnitude = (id: Sphere["magnitude"]): string =>
    t(`HOSTILE.degrees.magnitude.${id}`, { squares: MAGNITUDES[id].squares, cost: adjustmentCost(id, power) });
  const answers = await ask<{ degree: Degree; magnitude: Sphere["magnitude"]; center: number }>(
    "HOSTILE.degrees.adjustment.title",
    t("HOSTILE.degrees.adjustment.intro"),
    [
      degreeField(upTo(highest), highest),
      choiceField("magnitude", t("HOSTILE.degrees.adjustment.magnitude"), MAGNITUDE_NAMES, "standard", magnitude),
      choiceField(
        "center",
        t("HOSTILE.degrees.adjustment.center"),
        [-1, ...known.keys()],
        -1,
        (index) => known[index]?.name ?? t("HOSTILE.degrees.click"),
      ),
    ],
    "HOSTILE.degrees.adjustment.place",
  );
  if (!answers) return;
  const target = known[answers.center];
  const at = target ? centerOf(target) : await pickPoint(token.parent, "HOSTILE.degrees.adjustment.pick");
  if (at) await placeSphere.send({ ...answers, token: token.uuid, at, elevation: (target ?? token)._source.elevation });
}

export async function askDial(token: TokenDocument): Promise<void> {
  const [region] = chambersBeside(token);
  if (!region) throw refusal("HOSTILE.degrees.chamber.tooFar");
  const answers = await ask<{ degree: Degree | 0 }>(
    "HOSTILE.degrees.chamber.title",
    t("HOSTILE.degrees.chamber.dialIntro"),
    [degreeField([0, ...upTo(reachOf(chamberFlag.demand(region)))], hidesNumbers() ? 0 : dialOf(region))],
    "HOSTILE.degrees.chamber.turn",
  );
  if (answers) await turnDial.send({ region: region.uuid, token: token.uuid, degree: answers.degree });
}

/** The middle of a 2×2 machine whose top left square holds this point. */
function machineAt({ grid }: Scene, point: Point): Point {
  const { x, y } = grid.getCenterPoint(point);
  return { x: x + grid.size / 2, y: y + grid.size / 2 };
}

function middleSquare(region: RegionDocument, { grid }: Scene): Point {
  const { x, y, width, height } = region.bounds;
  return { x: x + (width - grid.size) / 2, y: y + (height - grid.size) / 2 };
}

export async function askChamber(region: RegionDocument): Promise<void> {
  const built = chamberFlag.demand(region);
  const places = built ? ["keep", "middle", "click", "remove"] : ["middle", "click"];
  const label = (name: string): string => t(`HOSTILE.degrees.chamber.field.${name}`);

  // Only what was changed here is saved, since another GM may have changed the rest meanwhile.
  function read({ place, ...typed }: Build & { place: string }): Partial<Build> & { place: string } {
    const changes = Object.fromEntries(
      Object.entries(typed).filter(([name, value]) => value !== built?.[name as keyof Build]),
    );
    const { devPoints, science } = { ...typed, ...chamberFlag.demand(region), ...changes };
    const works = [devPoints, science].every(Number.isInteger) && chamberReach(devPoints, science);
    if (!works && place !== "remove") throw refusal("HOSTILE.degrees.chamber.tooLittle");
    return { ...changes, place };
  }

  const answers = await ask(
    "HOSTILE.degrees.chamber.title",
    t("HOSTILE.degrees.chamber.intro"),
    [
      numberField("devPoints", label("devPoints"), built?.devPoints ?? 4, { hint: label("costs") }),
      numberField("science", label("science"), built?.science ?? 4, { hint: label("ranks") }),
      choiceField("place", label("place"), places, places[0] ?? "", label),
    ],
    "HOSTILE.creature.save",
    read,
  );
  const scene = region.parent;
  if (!answers || !scene) return;
  const { place, ...numbers } = answers;
  if (place === "remove") return buildChamber.send({ region: region.uuid, changes: null });
  if (place === "keep") return buildChamber.send({ region: region.uuid, changes: numbers });
  const square =
    place === "click" ? await pickPoint(scene, "HOSTILE.degrees.chamber.pick") : middleSquare(region, scene);
  if (square) await buildChamber.send({ region: region.uuid, changes: { ...numbers, at: machineAt(scene, square) } });
}
