import { at, systemSetting } from "../generic/data.ts";

/** The parts of dnd5e that the adapter calls. The system publishes no types. */
type RollMethod = (config: object, dialog: object, message: object) => Promise<Roll[] | null>;

export type Actor5e = Actor & {
  rollSavingThrow: RollMethod;
  rollAbilityCheck: RollMethod;
  rollSkill: RollMethod;
  calculateDamage(
    damages: { value: number; type?: string; properties: Set<string> }[],
    options: object,
  ): { amount: number } | false;
  updateEncumbrance(): Promise<unknown> | undefined;
};

interface Config5e {
  damageTypes: Record<string, unknown>;
  skills: Record<string, unknown>;
  conditionTypes: Record<string, { name: string; img: string; levels?: number; reduction?: { rolls?: number } }>;
  /** From dnd5e 6 on. */
  falling?: { distancePerDie: number };
}

/** What the roll hooks are given first. An attack's `subject` is its activity. */
export interface RollProcess {
  subject?: Actor | { actor: Actor | null; item: Item; getActionType(attackMode?: string): string };
  hookNames: string[];
  rolls: { parts?: string[] }[];
  attackMode?: string;
  advantage?: boolean;
  disadvantage?: boolean;
  /** Ours: the effect that this roll spends, and whether no person is rolling. */
  hwSpends?: string;
  hwUnattended?: boolean;
}

declare const dnd5e: { utils: { simplifyBonus(formula: unknown, data: object): number } };

export const config = (): Config5e => (CONFIG as unknown as { DND5E: Config5e }).DND5E;

export const isModern = (): boolean => systemSetting("rulesVersion").system === "modern";

/** For changes of behaviour that leave no mark on the data. */
export const isAtLeast = (version: string): boolean => !foundry.utils.isNewerVersion(version, game.system.version);

/** dnd5e 6 can leave exhaustion as a bare count, with no penalties and no death. */
export const isExhaustionAutomated = (): boolean => !systemSetting("disableExhaustion").system;

export const maxExhaustion = (): number => config().conditionTypes.exhaustion?.levels ?? 6;

/** dnd5e 6 moved speeds into `speeds`, and roll bonuses into `rolls`. */
export const isReshaped = (actor: Actor): boolean => !!at(actor, "attributes.movement.speeds");

export const speedPath = (actor: Actor, type: string): string =>
  `attributes.movement.${isReshaped(actor) ? "speeds." : ""}${type}`;

export const valueOf = (actor: Actor, formula: unknown): number =>
  dnd5e.utils.simplifyBonus(formula, actor.getRollData());

/** Foundry's types know only Foundry's own hooks. */
export const systemHooks = Hooks as unknown as Record<
  "call" | "callAll",
  (hook: string, ...args: unknown[]) => boolean
>;

export function rollerOf({ subject }: RollProcess): Actor | null | undefined {
  return subject && "item" in subject ? subject.actor : subject;
}
