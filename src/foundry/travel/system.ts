import type { ProvisionKind } from "../../core/travel.ts";

/** How a sheet counts an item that can be used up: by its quantity, its uses, or both. */
export interface Portions {
  count: number;
  /** How much of one item a portion is. */
  size: number;
  /** The count when it is full, for a vessel that stays when it is empty. */
  most?: number;
  /** Update data that leaves this many. Left out if the sheet has nothing to count them by. */
  update?(count: number): Record<string, unknown>;
}

/** What a journey needs of a game system. */
export interface TravelSystem {
  /** The system's own party or group, if the world uses one. */
  party(): Actor | undefined;
  /** The system's long rest, with no dialog, no card and no time. Undefined if we know of none for this actor. */
  restOf(actor: Actor): (() => Promise<unknown>) | undefined;
  /** One of the game's own rations or waterskins, and how long one of it keeps a Medium creature going. */
  provisionOf(item: Item): { kind: ProvisionKind; lastsSeconds: number } | undefined;
  portionsOf(item: Item): Portions;
}
