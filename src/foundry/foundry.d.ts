import type { Creature } from "../core/creature.ts";
import type { Environment } from "../core/environment.ts";
import type { Message } from "../core/message.ts";
import type { Entry } from "../engine/journal/entries.ts";
import type { Step, Verdict } from "../engine/record.ts";
import type { SettingKey } from "./storage/settings.ts";
import type { Signal } from "./writer/socket.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface RequiredModules {
    "hostile-worlds": true;
  }

  namespace Hooks {
    interface HookConfig {
      /** Return false to cancel what a step would do. It must not change the actor. */
      "hostile-worlds.preOutcome": (actor: Actor, step: Step & { verdict: Verdict }) => boolean | undefined;
      "hostile-worlds.outcome": (actor: Actor, entry: Entry) => void;
      "hostile-worlds.registerRulebooks": (register: (book: unknown) => void) => void;

      // Between the module's own parts. These are no part of the API.
      /** Once for a burst of changes, when anything that a window shows may differ. */
      "hostile-worlds.internal.changed": () => void;
      /** What this scene is like has changed, or with no scene what any is like. */
      "hostile-worlds.internal.placesChanged": (scene?: Scene | null) => void;
      "hostile-worlds.internal.settingChanged": (key: SettingKey) => void;
      "hostile-worlds.internal.signal": (signal: Signal) => void;
      /** A schedule on a scene in play has reached another step. */
      "hostile-worlds.internal.stepBegan": () => void;
      /** This client has put an entry of the library there. */
      "hostile-worlds.internal.entryPlaced": (place: Scene | RegionDocument | "world") => void;
      /** This client has begun to wait for a click on the map. */
      "hostile-worlds.internal.picking": () => void;
      /** On the writer. */
      "hostile-worlds.internal.tookOver": () => void;
      "hostile-worlds.internal.turns": (combatId: string) => void;
      /** Add to `gaps` whatever this place needs to know of the creature, and its sheet does not say. */
      "hostile-worlds.internal.gaps": (gaps: Message[], creature: Creature, environment: Environment) => void;
      /** Add to `documents` any that Remove everything should delete. */
      "hostile-worlds.internal.cleanup": (documents: { delete(): Promise<unknown> }[]) => void;
    }
  }

  interface SettingConfig {
    [key: `hostile-worlds.${string}`]: string | number | boolean;
  }
}

declare global {
  /** Foundry 14's update operators. The published types stop at 13. */
  const _del: unknown;
  function _replace(value: unknown): unknown;
}
