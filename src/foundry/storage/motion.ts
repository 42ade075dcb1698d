import { type Motion, motionSchema } from "../../engine/motion/state.ts";
import { defineFlag } from "./flags.ts";

export const motionFlag = defineFlag("motion", motionSchema);

/** A copy of a token, or one made from it as a prototype, starts at rest. */
export function motionOf(token: TokenDocument): Motion {
  const { owner, ...motion } = motionFlag.read(token) ?? { momentum: null };
  return owner && owner === token.uuid ? motion : { momentum: null, ...(motion.adrift && { adrift: true }) };
}

export function writeMotion(token: TokenDocument, motion: Motion): Promise<void> {
  const { since, push, pulledTo, ...lasting } = motion;
  return motionFlag.write(token, Object.values(lasting).some(Boolean) ? { ...motion, owner: token.uuid } : null);
}
