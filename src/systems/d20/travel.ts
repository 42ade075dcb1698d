import type { TravelSystem } from "../../foundry/travel/system.ts";
import { genericTravel } from "../generic/travel.ts";

interface Resting {
  performRest?(options: object): Promise<unknown>;
}

/** Pathfinder 1e's rest can be awaited. D35E's returns before it has written anything, so it is left to the table. */
export const pf1Travel: TravelSystem = {
  ...genericTravel,
  restOf(actor) {
    const resting = actor as Resting;
    return (
      resting.performRest &&
      (async () => resting.performRest?.({ hours: 8, restoreHealth: true, restoreDailyUses: true }))
    );
  },
};
