import { isSame } from "../core/plain-data.ts";
import { carryOutDrag } from "../engine/motion/breach.ts";
import { beginDrift, endDrift } from "../engine/motion/drifting.ts";
import { carryOutFall } from "../engine/motion/falls.ts";
import type { Intent } from "../engine/motion/intent.ts";
import { Plan } from "../engine/motion/plan.ts";
import { isAt, positionAt } from "../engine/motion/positions.ts";
import type { MapToken } from "../engine/motion/token.ts";
import { takeBack } from "./incidents.ts";
import { problem } from "./problem.ts";
import type { Runner } from "./runner.ts";

const TRIES = 4;
/** Longer than a move is ever waited for. */
const PATIENCE_MS = 10_000;

async function persistently<T>(action: () => Promise<T>, tries = TRIES): Promise<T> {
  return tries > 1 ? action().catch(() => persistently(action, tries - 1)) : action();
}

/**
 * A push, a drift or a fall takes several writes: tokens, a card, the creature. So its plan is stored first, then carried
 * out, and struck off once the creature's record holds it. A successor carries out whatever is still listed.
 */
export class Intents {
  readonly #runner: Runner;
  /** The ids of those that this writer has carried out, and not yet struck off. */
  readonly #carriedOut = new Set<string>();
  /** The stored list, as this writer last left it. */
  #listed: Intent[] = [];
  /** The ids of those whose move a Region has paused. */
  readonly #paused = new Set<string>();

  constructor(runner: Runner) {
    this.#runner = runner;
  }

  newPlan(id = this.#runner.ports.client.randomId()): Plan {
    const { rules, settings, map } = this.#runner.ports;
    return new Plan(id, {
      rules,
      options: settings.ruleOptions,
      seconds: this.#runner.clock.now.seconds,
      isPaused: settings.isOn("paused"),
      driftsOutsideCombat: settings.isOn("driftOutsideCombat"),
      systemRunsFalls: map.systemRunsFalls(),
    });
  }

  /** Makes a plan about these tokens, and carries it out. The planner may throw to refuse. Call it inside a job. */
  async plan(uuids: string[], planner: (plan: Plan, tokens: MapToken[]) => void, id?: string): Promise<void> {
    const plan = this.newPlan(id);
    const tokens = this.#runner.ports.map.tokens(uuids);
    planner(plan, tokens);
    const [only, second] = plan.intents;
    // One write cannot be cut off half-way. But a plan with an id is stored, so that the other GMs see that it is in hand.
    if (only?.kind === "motion" && !second && !id) await persistently(() => this.#apply(only, only));
    else if (only) await this.carryOut(plan.intents);
  }

  /** Carries out all that are listed, and these. One token's failure stops no other. */
  async carryOut(intents: Intent[] = []): Promise<void> {
    const { ports, queue } = this.#runner;
    const { storage, client } = ports;
    const added = intents.filter(({ id }) => !storage.intents().some((stored) => stored.id === id));
    for (const { id } of intents) this.#carriedOut.delete(id);
    const all = (this.#listed = [...storage.intents(), ...added]);
    this.#runner.wake();
    // Without the stored list a crash could lose them, but that is no reason to lose them now.
    if (added.length) await persistently(() => storage.saveIntents(all)).catch((error) => client.report(error));
    for (const intent of all) {
      if (!client.isWriter()) return;
      if (this.#carriedOut.has(intent.id)) continue;
      this.#carriedOut.add(intent.id);
      try {
        if (
          !(await queue.finishesWithin(
            PATIENCE_MS,
            persistently(() => this.#apply(intent, intent)),
          ))
        )
          throw problem("HOSTILE.problem.stuck");
      } catch (error) {
        if (client.isWriter()) client.report(error, intent.name);
      }
    }
  }

  async strikeOff(isUnwritten: (id: string) => boolean): Promise<void> {
    if (!this.#carriedOut.size) return;
    const open = this.#listed.filter(({ id }) => !this.#carriedOut.has(id) || isUnwritten(id));
    if (open.length < this.#listed.length) await this.#runner.ports.storage.saveIntents(open);
    this.#listed = open;
    for (const id of this.#carriedOut) if (!open.some((intent) => intent.id === id)) this.#carriedOut.delete(id);
  }

  forgetProgress(): void {
    this.#carriedOut.clear();
  }

  /** `listed` is the stored intent that this one is a part of. */
  async #apply(intent: Intent, listed: Intent): Promise<void> {
    const runner = this.#runner;
    const { map, rules } = runner.ports;
    const [token] = map.tokens([intent.token]);
    if (!token) return;
    const follow = async (planner: (plan: Plan) => void): Promise<void> => {
      const plan = this.newPlan(intent.id);
      planner(plan);
      for (const step of plan.intents) await this.#apply(step, listed);
    };
    switch (intent.kind) {
      case "motion":
        return isSame(token.motion, intent.before) ? map.writeMotion(token.uuid, intent.after) : undefined;
      case "move": {
        if (!isAt(token, intent.from)) return;
        runner.movement.expectOurMove(token.uuid, listed.id);
        const { rest } = await map.move(token.uuid, positionAt(token, intent.to), intent.putsBack);
        if (rest) this.#paused.add(listed.id);
        return void rest?.then(() => runner.queue.add(() => this.carryOut([listed]), { urgent: true }));
      }
      case "tell":
        return map.tell(intent);
      case "untell":
        return map.untell(intent.card);
      case "strike":
        return token.creature
          ? runner.strike(token.creature, { hazard: intent.hazard, token: token.place, id: intent.id })
          : undefined;
      case "takeBack":
        return takeBack(runner, token, intent.of);
      case "drift":
        return follow((plan) => beginDrift(plan, token, intent));
      case "driftEnd":
        return follow((plan) => endDrift(plan, token, intent, this.#paused.delete(listed.id)));
      case "grip":
        return follow((plan) =>
          plan.strike(token, rules.impacts.breach({ momentum: intent.momentum, to: intent.to }), intent.id),
        );
      case "drag":
        return follow((plan) => carryOutDrag(plan, token, intent));
      case "fall":
        return follow((plan) => carryOutFall(plan, token, intent));
      default:
        return intent satisfies never;
    }
  }
}
