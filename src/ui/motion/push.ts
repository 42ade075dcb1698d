import { asFeet, type Message } from "../../core/message.ts";
import { sweep } from "../../engine/motion/drift.ts";
import type { Turn } from "../../engine/motion/state.ts";
import { canAct, nameThing } from "../../engine/motion/abilities.ts";
import { speedOf, startOf } from "../../engine/motion/judge.ts";
import { bodyOf, inPixels, isAt, positionAt, spaceOf } from "../../engine/motion/positions.ts";
import { ownTurn } from "../../engine/motion/turns.ts";
import { isOnMap } from "../../foundry/map/move-token.ts";
import { recordedMovement } from "../../foundry/map/moves.ts";
import { viewOf } from "../../foundry/map/scene-view.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { refusal } from "../../foundry/text.ts";
import { PUSH_COST, movementLeft } from "../../engine/motion/zero-gravity.ts";
import { askMomentum } from "./dialogs.ts";

/** The turn on which it would push. Throws if a move made now would not count as a push. */
function demandTurn(document: TokenDocument): Turn {
  if (!isOnMap(document)) throw refusal("HOSTILE.motion.refused.noToken");
  const token = viewOf(document);
  const { name } = token;
  if (!game.users.activeGM) throw refusal("HOSTILE.problem.noGm");
  if (setting("paused")) throw refusal("HOSTILE.motion.refused.paused");
  if (!token.floats()) throw refusal("HOSTILE.motion.refused.grounded", { name });
  const turn = ownTurn(token);
  if (!turn) throw refusal("HOSTILE.motion.refused.notItsTurn", { name });
  if (!canAct(token)) throw refusal("HOSTILE.motion.refused.cannotAct", { name });
  return turn;
}

function describeReach(token: TokenDocument, turn: Turn): Message | undefined {
  const speed = speedOf(viewOf(token));
  if (speed === undefined) return undefined;
  const { left, withDash } = movementLeft({
    speed,
    spent: startOf(viewOf(token), turn, recordedMovement(token)).spent,
  });
  const data = { left: asFeet(left / PUSH_COST), withDash: asFeet(withDash / PUSH_COST) };
  return { key: "HOSTILE.motion.form.push.reach", data };
}

/** A push is only a move, so this makes one, for those who want to rise or sink or who cannot drag. */
export async function push(document: TokenDocument): Promise<void> {
  const { scene } = viewOf(document);
  const step = await askMomentum("push", scene, describeReach(document, demandTurn(document)));
  if (!step) return;
  // The window may have been open for a long time.
  demandTurn(document);
  const token = viewOf(document);
  const { to, hit } = sweep(spaceOf(token), bodyOf(token), inPixels(scene, step));
  if (isAt(token, to)) {
    if (!hit) throw refusal("HOSTILE.motion.refused.tooShort");
    throw refusal("HOSTILE.motion.refused.blocked", { name: token.name, thing: nameThing(token, hit) });
  }
  await document.move({ ...positionAt(token, to), ...("jump" in CONFIG.Token.movement.actions && { action: "jump" }) });
}
