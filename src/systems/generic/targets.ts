import { ownToken } from "../../foundry/creatures/identity.ts";
import { bodyOf, inFeet } from "../../engine/motion/positions.ts";
import { viewOf } from "../../foundry/map/scene-view.ts";

export const targetedTokens = (): TokenDocument[] => [...game.user.targets].map(({ document }) => document);

/** Between the nearest of the spaces that each fills, as the scene's ruler would give it. */
function feetBetween(from: TokenDocument, to: TokenDocument): number {
  const { scene } = viewOf(from);
  const [a, b] = [bodyOf(viewOf(from)).at, bodyOf(viewOf(to)).at];
  const gap = (offset: number, side: "width" | "height"): number => {
    const extra = Math.max(0, from._source[side] - 1) + Math.max(0, to._source[side] - 1);
    return Math.max(0, Math.abs(offset) - (extra * scene.cell) / 2);
  };
  return scene.measure(inFeet(scene, { x: gap(b.x - a.x, "width"), y: gap(b.y - a.y, "height"), z: b.z - a.z }));
}

/** How far this user's nearest target is from the attacker. Undefined with no target on its scene. */
export function feetToTarget(attacker: Actor): number | undefined {
  const token = ownToken(attacker);
  const scene = token?.parent;
  if (!token || !scene) return;
  const targets = targetedTokens().filter((target) => target !== token && target.parent === scene);
  return targets.length ? Math.min(...targets.map((target) => feetBetween(token, target))) : undefined;
}
