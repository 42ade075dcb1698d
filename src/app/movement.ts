import { distanceToPull, planOwedMove } from "../engine/motion/owed-moves.ts";
import { leadOf, planDriftOf, planDriftWithTime } from "../engine/motion/drifting.ts";
import { fallsOf, planFalls } from "../engine/motion/falls.ts";
import { sitsOn } from "../engine/motion/mounts.ts";
import { endOf, isOurs, type Move } from "../engine/motion/move.ts";
import type { Plan } from "../engine/motion/plan.ts";
import { isSamePosition } from "../engine/motion/positions.ts";
import { planPlacement, planPush, turnOfPush } from "../engine/motion/pushes.ts";
import type { Turn } from "../engine/motion/state.ts";
import { planCombatEnd } from "../engine/motion/stopping.ts";
import type { MapToken } from "../engine/motion/token.ts";
import { turnsSince } from "../engine/motion/turns.ts";
import type { ForcedMove, OwedMove } from "../engine/record.ts";
import { changesAlong, type Leg } from "./paths.ts";
import type { CreatureId } from "./ports.ts";
import type { Runner } from "./runner.ts";
import { SupportWatcher } from "./support.ts";

/** A mount and its rider are two tokens, whose moves arrive one after the other. */
const WAIT_FOR_PARTNER_MS = 500;
const MOVES_REMEMBERED = 20;

/** A push or a fall that no plan has been stored for yet. Every GM keeps these, so that any can take over. */
interface Unplanned {
  token: string;
  move: Move;
  /** Read as the move ends, since the turn may be over by the time that it is planned. */
  turn?: Turn;
}

/** What the Runner makes of moves on the map. The plans themselves are made in `engine/motion`. */
export class Movement {
  readonly support: SupportWatcher;
  /** By a rider's uuid, the mount that it last moved with. */
  readonly riding = new Map<string, string>();
  readonly #runner: Runner;
  /** By a token's uuid, its latest moves, for Ctrl+Z. */
  readonly #history = new Map<string, (Move & { falls: boolean })[]>();
  readonly #expected = new Map<string, string>();
  #unplanned: Unplanned[] = [];

  constructor(runner: Runner) {
    this.#runner = runner;
    this.support = new SupportWatcher(runner);
  }

  /** Plans something about one token in a job of its own. Its failure stops no other. */
  planSoon(uuid: string, planner: (plan: Plan, token: MapToken) => void): void {
    this.#runner.queue.add(() => this.#planEach([uuid], planner), { urgent: true });
  }

