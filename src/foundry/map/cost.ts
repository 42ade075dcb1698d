import { setting } from "../storage/settings.ts";
import { judge } from "../../engine/motion/judge.ts";
import { ownTurn } from "../../engine/motion/turns.ts";
import { hasEnvironment } from "../storage/places.ts";
import { mannerOf } from "./moves.ts";
import { viewOf } from "./scene-view.ts";

/** The ruler asks before the path is known, so the move is judged by where it starts. */
function costFactor({ id, parent }: TokenDocument, action: string): number {
  // While a token is dragged, the ruler is handed a copy of it.
  const stored = parent && hasEnvironment(parent) && parent.tokens.get(id ?? "");
  const token = stored && !setting("paused") && viewOf(stored);
  if (!token || !token.floats() || !ownTurn(token)) return 1;
  const origin = token.position;
  return judge(token, { origin, waypoints: [{ ...origin, manner: mannerOf(action) }] }).costPerFoot;
}

/** Makes Foundry's ruler show what a push costs. Called after the game system has set its own costs. */
export function chargeForPushes(): void {
  for (const name of ["walk", "jump"]) {
    const action = CONFIG.Token.movement.actions[name];
    if (!action) continue;
    const { getCostFunction, costMultiplier = 1 } = action as typeof action & { costMultiplier?: number };
    const charged: typeof getCostFunction = (token, options) => {
      const usual = getCostFunction?.(token, options) ?? ((cost) => cost * costMultiplier);
      const factor = costFactor(token, name);
      // Foundry's own Jump costs double already, and is not doubled again.
      return factor === 1 ? usual : (cost, ...step) => Math.max(usual(cost, ...step), cost * factor);
    };
    // Unlike assignment, this does not throw if the action has been frozen.
    Reflect.set(action, "getCostFunction", charged);
  }
}
