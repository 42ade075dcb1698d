/** How fast a march goes. */
export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

/** What a creature lives on. An item can be marked as either. */
export const PROVISIONS = ["food", "drink"] as const;
export type ProvisionKind = (typeof PROVISIONS)[number];

/** How much of a day's need is met: all of it, at least half, less than that, or nothing. */
export const SHARES = ["full", "half", "short", "none"] as const;
export type Share = (typeof SHARES)[number];
