import * as v from "valibot";
import type { MapPort } from "../../app/ports.ts";
import { isFlying } from "../../engine/motion/abilities.ts";
import { postNotice } from "../chat/notices.ts";
import { tokenIn } from "../creatures/identity.ts";
import { gameSystem } from "../runtime.ts";
import { defineFlag, rawFlag } from "../storage/flags.ts";
import { writeMotion } from "../storage/motion.ts";
import { hasEnvironment } from "../storage/places.ts";
import { tokenAt } from "../uuids.ts";
import { checkWriter } from "../writer/writer.ts";
import { moveToken } from "./move-token.ts";
import { SceneView, viewOf } from "./scene-view.ts";

/** On a card that a plan has posted, so that a successor who finishes the plan does not post it again. */
const intentFlag = defineFlag("intent", v.string());
const CARDS_SEARCHED = 100;

function cardOf(id: string): ChatMessage | undefined {
  const isIt = (message: ChatMessage): boolean =>
    String(rawFlag(message, "intent")).includes(id) && intentFlag.read(message) === id;
  return game.messages.get(id) ?? game.messages.contents.slice(-CARDS_SEARCHED).find(isIt);
}

export const mapPort: MapPort = {
  tokens(uuids) {
    const scenes = new Map<Scene, SceneView>();
    return uuids.flatMap((uuid) => {
      const token = tokenAt(uuid);
      if (!token?.parent) return [];
      const scene = scenes.get(token.parent) ?? new SceneView(token.parent);
      scenes.set(token.parent, scene);
      return scene.view(token);
    });
  },
  uuidAt: (place) => tokenIn(place)?.uuid,
  inMotion(ids, orAloft) {
    const scenes = ids ? ids.flatMap((id) => game.scenes.get(id) ?? []) : game.scenes.contents;
    return scenes.flatMap((scene) => {
      const countsHeight = orAloft && hasEnvironment(scene);
      return scene.tokens
        .filter((token) => !!rawFlag(token, "motion") || (!!countsHeight && !!token._source.elevation))
        .map(({ uuid }) => uuid);
    });
  },
  isFlying(place, position, movesByFlight) {
    const token = tokenIn(place);
    const byFlight = movesByFlight ?? token?.movementAction === "fly";
    // Most tokens are plainly on the ground, and this is asked at every step of a path.
    if (!token || (!byFlight && !(position ?? token._source).elevation && !rawFlag(token, "motion"))) return false;
    const view = viewOf(token);
    return isFlying(view, position ?? view.position, byFlight);
  },
  systemRunsFalls: () => gameSystem().runsFalls(),
  async writeMotion(uuid, motion) {
    const token = tokenAt(uuid);
    checkWriter();
    if (token) await writeMotion(token, motion);
  },
  async move(uuid, to, putsBack) {
    const token = tokenAt(uuid);
    return token ? moveToken(token, to, putsBack) : {};
  },
  async tell({ id, token: uuid, words, audience }) {
    const token = tokenAt(uuid) ?? undefined;
    const ownersOf = audience === "owners" && token?.actor;
    if (!cardOf(id))
      await postNotice({ ...words, token, flags: intentFlag.update(id), audience: ownersOf ? { ownersOf } : "gm" });
  },
  async untell(id) {
    checkWriter();
    await cardOf(id)?.delete();
  },
};
