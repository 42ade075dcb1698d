import type { Environment } from "../core/environment.ts";
import type { RuleOptions } from "../core/options.ts";
import type { SettingKey } from "../foundry/storage/settings.ts";
import type { Member } from "./console/party.ts";
import type { Action, Subject } from "./creature/subject.ts";
import type { FormField } from "./field.ts";

/** A folded part of the creature window. */
export interface Section {
  id: string;
  title: string;
  lines?: string[];
  fields: FormField[];
  /** Stores one of its fields. By default, a field's name is its path in the profile. */
  edit?(actor: Actor, name: string, value: unknown): Promise<void>;
}

export interface CreatureAdditions {
  sections: Section[];
  actions: Action[];
}

/** A world setting for a rule that reads more than one way. The editor offers it where it matters. */
export interface RuleChoice {
  setting: SettingKey & keyof RuleOptions;
  legend: string;
  options: { value: string; label: string; detail: string }[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Foundry's types keep the hooks in one.
  namespace Hooks {
    interface HookConfig {
      "hostile-worlds.internal.creatureWindow": (additions: CreatureAdditions, subject: Subject) => void;
      "hostile-worlds.internal.ruleChoices": (choices: RuleChoice[], environment: Environment, party: Member[]) => void;
    }
  }
}

/** What rulebooks add to this creature's window. */
export function additionsFor(subject: Subject): CreatureAdditions {
  const additions = { sections: [], actions: [] };
  Hooks.callAll("hostile-worlds.internal.creatureWindow", additions, subject);
  return additions;
}

export function ruleChoicesIn(environment: Environment, party: Member[]): RuleChoice[] {
  const choices: RuleChoice[] = [];
  Hooks.callAll("hostile-worlds.internal.ruleChoices", choices, environment, party);
  return choices;
}
