import * as v from "valibot";
import { InputError, type Message, verbatim } from "../../core/message.ts";
import { listen } from "../hooks/listen.ts";
import { caches, election } from "../runtime.ts";
import { defineFlag, rawFlag } from "../storage/flags.ts";
import { emit, emitToAll, nextSignal } from "./socket.ts";
import { localized, reasonOf, refusal } from "../text.ts";
import { documentAt } from "../uuids.ts";
import { checkWriter, enqueue, isWriter } from "./writer.ts";

export interface Button {
  label: Message;
  command: string;
  data: unknown;
  /** The uuid of the document whose owners may press it. Without one it is the GMs' alone. */
  owner?: string;
}

interface Handler<T> {
  /** The uuid of the document whose owners may send it. Without one only GMs may. */
  owner?(data: T): string | undefined;
  /**
   * The language key of why it can no longer be done, if so. Its buttons then look spent, and the writer refuses it.
   * Every client asks this of each button on screen after each change, so it must be quick, and only read.
   */
  whySpent?(data: T): string | false | undefined;
  /** With no GM online, the sender's own client runs it. Only for an owner's edit of their own document. */
  worksWithoutGm?: boolean;
  /** Runs in the writer's queue. Throw an `InputError` to refuse. */
  run(data: T, user: User): Promise<void> | void;
}

export interface Command<T> {
  /** Resolves once the writer has run it. Never await this inside a job of the writer's. */
  send(data: T): Promise<void>;
  /** Does it now, as the GM. Call it inside a job of the writer's. */
  runInJob(data: T): Promise<void> | void;
  button(label: Message, data: T): Button;
}

const ANSWER_WITHIN_MS = 20_000;

interface Registered {
  whySpent(data: unknown): string | false | undefined;
  run(data: unknown, user: User): Promise<void> | void;
}

/** Filled as the module loads, and never changed afterwards. */
const handlers = new Map<string, Registered>();

/** A request is a write to the sender's own User, because Foundry names the user behind a write and not a signal. */
const requestFlag = defineFlag("request", v.object({ id: v.string(), name: v.string(), data: v.unknown() }));

export function mayCommand(user: User, ownerUuid: string | undefined): boolean {
  if (user.isGM) return true;
  const document = ownerUuid && documentAt(ownerUuid);
  return document instanceof foundry.abstract.Document && document.testUserPermission(user, "OWNER");
}

export function whySpent(name: string, data: unknown): string | undefined {
  return handlers.get(name)?.whySpent(data) || undefined;
}

function runHere(name: string, data: unknown, user: User, request?: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const run = async (): Promise<void> => {
      checkWriter();
      const handler = handlers.get(name);
      if (!handler) throw refusal("HOSTILE.problem.badRequest", { cause: name });
      if (request) emit({ type: "begun", id: request });
      await handler.run(data, user);
    };
    enqueue(() => run().then(resolve, (error) => reject(localized(error))), { urgent: true });
  });
}

export async function sendCommand(name: string, data: unknown): Promise<void> {
  await election().ensureWriter();
  if (isWriter()) return runHere(name, data, game.user);
  if (!game.users.activeGM) throw refusal("HOSTILE.problem.noGm");
  const id = foundry.utils.randomID();
  const answer = nextSignal("done", id, ANSWER_WITHIN_MS);
  await game.user.update(requestFlag.update({ id, name, data }));
  const done = await answer;
  if (!done) throw refusal("HOSTILE.problem.noAnswer");
  if (done.error) throw refusal(done.error.key, done.error.data);
}

/** There is no writer to put them in order, so each waits for this client's last one. */
function runWithoutGm(run: () => Promise<void> | void): Promise<void> {
  const done = caches().lastEditWithoutGm.then(run);
  caches().lastEditWithoutGm = done.catch(() => undefined);
  return done.catch((error: unknown) => Promise.reject(localized(error)));
}

/** Something that people ask for and the writer does, once it has checked who asked and what they sent. */
export function defineCommand<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  handler: Handler<NoInfer<T>>,
): Command<T> {
  function admit(data: unknown, user: User): T {
    const parsed = v.safeParse(schema, data);
    if (!parsed.success) throw refusal("HOSTILE.problem.badRequest", { cause: v.summarize(parsed.issues) });
    const owner = handler.owner?.(parsed.output);
    if (!mayCommand(user, owner)) throw refusal(owner ? "HOSTILE.problem.notYours" : "HOSTILE.problem.gmOnly");
    return parsed.output;
  }
  handlers.set(name, {
    whySpent(data) {
      const parsed = handler.whySpent && v.safeParse(schema, data);
      return parsed?.success && handler.whySpent?.(parsed.output);
    },
    run(data, user) {
      const admitted = admit(data, user);
      const reason = handler.whySpent?.(admitted);
      if (reason) throw refusal(reason);
      return handler.run(admitted, user);
    },
  });
  return {
    async send(data) {
      const admitted = admit(data, game.user);
      if (handler.worksWithoutGm && !game.users.activeGM) return runWithoutGm(() => handler.run(admitted, game.user));
      return sendCommand(name, admitted);
    },
    runInJob: (data) => handler.run(data, game.user),
    button: (label, data) => ({ label, command: name, data, owner: handler.owner?.(data) }),
  };
}

export function takeRequests(): void {
  listen("updateUser", (user, changed, _options, userId) => {
    const isRequest = userId === user.id && !!rawFlag({ flags: changed.flags ?? {} }, "request");
    const request = isRequest && requestFlag.read(user);
    if (!request) return;
    const { id, name, data } = request;
    const answer = (): void =>
      void runHere(name, data, user, id).then(
        () => emitToAll({ type: "done", id }),
        (error) =>
          emitToAll({
            type: "done",
            id,
            error: error instanceof InputError ? error.reason : verbatim(reasonOf(error)),
          }),
      );
    if (isWriter()) return answer();
    if (!game.user.isGM) return;
    // A standby that finds the writer gone takes the request over, unless that would run it a second time.
    let isBegun = false;
    void nextSignal("begun", id, ANSWER_WITHIN_MS).then((signal) => (isBegun = !!signal));
    void election()
      .ensureWriter()
      .then(() => isWriter() && !isBegun && answer());
  });
}
