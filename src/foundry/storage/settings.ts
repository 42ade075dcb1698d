import { CLIMATE_RULES, type ClimateRules, GRAVITY_RULES, type GravityRules } from "../../core/vocabulary.ts";
import { MODULE_ID } from "../module-id.ts";
import { caches } from "../runtime.ts";

export interface Setting {
  default: string | number | boolean;
  choices?: readonly string[];
  /** Foundry stores any number, so one below this is refused by putting the last good one back. */
  least?: number;
  /** Set from the module's own windows, and so left out of Foundry's list. */
  hidden?: boolean;
  /** A game system that has no use for it. */
  notIn?: string;
  /** The only rules of gravity or climate that use it. */
  onlyFor?: GravityRules | ClimateRules;
}

const PATH = { default: "", notIn: "dnd5e" } as const;

export const SETTINGS = {
  saves: { default: "prompt", choices: ["prompt", "automatic"] },
  promptTimeout: { default: 60, least: 0 },
  confirmSkips: { default: true },
  confirmDeaths: { default: true },
  postOnlyFailures: { default: false },
  playersSee: { default: "everything", choices: ["everything", "noNumbers", "nothing"] },
  showBadge: { default: true },
  temperatureUnit: { default: "F", choices: ["F", "C"] },
  lengthUnit: { default: "ft", choices: ["ft", "m"] },
  gravityRules: { default: "system", choices: ["system", ...GRAVITY_RULES] },
  climateRules: { default: "system", choices: ["system", ...CLIMATE_RULES] },
  armorFailsInHeat: { default: true, onlyFor: "sw5e" },
  incrementSize: { default: true, onlyFor: "increments" },
  incrementMovement: { default: true, onlyFor: "increments" },
  incrementAcclimation: { default: true, onlyFor: "increments" },
  degreeLoss: { default: "degree", choices: ["degree", "rank"], onlyFor: "degrees" },
  hpPath: PATH,
  tempHpPath: PATH,
  savePath: PATH,
  agilityPath: PATH,
  survivalPath: PATH,
  guessSupplies: { default: false },
  refuseIllegalPushes: { default: false, onlyFor: "bands" },
  driftOutsideCombat: { default: false, onlyFor: "bands" },
  gridUnits: { default: "" },
  format: { default: 0, hidden: true },
  paused: { default: false, hidden: true },
  climateAsked: { default: false, hidden: true },
  partySheltered: { default: false, hidden: true },
  worldEnvironment: { default: "", hidden: true },
  presets: { default: "", hidden: true },
  rulebooks: { default: "", hidden: true },
  clock: { default: "", hidden: true },
  intents: { default: "", hidden: true },
  journey: { default: "", hidden: true },
  revisions: { default: "", hidden: true },
  writer: { default: "", hidden: true },
} as const satisfies Record<string, Setting>;

export type SettingKey = keyof typeof SETTINGS;

type Widened<T> = T extends string ? string : T extends number ? number : boolean;
export type SettingValue<K extends SettingKey> = (typeof SETTINGS)[K] extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Widened<(typeof SETTINGS)[K]["default"]>;

export function setting<K extends SettingKey>(key: K): SettingValue<K> {
  // Foundry searches the world's settings on every `get`, and the hot paths ask once a creature.
  const values = caches().settings;
  if (!values.has(key)) values.set(key, game.settings.get(MODULE_ID, key));
  return values.get(key) as SettingValue<K>;
}

export async function setSetting<K extends SettingKey>(key: K, value: SettingValue<K>): Promise<void> {
  const settings: { set(scope: string, key: string, value: unknown): Promise<unknown> } = game.settings;
  await settings.set(MODULE_ID, key, value);
}

/** A setting of the game system or another module. Asking Foundry for one that is not registered would throw. */
export function foreignSetting(scope: string, key: string): unknown {
  const all: { settings: { has(id: string): boolean }; get(scope: string, key: string): unknown } = game.settings;
  return all.settings.has(`${scope}.${key}`) ? all.get(scope, key) : undefined;
}
