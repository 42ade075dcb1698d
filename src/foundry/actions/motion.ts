// What people can ask for on the map. Each command hands a planner from `engine/motion` to the Runner.
import * as v from "valibot";
import { asFeet } from "../../core/message.ts";
import { FASTEST_FEET, type Momentum, momentumSchema } from "../../core/momentum.ts";
import { heightOf } from "../../engine/motion/abilities.ts";
import { planBreach } from "../../engine/motion/breach.ts";
import { planDrops, wouldFall } from "../../engine/motion/falls.ts";
import { gripOn } from "../../engine/motion/judge.ts";
import { type Plan, refuse, words } from "../../engine/motion/plan.ts";
import { GRIP_TESTS, planGrip, planPushOff } from "../../engine/motion/pushes.ts";
import { planGrab, planHoldOn, planMomentum, whyTooLateToHold } from "../../engine/motion/stopping.ts";
import type { MapToken } from "../../engine/motion/token.ts";
import { isCurrentTurn, ownTurn } from "../../engine/motion/turns.ts";
import { BREACH_FEET, HANDHOLD_DC } from "../../engine/motion/zero-gravity.ts";
import { postNotice } from "../chat/notices.ts";
import { gameSystem, runner } from "../runtime.ts";
import { motionOf } from "../storage/motion.ts";
import { placed } from "../storage/places.ts";
import { profileOf } from "../storage/profiles.ts";
import { setting } from "../storage/settings.ts";
import { refusal } from "../text.ts";
import { documentAt, tokenAt } from "../uuids.ts";
import { type Command, defineCommand } from "../writer/commands.ts";
import { mergeIntoEnvironment } from "./places.ts";

const viewsOf = (uuids: string[]): MapToken[] => runner().ports.map.tokens(uuids);

/** A command that a token's owners may send. `whyTooLate` gives the name of a refusal. */
function tokenCommand<T extends { token: string }>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  planner: (plan: Plan, token: MapToken, data: NoInfer<T>) => void,
  whyTooLate?: (token: MapToken, data: NoInfer<T>) => string | false,
): Command<T> {
  return defineCommand(name, schema, {
    owner: ({ token }) => token,
    whySpent(data) {
      const [token] = viewsOf([data.token]);
      const reason = token ? whyTooLate?.(token, data) : "noToken";
      return reason && `HOSTILE.motion.refused.${reason}`;
    },
    run: (data) => runner().intents.plan([data.token], (plan, [token]) => token && planner(plan, token, data)),
  });
}

const onToken = { token: v.string() };
const depthSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

export const grabCommand = tokenCommand("grab", v.object(onToken), planGrab);

export const adriftCommand = tokenCommand(
  "adrift",
  v.object({ ...onToken, adrift: v.boolean() }),
  (plan, token, { adrift }) => plan.setMotion(token, { adrift: adrift || undefined }),
);

const fallCommand = tokenCommand("fall", v.object({ ...onToken, depth: depthSchema }), (plan, token, { depth }) =>
  planDrops(plan, new Map([[token, depth]]), runner().movement.riding),
);

tokenCommand("holdOn", v.object({ ...onToken, id: v.string() }), planHoldOn, (token, { id }) =>
  whyTooLateToHold(token, id),
);

tokenCommand(
  "pushOff",
  v.object({ ...onToken, anchor: v.string(), push: v.optional(v.string()) }),
  (plan, token, { anchor }) => planPushOff(plan, token, anchor),
  (token, data) => {
    const { push } = token.motion;
    return !push || push.id !== data.push ? "tooLate" : !isCurrentTurn(token, push.turn) && "turnOver";
  },
);

defineCommand("rollGrip", v.object({ ...onToken, test: v.picklist(GRIP_TESTS) }), {
  owner: ({ token }) => token,
  whySpent({ token: uuid }) {
    const [token] = viewsOf([uuid]);
    const turn = token && ownTurn(token);
    return (!turn || gripOn(token, turn)?.passed !== undefined) && "HOSTILE.motion.refused.oneGrip";
  },
  async run({ token: uuid, test }) {
    const [actor, turn] = [tokenAt(uuid)?.actor, viewsOf([uuid]).map(ownTurn)[0]];
    const request = { test, dc: HANDHOLD_DC, bonus: 0, mode: "normal", interactive: false } as const;
    const result = actor && (await gameSystem().roll(actor, profileOf(actor), request));
    if (result && turn)
      await runner().intents.plan([uuid], (plan, [token]) => token && planGrip(plan, token, turn, test, result.total));
  },
});

