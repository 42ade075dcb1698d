// The practice table's server: one world, and the clients connected to it. Everything on the wire is JSON text.
import { randomID, seededRandom } from "../client/common/random.js";
import { World } from "./world.js";
import { describeWrite, performWrite } from "./writes.js";

const USERS = [
  { _id: "gamemaster000000", name: "Gamemaster", role: 4, color: "#d9a441" },
  { _id: "assistant0000000", name: "Assistant", role: 3, color: "#a77bd9" },
  { _id: "player1000000000", name: "Player1", role: 1, color: "#4aa3df" },
  { _id: "player2000000000", name: "Player2", role: 1, color: "#5cb874" },
];

/** Each release of these systems runs on one generation of Foundry. */
const VERSIONS = { pf2e: { 13: "7.10.4", 14: "8.0.0" }, sf2e: { 13: "0.0.1", 14: "1.0.0" } };

/**
 * `modules` names the optional stand-ins; `moduleId` is the module under test, or null to leave it disabled.
 * `real` is set when the system is real code, and lists the real `modules` beside it.
 * `latencyMs` is the time from a request to its answer.
 */
export function createHost({
  generation = 14,
  system = "dnd5e",
  systemVersion = VERSIONS[system]?.[generation] ?? "5.3.3",
  modules = [],
  real = null,
  moduleId = "hostile-worlds",
  worldId = "practice-table",
  seed = 1,
  latencyMs = 5,
  unconfirmed = false,
  setTimeout = globalThis.setTimeout,
} = {}) {
  const random = seededRandom(seed);
  // A saved world was made from the same seed, and Foundry never gives out an id twice.
  const loadedIds = new Set();
  function newId() {
    const id = randomID(16, random);
    return loadedIds.has(id) ? newId() : id;
  }
  const world = new World({ generation, unconfirmed, newId });
  const links = new Set();
  const writes = [];
  let faces = [];
  let paused = false;
  let interceptor;

  const travel = (arrive) => setTimeout(arrive, latencyMs / 2);
  const isOnline = (user) => [...links].some((link) => link.user === user);

  function post(recipients, message) {
    const json = JSON.stringify(message);
    for (const link of recipients) travel(() => links.has(link) && link.send(json));
  }

  const others = (link) => [...links].filter((other) => other !== link);

  function disconnect(link) {
    if (!links.delete(link)) return;
    // A user is online while any of their tabs is open.
    if (!isOnline(link.user)) post(links, { kind: "activity", userId: link.user._id, active: false });
  }

  function kill(link) {
    link.killed = true;
    disconnect(link);
    link.close?.();
  }

  function write(link, request, verdict) {
    if (verdict === "kill") return kill(link);
    let outcome;
    try {
      if (verdict === "fail") throw new Error("The server could not complete the write.");
      outcome = performWrite(world, link.user, request);
    } catch (error) {
      return post([link], { kind: "refused", requestId: request.requestId, error: error.message });
    }
    writes.push(describeWrite(link.user, { ...outcome.answer, data: outcome.answer.result }));
    if (verdict === "killAfter") kill(link);
    for (const event of outcome.events) {
      post(others(link), event);
      post([link], event === outcome.answer ? { ...event, requestId: request.requestId } : event);
    }
  }

  /** One client's writes keep their order, so a delayed one holds up those behind it. */
  function queueWrite(link, request) {
    const verdict = interceptor?.(describeWrite(link.user, request));
    const entry = { request, verdict, held: true };
    const release = () => {
      entry.held = false;
      while (!link.killed && link.queue[0]?.held === false) {
        const next = link.queue.shift();
        write(link, next.request, next.verdict);
      }
    };
    link.queue.push(entry);
    if (typeof verdict === "number") setTimeout(release, verdict);
    else release();
  }

  function welcome(link) {
    if (!isOnline(link.user)) post(links, { kind: "activity", userId: link.user._id, active: true });
    links.add(link);
    post([link], {
      kind: "world",
      ...{ generation, system, systemVersion, modules, real, moduleId, unconfirmed, faces, documents: world.data },
      seed: Math.floor(random() * 2 ** 31),
      ...{ worldId, paused },
      userId: link.user._id,
      online: [...links].map(({ user }) => user._id),
    });
  }

  function handle(link, message) {
    if (link.killed) return;
    if (message.kind === "pause") paused = message.paused;
    if (message.kind === "join") welcome(link);
    else if (message.kind === "modify") queueWrite(link, message);
    else if (message.kind === "faces") post(others(link), { kind: "faces", faces: (faces = message.faces) });
    else post(others(link), { ...message, userId: link.user._id });
  }

  /** Stores documents before anyone joins: `{ Actor: [data], Scene: [data] }`. Given ids are kept. */
  function load(documents) {
    for (const [, id] of JSON.stringify(documents).matchAll(/"_id":"(\w+)"/g)) loadedIds.add(id);
    for (const [type, data] of Object.entries(documents)) {
      world.modify({ action: "create", type, data, options: { keepId: true } });
    }
  }

  load({ User: USERS });
  return {
    load,
    writes,
    /** The stored source data, by document type. */
    documents: world.data,
    intercept: (decide) => void (interceptor = decide),
    dice: { next: (...next) => post(links, { kind: "faces", faces: (faces = [...faces, ...next]) }) },

    /** `close` is called if the host drops the client. What a client sent before closing still arrives. */
    connect(userName, { send, close }) {
      const user = world.data.User.find(({ name }) => name === userName);
      if (!user) throw new Error(`There is no user named "${userName}".`);
      const link = { user, send, close, queue: [] };
      return {
        receive: (json) => void travel(() => handle(link, JSON.parse(json))),
        close: () => void travel(() => disconnect(link)),
      };
    },
  };
}
