import { heightOf } from "../engine/motion/abilities.ts";
import { planOfferToDrop, type Support, supportOf } from "../engine/motion/falls.ts";
import type { Motion } from "../engine/motion/state.ts";
import type { MapToken } from "../engine/motion/token.ts";
import type { Runner } from "./runner.ts";

/** Notices, on the writer, when a token loses what held it off the floor. */
export class SupportWatcher {
  readonly #runner: Runner;
  /** What was holding each token up when it was last looked at, by its uuid. */
  readonly #supports = new Map<string, Support>();
  readonly #unsupported = new Map<string, Support>();

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  /** Looks at the scenes in play, and at one more that has just changed. */
  watchScenes(changed?: string): void {
    const { ports, roster } = this.#runner;
    if (!ports.client.isWriter()) return;
    const scenes = [...roster.scenesInPlay(), ...(changed ? [changed] : [])];
    this.watch([...new Set([...this.#supports.keys(), ...ports.map.inMotion(scenes, true)])]);
  }

  watch(uuids: string[]): void {
    const { map, client } = this.#runner.ports;
    if (!client.isWriter()) return;
    const before = new Map(uuids.map((uuid) => [uuid, this.#supports.get(uuid)]));
    for (const uuid of uuids) this.#supports.delete(uuid);
    for (const token of map.tokens(uuids)) {
      try {
        this.#look(token, before.get(token.uuid));
      } catch (error) {
        client.report(error, token.name);
      }
    }
  }

  /** Also ends the momentum of a token that has weight again. Its last drift can still be taken back. */
  #look(token: MapToken, before: Support | undefined): void {
    const { ports, queue, movement } = this.#runner;
    const { momentum, unsupported } = token.motion;
    const change = (changes: Partial<Motion>): void =>
      movement.planSoon(token.uuid, (plan, now) => plan.setMotion(now, changes));
    if (momentum && !token.floats()) change({ momentum: null, push: undefined, pulledTo: undefined });
    // Open space has no floor to be above, but may be given one along with its gravity.
    const isUp = heightOf(token) > 0;
    const now = isUp && supportOf(token);
    if (now) this.#supports.set(token.uuid, now);
    if (now || !isUp) return unsupported && change({ unsupported: undefined });
    // A system that runs falls drops a flyer that is knocked down, but knows nothing of wings that lose their air.
    if (before === "flight" && ports.map.systemRunsFalls() && token.canFly) return;
    const lost = before ?? (unsupported && !unsupported.offered && !ports.settings.isOn("paused") && unsupported.lost);
    if (!lost) return;
    this.#unsupported.set(token.uuid, lost);
    queue.add(this.#offerDrop);
  }

  readonly #offerDrop = (): Promise<void> => {
    const lost = new Map(this.#unsupported);
    this.#unsupported.clear();
    return this.#runner.intents.plan([...lost.keys()], (plan, tokens) =>
      planOfferToDrop(
        plan,
        tokens.map((token) => [token, lost.get(token.uuid) ?? "flight"]),
      ),
    );
  };
}
