import * as v from "valibot";
import { hazardSchema } from "../../core/hazard.ts";
import { messageSchema } from "../../core/message.ts";
import { pullSchema } from "../../core/outcome.ts";
import { driftSchema, motionSchema, turn, vector } from "./state.ts";

const buttonsSchema = v.array(
  v.object({ label: messageSchema, command: v.string(), data: v.unknown(), owner: v.optional(v.string()) }),
);

/** What a card of plain lines and buttons says. */
export const wordsSchema = v.object({
  title: messageSchema,
  lines: v.array(v.union([messageSchema, v.object({ text: messageSchema, buttons: buttonsSchema })])),
  buttons: v.optional(buttonsSchema),
});
export type CardWords = v.InferOutput<typeof wordsSchema>;

/** `token` is a uuid, and `name` is for telling the GM if it fails. */
const onToken = { id: v.string(), token: v.string(), name: v.string() };

/** Outside a combat it has no turn. `until` is the time on the module's clock that it brings the token up to. */
const ofDrift = { ...onToken, turn: v.optional(turn), until: v.optional(v.number()), drift: driftSchema };

export const intentSchema = v.variant("kind", [
  // These six are all that the Runner ever does on the map. Each is safe to repeat.
  v.object({ ...onToken, kind: v.literal("motion"), before: motionSchema, after: motionSchema }),
  /** A token that is put back sets nothing off on the way. */
  v.object({ ...onToken, kind: v.literal("move"), from: vector, to: vector, putsBack: v.optional(v.boolean()) }),
  v.object({ ...onToken, kind: v.literal("tell"), words: wordsSchema, audience: v.picklist(["owners", "gm"]) }),
  v.object({ ...onToken, kind: v.literal("untell"), card: v.string() }),
  v.object({ ...onToken, kind: v.literal("strike"), hazard: hazardSchema }),
  /** Undoes whatever came of the incident or the move of that id. */
  v.object({ ...onToken, kind: v.literal("takeBack"), of: v.string() }),

  // These become a plan of those six when their time comes, since it depends on where a move has ended.
  v.object({ ...ofDrift, kind: v.literal("drift") }),
  v.object({ ...ofDrift, kind: v.literal("driftEnd") }),
  /** A creature tries to keep its hold while a breach pulls. */
  v.object({ ...onToken, kind: v.literal("grip"), ...pullSchema.entries }),
  /** A breach drags a token that nothing would set drifting. */
  v.object({ ...onToken, kind: v.literal("drag"), from: vector, to: vector }),
  /** `depth` is in feet. There is no `move` if somebody has moved the token down already. */
  v.object({
    ...onToken,
    kind: v.literal("fall"),
    depth: v.number(),
    move: v.optional(v.object({ from: vector, to: vector })),
    /** The token's creature is somewhere else. */
    harmless: v.optional(v.boolean()),
    /** The name of the mount that took it down. */
    mount: v.optional(v.string()),
  }),
]);

/** One step of a plan that has been decided, and may not have been carried out yet. */
export type Intent = v.InferOutput<typeof intentSchema>;
export type IntentOf<Kind extends Intent["kind"]> = Extract<Intent, { kind: Kind }>;
