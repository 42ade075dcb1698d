import * as v from "valibot";
import { messageSchema } from "../../core/message.ts";
import { listen } from "../hooks/listen.ts";
import { MODULE_ID } from "../module-id.ts";

const CHANNEL = `module.${MODULE_ID}`;

/**
 * The socket does not say who sent a signal, so no signal changes the world: they only tell whether the writer is there
 * and how far a request has got. Requests themselves travel in documents, whose hooks name their sender.
 */
const signalSchema = v.object({
  type: v.picklist(["ping", "heartbeat", "resign", "idle", "begun", "done", "cleaned"]),
  /** A client's id, or a request's. */
  id: v.string(),
  /** When the sender joined, by the server's clock, if it means to take over. */
  joinedAt: v.optional(v.number()),
  /** Why a request was refused, for its sender to put in their own language. */
  error: v.optional(messageSchema),
});
export type Signal = v.InferOutput<typeof signalSchema>;

export function emit(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** Foundry's socket leaves out the sender, who may be waiting for this signal too. */
export function emitToAll(signal: Signal): void {
  emit(signal);
  Hooks.callAll("hostile-worlds.internal.signal", signal);
}

/** The next signal of this type and id, or null if none comes in time. */
export function nextSignal(type: Signal["type"], id: string, timeoutMs: number): Promise<Signal | null> {
  return new Promise((resolve) => {
    const finish = (signal: Signal | null): void => {
      clearTimeout(timer);
      stopListening();
      resolve(signal);
    };
    const stopListening = listen("hostile-worlds.internal.signal", (signal) => {
      if (signal.type === type && signal.id === id) finish(signal);
    });
    const timer = setTimeout(() => finish(null), timeoutMs);
  });
}

export function listenToSocket(): void {
  game.socket.on(CHANNEL, (data: unknown) => {
    if (v.is(signalSchema, data)) Hooks.callAll("hostile-worlds.internal.signal", data);
  });
}
