import * as v from "valibot";
import { entryOfIncident } from "../../app/incidents.ts";
import type { MapPort } from "../../app/ports.ts";
import { asFeet, type Message, verbatim } from "../../core/message.ts";
import { FASTEST_FEET, type Momentum, addMomentum } from "../../core/momentum.ts";
import { sweep } from "../../engine/motion/drift.ts";
import { type Point, between, lengthOf } from "../../engine/motion/geometry.ts";
import type { Intent } from "../../engine/motion/state.ts";
import { breachHazard } from "../../rulebooks/falling.ts";
import { postNotice } from "../chat/notices.ts";
import { idOf, placeOfToken } from "../creatures/identity.ts";
import { listen } from "../hooks/listen.ts";
import { gameSystem, runner } from "../runtime.ts";
import { setting } from "../storage/settings.ts";
import { refusal } from "../text.ts";
import { mergeIntoEnvironment } from "../actions/places.ts";
import { documentAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { checkWriter, enqueue } from "../writer/writer.ts";
import { canAct, floats, isSpare, obeysPhysics, placed } from "./abilities.ts";
import { isReported, tellOwners } from "./cards.ts";
import { changeMotion, giveMomentum, motionOf } from "./flag.ts";
import { isAt, moveToken } from "./move-token.ts";
import { bodyOf, inFeet, inPixels, measure, sceneOf, spaceOf, withLength } from "./positions.ts";
import { anchorsOf, standsFast } from "./reach.ts";
import { describeMotion } from "./recoil.ts";
import { scenesInPlay } from "./turns.ts";

type Fate = "held" | "checks" | "pulled";

const coordinate = v.pipe(v.number(), v.finite());

/** `x` and `y` are in pixels, and `speed` is in feet. With `vacuum` the Region is left without air. */
export const breachSchema = v.object({
  x: coordinate,
  y: coordinate,
  speed: v.pipe(v.number(), v.gtValue(0), v.maxValue(FASTEST_FEET)),
  vacuum: v.boolean(),
});

function fateOf(token: TokenDocument): Fate {
  const { actor } = token;
  if (standsFast(token)) return "held";
  // A creature is no anchor here, since it is being pulled too.
  const hasAnchor = anchorsOf(token).some(({ size }) => !size);
  if (!hasAnchor || !actor || !gameSystem().isCreature(actor) || !canAct(token) || isSpare(token)) return "pulled";
  return gameSystem().mobility(actor).ignoresDifficultTerrain ? "held" : "checks";
}

/** Gives a floating token the breach's momentum, and drags any other that far once. */
async function pull(token: TokenDocument, momentum: Momentum): Promise<void> {
  if (floats(token)) {
    await giveMomentum(token, addMomentum(motionOf(token).momentum, momentum), { pull: undefined });
    if (token.actor?.hasPlayerOwner && !isSpare(token))
      await tellOwners(token, [{ key: "HOSTILE.motion.breach.pulls" }, describeMotion(token)]);
    return;
  }
  const body = bodyOf(token);
  const { to } = sweep(spaceOf(token), body, inPixels(sceneOf(token), momentum));
  const id = foundry.utils.randomID();
  await runner().carryOut([{ kind: "drag", id, token: token.uuid, name: token.name, from: body.at, to }]);
}

export async function carryOutDrag(
  token: TokenDocument,
  { id, from, to }: Intent & { kind: "drag" },
): ReturnType<MapPort["carryOut"]> {
  await changeMotion(token, { pull: undefined });
  if (isAt(token, from)) await moveToken(token, to);
  const scene = sceneOf(token);
  const distance = asFeet(measure(scene, inFeet(scene, between(from, bodyOf(token).at))));
  if (token.actor?.hasPlayerOwner && !isSpare(token) && !isReported(id))
    await tellOwners(token, [{ key: "HOSTILE.motion.breach.drags", data: { distance } }], [], id);
  return undefined;
}

/** Asks for the check. What follows from it is kept on the token, so that the answer can come after a reload. */
export async function carryOutGrip(
  token: TokenDocument,
  { id, momentum }: Intent & { kind: "grip" },
): ReturnType<MapPort["carryOut"]> {
  if (!token.actor) return undefined;
  await changeMotion(token, { pull: { id, momentum } });
  return { creature: idOf(token.actor), incident: { hazard: breachHazard(), token: placeOfToken(token) } };
}

/** Pulls those who have failed their check, the nearest to the breach first, and lets go of those who have not. */
async function settleChecks(): Promise<void> {
  const waiting = scenesInPlay().flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => {
      const { pull: pending } = motionOf(token);
      return pending ? [{ token, ...pending }] : [];
    }),
  );
  const isAhead = (a: (typeof waiting)[number], b: (typeof waiting)[number]): number => {
    const gap = between(bodyOf(a.token).at, bodyOf(b.token).at);
    return gap.x * (a.momentum.x + b.momentum.x) + gap.y * (a.momentum.y + b.momentum.y);
  };
  for (const { token, id, momentum } of waiting.sort(isAhead)) {
    const { state = "waiting", verdict } = entryOfIncident(runner(), id) ?? {};
    if (state === "waiting") continue;
    checkWriter();
    await (state === "done" && !verdict?.passed ? pull(token, momentum) : changeMotion(token, { pull: undefined }));
  }
}

async function vent(region: RegionDocument, scene: Scene, point: Point, speed: number): Promise<void> {
  const caught = scene.tokens
    .filter((token) => token.testInsideRegion(region, placed(token)) && obeysPhysics(token))
    .map((token) => {
      const { at } = bodyOf(token);
      const way = between(at, { ...point, z: at.z });
      return { token, way, momentum: withLength(scene, way, speed), fate: fateOf(token) };
    })
    // The nearest go first, and make room for those behind.
    .sort((a, b) => lengthOf(a.way) - lengthOf(b.way));
  const having = (wanted: Fate): typeof caught => caught.filter(({ fate }) => fate === wanted);
  const lines = (["pulled", "checks", "held"] as const).flatMap((fate): Message[] => {
    const names = having(fate).map(({ token }) => verbatim(token.name));
    return names.length ? [{ key: `HOSTILE.motion.breach.fate.${fate}`, data: { names } }] : [];
  });
  await postNotice({
    title: { key: "HOSTILE.motion.breach.title", data: { region: region.name, speed: asFeet(speed) } },
    lines: lines.length ? lines : [{ key: "HOSTILE.motion.breach.empty" }],
    audience: "gm",
  });
  for (const { token, momentum } of having("pulled")) await pull(token, momentum);
  await runner().carryOut(
    having("checks").map(({ token: { uuid, name }, momentum }) => {
      return { kind: "grip", id: foundry.utils.randomID(), token: uuid, name, momentum };
    }),
  );
}

export const breachCommand = defineCommand("breach", v.object({ region: v.string(), ...breachSchema.entries }), {
  async run({ region: uuid, x, y, speed, vacuum }) {
    const region = documentAt(uuid);
    if (!(region instanceof RegionDocument) || !region.parent) throw refusal("HOSTILE.motion.refused.noRegion");
    if (setting("paused")) throw refusal("HOSTILE.motion.refused.paused");
    if (vacuum) await mergeIntoEnvironment(region, { atmosphere: "vacuum" });
    await vent(region, region.parent, { x, y }, speed);
  },
});

export function watchBreachChecks(): void {
  const settleSoon = (): void => enqueue(settleChecks);
  listen("hostile-worlds.outcome", (_actor, { hazard }) => void (hazard?.id === breachHazard().id && settleSoon()));
  listen("hostile-worlds.internal.tookOver", settleSoon);
}
