import type { RollSum } from "../../core/rolls.ts";
import { post } from "../../foundry/creatures/rolls.ts";
import type { RollRequest, RollResult } from "../../foundry/game-system.ts";

/** What stands for advantage in a system that has none. */
export const FLAT_ADVANTAGE = 2;

export function edgeOf({ mode }: Pick<RollRequest, "mode">): number {
  return { normal: 0, advantage: FLAT_ADVANTAGE, disadvantage: -FLAT_ADVANTAGE }[mode];
}

/** What some changes come to, where advantage is a flat bonus. */
export const flatSum = ({ bonus, advantage, disadvantage }: RollSum): number =>
  bonus + FLAT_ADVANTAGE * (Number(advantage) - Number(disadvantage));

export async function rollD20(sheetBonus: number, request: RollRequest): Promise<RollResult> {
  const terms = [sheetBonus, request.bonus, edgeOf(request)].filter(Boolean);
  const roll = new Roll(`1d20${terms.map((term) => ` ${term < 0 ? "-" : "+"} ${Math.abs(term)}`).join("")}`);
  await roll.evaluate({ allowInteractive: request.interactive });
  return post(roll, request);
}
