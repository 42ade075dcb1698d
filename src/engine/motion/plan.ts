import type { Hazard } from "../../core/hazard.ts";
import { InputError, type Message, verbatim } from "../../core/message.ts";
import type { Momentum } from "../../core/momentum.ts";
import type { RuleOptions } from "../../core/options.ts";
import { isSame } from "../../core/plain-data.ts";
import type { Rules } from "../../core/rules.ts";
import type { Vector } from "./geometry.ts";
import type { Intent, IntentOf, CardWords } from "./intent.ts";
import { bodyOf, isAt, positionAt } from "./positions.ts";
import { isLater, type Motion } from "./state.ts";
import type { MapToken } from "./token.ts";
import { latestTurn } from "./turns.ts";

/** What a plan needs to know beside the map. */
export interface MotionContext {
  rules: Rules;
  options(): RuleOptions;
  /** The time on the module's clock. */
  seconds: number;
  isPaused: boolean;
  driftsOutsideCombat: boolean;
  /** Whether the game system finds and rolls falls by itself. */
  systemRunsFalls: boolean;
}

type NewIntent = {
  [Kind in Intent["kind"]]: Omit<IntentOf<Kind>, "id" | "token" | "name"> & { id?: string };
}[Intent["kind"]];

/** The changes that bring a token to rest. */
export const AT_REST = { momentum: null, drift: undefined, push: undefined, pulledTo: undefined };

export const words = (name: string, data?: Message["data"]): Message => ({
  key: `HOSTILE.motion.${name}`,
  ...(data && { data }),
});

export function refuse(reason: string, data?: Message["data"]): never {
  throw new InputError(reason, words(`refused.${reason}`, data));
}

/** A button that the token's owners may press. */
export function button(
  token: MapToken,
  label: Message,
  command: string,
  data: object = {},
): NonNullable<CardWords["buttons"]>[number] {
  return { label, command, data: { token: token.uuid, ...data }, owner: token.uuid };
}

/** Collects what is to be done on the map, and writes nothing. The same `id` gives its steps the same ids. */
export class Plan {
  readonly id: string;
  readonly context: MotionContext;
  readonly intents: Intent[] = [];

  constructor(id: string, context: MotionContext) {
    this.id = id;
    this.context = context;
  }

  /** The id that the next step will have. */
  get nextId(): string {
    return `${this.id}.${this.intents.length}`;
  }

  add({ uuid, name }: MapToken, step: NewIntent): void {
    this.intents.push({ id: this.nextId, token: uuid, name, ...step });
  }

  setMotion(token: MapToken, changes: Partial<Motion>): void {
    const before = token.motion;
    token.motion = { ...before, ...changes };
    if (!isSame(before, token.motion)) this.add(token, { kind: "motion", before, after: token.motion });
  }

  /** It first drifts on the turn after its latest, or outside a combat a round from now. */
  giveMomentum(token: MapToken, momentum: Momentum | null, also?: Partial<Motion>): void {
    const [last, latest] = [token.motion.turn, latestTurn(token)];
    const turn = latest && isLater(latest, last) ? latest : last;
    this.setMotion(token, { ...AT_REST, momentum, ...(momentum && { turn, since: this.context.seconds }), ...also });
  }

  move(token: MapToken, to: Vector, putsBack?: boolean): void {
    if (!isAt(token, to)) this.add(token, { kind: "move", from: bodyOf(token).at, to, putsBack });
    token.position = { ...token.position, ...positionAt(token, to) };
  }

  /** Only a token's owners are told how it moves, since others may not be able to see it. */
  tell(token: MapToken, lines: CardWords["lines"], buttons?: CardWords["buttons"], id = this.nextId): void {
    this.add(token, { kind: "tell", id, audience: "owners", words: { title: verbatim(token.name), lines, buttons } });
  }

  tellGm(token: MapToken, said: CardWords, id = this.nextId): void {
    this.add(token, { kind: "tell", id, audience: "gm", words: said });
  }

  strike(token: MapToken, hazard: Hazard, id: string): void {
    this.add(token, { kind: "strike", id, hazard });
  }
}
