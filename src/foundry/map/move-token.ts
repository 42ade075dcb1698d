import type { Position } from "../../engine/record.ts";
import { listen } from "../hooks/listen.ts";
import { report } from "../problems.ts";
import { checkWriter } from "../writer/writer.ts";
import { levelBelow } from "./storeys.ts";

/** Our own moves are known by these actions, so that they are never taken for a push or a fall. */
export const DRIFT_ACTION = "hostileWorldsDrift";
export const PUT_BACK_ACTION = "hostileWorldsPutBack";

export const isOnMap = (token: TokenDocument): boolean => token.parent?.tokens.get(token.id as string) === token;

/** How long all other work waits for one move. */
const PATIENCE_MS = 5000;

export function registerOurActions(): void {
  for (const action of [DRIFT_ACTION, PUT_BACK_ACTION])
    CONFIG.Token.movement.actions[action] = {
      label: "HOSTILE.motion.action",
      icon: "fa-solid fa-meteor",
      // A move that is taken back never happened, so no Region on the way may stop the token.
      teleport: action === PUT_BACK_ACTION,
      measure: false,
      canSelect: () => false,
      deriveTerrainDifficulty: () => 1,
      getCostFunction: () => () => 0,
    };
}

type TokenHook = "moveToken" | "pauseToken" | "stopToken" | "deleteToken";

/** Calls the listener whenever one of these hooks fires for the token. Returns the way to stop listening. */
function listenTo(token: TokenDocument, hooks: TokenHook[], listener: () => void): () => void {
  return listen(hooks, (moved: TokenDocument) => void (moved === token && listener()));
}

/** Foundry cuts a move at the borders of Regions that have behaviors, and version 13 resolves after the first part. */
async function moveToEnd(token: TokenDocument, waypoint: Position & { action: string }): Promise<void> {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  const isOver = (): boolean => !isOnMap(token) || !["pending", "paused"].includes(token.movement.state);
  if (!(await token.move(waypoint, { constrainOptions })) || isOver()) return;
  await new Promise<void>((resolve) => {
    const stopListening = listenTo(token, ["moveToken", "stopToken", "deleteToken"], () => {
      if (!isOver()) return;
      stopListening();
      resolve();
    });
  });
}

/**
 * Moves a token, at no cost, along a path already known to be clear. A Region may stop it short, so look where it is
 * afterwards. A Region may also pause it for any length of time: then this returns early, with the `rest` of the move.
 */
export async function moveToken(
  token: TokenDocument,
  to: Position,
  putsBack = false,
): Promise<{ rest?: Promise<void> }> {
  checkWriter();
  const ours = putsBack ? PUT_BACK_ACTION : DRIFT_ACTION;
  // A game system may have replaced the whole table of actions.
  const action = ours in CONFIG.Token.movement.actions ? ours : "displace";
  const { width, height } = token.getSize(token._source);
  const level = levelBelow(
    token.parent as Scene,
    token._source,
    { x: to.x + width / 2, y: to.y + height / 2 },
    to.elevation,
  );
  const move = moveToEnd(token, { ...to, ...(level && { level }), action });
  let stopWaiting = (): void => undefined;
  const heldUp = new Promise<{ rest: Promise<void> }>((resolve) => {
    const giveUp = (): void => resolve({ rest: move.catch((error) => report(error, token.name)) });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    const stopListening = listenTo(token, ["pauseToken"], giveUp);
    stopWaiting = () => {
      clearTimeout(timer);
      stopListening();
    };
  });
  return Promise.race([move.then(() => ({})), heldUp]).finally(stopWaiting);
}