  async #planEach(uuids: string[], planner: (plan: Plan, token: MapToken) => void, id?: string): Promise<void> {
    const { intents, ports } = this.#runner;
    for (const uuid of uuids)
      await intents
        .plan([uuid], (plan, [token]) => token && planner(plan, token), id)
        .catch((error) => ports.client.isWriter() && ports.client.report(error, ports.map.tokens([uuid])[0]?.name));
  }

  /** The next move of ours that this token makes belongs to this intent, and is taken back with it. */
  expectOurMove(uuid: string, intent: string): void {
    this.#expected.set(uuid, intent);
  }

  /** The id that all of a move goes by. */
  idFor(uuid: string, move: Move): string {
    return (isOurs(move) && this.#expected.get(uuid)) || move.id;
  }

  /** Notes every place that these creatures have passed through, if they are with this token. */
  crossed(uuid: string, creatures: CreatureId[], leg: Leg): void {
    const { ports, roster, snapshots, tracker, journal } = this.#runner;
    const [token] = ports.map.tokens([uuid]);
    for (const id of creatures) {
      const [place, creature] = [roster.inPlay().get(id), snapshots.find(id)];
      const isHere = token && place?.scene === token.place.scene && place.token === token.place.token;
      try {
        if (creature && isHere && tracker.notePath(creature, changesAlong(this.#runner, creature, token, leg)))
          journal.startNewCard();
      } catch (error) {
        if (ports.client.isWriter()) ports.client.report(error, creature?.name);
      }
    }
  }

  /** A whole move has ended. */
  moved(uuid: string, move: Move): void {
    const { ports, intents, queue } = this.#runner;
    const [token] = ports.map.tokens([uuid]);
    if (!token) return;
    this.support.watch([uuid]);
    const found = !isOurs(move) && fallsOf(token, move, intents.newPlan("").context);
    const falls = found && (found.depths.length > 0 || found.stepsOff);
    if (move.method === "undo") this.#undo(uuid, move);
    else this.#history.set(uuid, [...(this.#history.get(uuid) ?? []), { ...move, falls }].slice(-MOVES_REMEMBERED));
    this.#noteRiding(token, move);
    if (isOurs(move)) return;
    const turn = ports.settings.isOn("paused") ? undefined : turnOfPush(token, move);
    if (turn || falls) this.#unplanned.push({ token: uuid, move, turn });
    else if (Object.keys(token.motion).length > 1 || token.motion.momentum)
      this.planSoon(uuid, (plan, now) => planPlacement(plan, now, move));
    if (turn || falls) queue.add(() => this.planMoves(), { urgent: true });
  }

  /** Undoing a move takes back what it set off. */
  #undo(uuid: string, move: Move): void {
    const history = this.#history.get(uuid) ?? [];
    const index = history.findLastIndex(({ origin }) => isSamePosition(origin, endOf(move)));
    const undone = index < 0 ? [] : history.splice(index).reverse();
    this.planSoon(uuid, (plan, token) => undone.forEach(({ id }) => plan.add(token, { kind: "takeBack", of: id })));
  }

  #noteRiding(token: MapToken, move: Move): void {
    for (const other of token.scene.tokens) {
      const theirs = this.#history.get(other.uuid)?.at(-1);
      if (!theirs || other === token) continue;
      if (sitsOn(token, other) && sitsOn(token, other, move.origin, theirs.origin))
        this.riding.set(token.uuid, other.uuid);
      if (sitsOn(other, token) && sitsOn(other, token, theirs.origin, move.origin))
        this.riding.set(other.uuid, token.uuid);
    }
  }

  /** Whether a mount that did not fall has made the same journey under it. */
  #wasCarried(token: MapToken, move: Move): boolean {
    return token.scene.tokens.some((mount) => {
      const theirs = this.#history.get(mount.uuid)?.at(-1);
      const wasUnder = theirs && !theirs.falls && sitsOn(token, mount, move.origin, theirs.origin);
      return wasUnder && sitsOn(token, mount, endOf(move));
    });
  }

  #hasPartner({ token: uuid, move: { origin }, turn }: Unplanned): boolean {
    const [token] = turn ? [] : this.#runner.ports.map.tokens([uuid]);
    return !!token?.scene.tokens.some(
      (other) => sitsOn(token, other, origin) || sitsOn(other, token, undefined, origin),
    );
  }

  /** Call it inside a job. */
  async planMoves(): Promise<void> {
    const [next] = this.#unplanned;
    if (!next) return;
    if (this.#hasPartner(next))
      await new Promise<void>((resolve) => this.#runner.ports.client.after(WAIT_FOR_PARTNER_MS, resolve));
    const { token: uuid, move, turn } = next;
    const planner = (plan: Plan, token: MapToken): void => {
      if (turn) return planPush(plan, token, move, turn);
      planPlacement(plan, token, move);
      if (!this.#wasCarried(token, move)) planFalls(plan, token, move, this.riding);
    };
    await this.#planEach([uuid], planner, move.id);
    this.#unplanned = this.#unplanned.filter((each) => each !== next);
  }

  /** The writer has stored a plan, so no other GM need keep the move that led to it, or any before that. */
  intentsStored(): void {
    const { storage, client } = this.#runner.ports;
    if (client.isWriter()) return;
    const ids = storage.intents().map(({ id }) => id);
    this.#unplanned.splice(
      0,
      this.#unplanned.findLastIndex(({ move }) => ids.some((id) => id.startsWith(`${move.id}.`))) + 1,
    );
  }

  /** Plans the moves that the last writer never got to. Call it inside a job. */
  async takeOver(): Promise<void> {
    while (this.#unplanned.length) await this.planMoves();
    await this.driftWithTime();
    this.support.watchScenes();
  }

  /** Drifts each token once for every turn that it has begun since it last did, in the order that the turns came. */
  async driftOnTurns(id: string): Promise<void> {
    const { ports, clock } = this.#runner;
    const { tokens: fighting = [], order = [] } = clock.combat(id) ?? {};
    const indexOf = ({ combat }: MapToken): number => order.indexOf(combat?.combatant ?? "");
    const due = ports.map
      .tokens(ports.map.inMotion([...new Set(fighting.map(({ scene }) => scene))]))
      .filter(({ motion, combat }) => motion.momentum && combat?.id === id)
      .sort((a, b) => indexOf(a) - indexOf(b))
      .flatMap((token) => turnsSince(token, token.motion.turn).map((turn) => ({ uuid: token.uuid, turn })));
    for (const { uuid, turn } of due.sort((a, b) => a.turn.round - b.turn.round))
      await this.#planEach([uuid], (plan, token) => planDriftOf(plan, token, { turn, until: plan.context.seconds }));
  }

  readonly driftWithTime = async (): Promise<void> => {
    const { ports, roster } = this.#runner;
    if (!ports.settings.isOn("driftOutsideCombat") || ports.settings.isOn("paused")) return;
    const drifters = ports.map.tokens(ports.map.inMotion(roster.scenesInPlay())).sort((a, b) => leadOf(b) - leadOf(a));
    await this.#planEach(
      drifters.map(({ uuid }) => uuid),
      planDriftWithTime,
    );
  };

  /** The time during which nothing drifted is not made up. */
  driftResumed(): void {
    const { ports, clock } = this.#runner;
    const since = clock.now.seconds;
    for (const uuid of ports.settings.isOn("driftOutsideCombat") ? ports.map.inMotion() : [])
      this.planSoon(uuid, (plan, token) => token.motion.momentum && plan.setMotion(token, { since }));
  }

  combatEnded(id: string, scenes: string[]): void {
    for (const uuid of this.#runner.ports.map.inMotion())
      this.planSoon(uuid, (plan, token) => planCombatEnd(plan, token, id, scenes));
  }

  /** Makes the moves that outcomes have called for. Those nearest to a breach go first, and make room. */
  async makeOwedMoves(owed: OwedMove[]): Promise<ForcedMove[]> {
    const { map } = this.#runner.ports;
    const moves = owed.flatMap((each) =>
      map
        .tokens([map.uuidAt(each.token) ?? ""])
        .map((token) => ({ move: each, token, order: distanceToPull(token, each) })),
    );
    const made: (ForcedMove | undefined)[] = [];
    for (const { token, move } of moves.sort((a, b) => a.order - b.order))
      await this.#planEach([token.uuid], (plan, now) => made.push(planOwedMove(plan, now, move)), move.id);
    return made.filter((each) => !!each);
  }
}