const isWaitingToFall = (token: MapToken): boolean => !!token.motion.unsupported && wouldFall(token);

defineCommand(
  "dropAll",
  v.pipe(
    v.array(v.object(onToken)),
    v.mapItems(({ token }) => token),
  ),
  {
    whySpent: (uuids) => !viewsOf(uuids).some(isWaitingToFall) && "HOSTILE.motion.refused.nobodyFalls",
    run: (uuids) =>
      runner().intents.plan(uuids, (plan, tokens) =>
        planDrops(
          plan,
          new Map(tokens.filter(isWaitingToFall).map((token) => [token, heightOf(token)])),
          runner().movement.riding,
        ),
      ),
  },
);

export const momentumCommand = defineCommand(
  "setMomentum",
  v.object({ tokens: v.array(v.string()), momentum: v.nullable(momentumSchema) }),
  {
    run: ({ tokens: uuids, momentum }) =>
      runner().intents.plan(uuids, (plan, tokens) =>
        tokens.length < uuids.length ? refuse("noToken") : planMomentum(plan, tokens, momentum),
      ),
  },
);

const coordinate = v.pipe(v.number(), v.finite());

/** `x` and `y` are in pixels, and `speed` is in feet. With `vacuum` the Region is left without air. */
const breachSchema = v.object({
  x: coordinate,
  y: coordinate,
  speed: v.pipe(v.number(), v.gtValue(0), v.maxValue(FASTEST_FEET)),
  vacuum: v.boolean(),
});

const breachCommand = defineCommand("breach", v.object({ region: v.string(), ...breachSchema.entries }), {
  async run({ region: uuid, x, y, speed, vacuum }) {
    const region = documentAt(uuid);
    if (!(region instanceof RegionDocument) || !region.parent) refuse("noRegion");
    if (setting("paused")) refuse("paused");
    if (vacuum) await mergeIntoEnvironment(region, { atmosphere: "vacuum" });
    const inside = region.parent.tokens.filter((token) => token.testInsideRegion(region, placed(token)));
    const plan = runner().intents.newPlan();
    const lines = planBreach(plan, viewsOf(inside.map((token) => token.uuid)), { x, y }, speed);
    await postNotice({
      title: words("breach.title", { region: region.name, speed: asFeet(speed) }),
      lines,
      audience: "gm",
    });
    await runner().intents.carryOut(plan.intents);
  },
});

function checked(token: unknown): TokenDocument {
  if (token instanceof TokenDocument && token.parent) return token;
  throw refusal("HOSTILE.motion.refused.noToken");
}

export function getMomentum(token: TokenDocument): Momentum | null {
  const { momentum } = motionOf(checked(token));
  return momentum && { ...momentum };
}

export async function setMomentum(
  token: TokenDocument,
  momentum: v.InferInput<typeof momentumSchema> | null,
): Promise<void> {
  const parsed = v.safeParse(v.nullable(momentumSchema), momentum);
  if (!parsed.success) throw refusal("HOSTILE.motion.refused.badMomentum");
  await momentumCommand.send({ tokens: [checked(token).uuid], momentum: parsed.output });
}

export async function fall(token: TokenDocument, feet: number): Promise<void> {
  if (!v.is(depthSchema, feet)) throw refusal("HOSTILE.motion.refused.badDepth");
  await fallCommand.send({ token: checked(token).uuid, depth: feet });
}

export async function breach(
  region: RegionDocument,
  options: { x: number; y: number; speed?: number; vacuum?: boolean },
): Promise<void> {
  if (!(region instanceof RegionDocument)) throw refusal("HOSTILE.motion.refused.noRegion");
  const { speed = BREACH_FEET, vacuum = false } = options ?? {};
  const parsed = v.safeParse(breachSchema, { ...options, speed, vacuum });
  if (!parsed.success) throw refusal("HOSTILE.motion.refused.badBreach");
  await breachCommand.send({ region: region.uuid, ...parsed.output });
}
