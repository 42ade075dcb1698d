// The headless practice table: one host and any number of clients in one process, on virtual time.
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { format } from "node:util";
import Handlebars from "handlebars";
import { seededRandom } from "./client/common/random.js";
import { Clock } from "./harness/clock.js";
import { createLoader, readCached } from "./harness/loader.js";
import { generationsOf, readPackage } from "./harness/package-folder.js";
import { createRealm } from "./harness/realm.js";
import { createHost } from "./host/index.js";

const TABLE_DIR = fileURLToPath(new URL(".", import.meta.url));
const MODULE_ID = "hostile-worlds";

/** Each client has its own Promise, which tells whose rejection went unhandled. */
const reporters = new WeakMap();
process.on("unhandledRejection", (reason, promise) => {
  const report = reporters.get(promise.constructor);
  if (!report) throw reason;
  report("Unhandled rejection:", reason);
});

/** The folders that serve a real system and its modules, and the options that tell the host of them. */
function findRealPackages(systemDir, otherModuleDirs, generation) {
  if (systemDir === undefined) {
    if (otherModuleDirs.length) throw new Error("A real module needs a real system: give systemDir as well.");
    return { folders: {}, options: {} };
  }
  const system = readPackage("system", systemDir);
  const modules = otherModuleDirs.map((folder) => readPackage("module", folder));
  const generations = generationsOf(system);
  generation ??= generations.at(-1) ?? 14;
  if (!generations.includes(generation))
    throw new Error(`${system.id} ${system.version} in ${system.folder} does not run on Foundry ${generation}.`);
  const served = [
    [`systems/${system.id}`, system.folder],
    ...modules.map(({ id, folder }) => [`modules/${id}`, folder]),
  ];
  const real = { modules: modules.map(({ id }) => id) };
  return {
    folders: Object.fromEntries(served),
    options: { generation, system: system.id, systemVersion: system.version, real },
  };
}

/** A call of the API may wait on a timer, as when a GM takes over as the writer. */
function withTimePassing(api, clock) {
  const timed =
    (call) =>
    (...values) => {
      const result = call(...values);
      if (result?.then) void clock.during(result);
      return result;
    };
  return api && new Proxy(api, { get: (_, name) => (typeof api[name] === "function" ? timed(api[name]) : api[name]) });
}

/**
 * Takes the options of `createHost`, and these folders:
 * - `moduleDir`: the built module, or null to leave it disabled.
 * - `systemDir`: a real game system, to run in place of the table's small model.
 * - `otherModuleDirs`: real modules to run with that system.
 * - `otherScripts`: files of other modules, which run before `init` as a manifest's `esmodules` do.
 */
export async function openTable({
  moduleDir = resolve(TABLE_DIR, "../.."),
  systemDir,
  otherModuleDirs = [],
  seed = 1,
  otherScripts = [],
  ...options
} = {}) {
  const real = findRealPackages(systemDir, otherModuleDirs, options.generation);
  const folders = { ...real.folders, [`modules/${MODULE_ID}`]: moduleDir };
  const clock = new Clock();
  const setTimeout = (run, delay) => clock.schedule(run, delay, "message");
  const host = createHost({ ...options, ...real.options, seed, setTimeout, moduleId: moduleDir ? MODULE_ID : null });
  const random = seededRandom(seed + 1);
  const errors = [];
  const faces = [];
  const seats = new Map();
  const storages = new Map();

  function fileAt(path) {
    const [kind, id, ...rest] = path.replace(/^\//, "").split("/");
    const folder = folders[`${kind}/${id}`];
    if (!folder) throw new Error(`The practice table does not serve ${path}.`);
    return join(folder, ...rest);
  }

  function urlOf(file) {
    const [route, folder] = Object.entries(folders).find(([, root]) => file.startsWith(root + sep)) ?? [];
    return route && `http://localhost/${route}/${relative(folder, file).replaceAll(sep, "/")}`;
  }

  async function joinAs(userName, { runsModule = true } = {}) {
    if (!storages.has(userName)) storages.set(userName, new Map());
    const report = (...details) => seat.connected && errors.push(`${userName}: ${format(...details)}`);
    const realm = createRealm({ clock, random, report, storage: storages.get(userName), isQuiet: Boolean(systemDir) });
    const client = realm.global;
    let receive;
    const deliver = (json) => {
      try {
        if (seat.connected) receive(json);
      } catch (error) {
        report(error);
      }
    };
    const link = host.connect(userName, { send: deliver, close: () => leave(client) });
    const seat = { userName, realm, link, connected: true };
    seats.set(client, seat);
    reporters.set(client.Promise, report);

    const importFile = createLoader(client, clock, urlOf);
    const { boot } = await importFile(join(TABLE_DIR, "client/boot.js"));
    await boot({
      connection: {
        send: (json) => seat.connected && link.receive(json),
        onMessage: (listener) => (receive = listener),
        // A client that leaves is a closed tab: it learns nothing.
        onClose: () => undefined,
      },
      Handlebars,
      readText: async (path) => readCached(fileAt(path)),
      importScript: (path) => (runsModule || !path.startsWith(`modules/${MODULE_ID}/`)) && importFile(fileAt(path)),
      beforeInit: () => Promise.all(otherScripts.map((path) => importFile(resolve(path)))),
      faces,
      headless: true,
    });
    const { session } = await importFile(join(TABLE_DIR, "client/session.js"));
    client.pressUndo = (await importFile(join(TABLE_DIR, "client/documents/undo-history.js"))).undoLastUpdate;
    Object.defineProperty(client, "api", {
      get: () => withTimePassing(client.game.modules.get(MODULE_ID)?.api, clock),
    });
    return Object.assign(client, { notifications: client.ui.notifications.log, downloads: session.downloads });
  }

  /** Abrupt: timers stop and pending promises never settle, but what was already sent still arrives. */
  function leave(client) {
    const seat = seats.get(client);
    seat.connected = false;
    seat.realm.stop();
    seat.link.close();
  }

  return {
    /**
     * Resolves to the client's global object. Joining twice as one user opens a second tab. With
     * `{ runsModule: false }` the client only watches: the module's script is not loaded there.
     */
    join: joinAs,
    leave,
    reload(client) {
      leave(client);
      return joinAs(seats.get(client).userName);
    },
    isConnected: (client) => seats.get(client).connected,
    wait: (ms) => clock.wait(ms),
    settle: () => clock.settle(),
    now: () => clock.now,
    dice: { next: (...next) => void faces.push(...next), queued: faces },
    /** The writes that were carried out, as `{ user, action, type, uuid, data }`. `user` is a name. */
    writes: host.writes,
    /** `decide(write)` may return "fail", "kill" (the writer dies first), "killAfter" or a delay in ms. */
    intercept: host.intercept,
    load: host.load,
    documents: host.documents,
    errors,
    async close() {
      clock.stop();
      for (const seat of seats.values()) seat.connected = false;
      await Promise.all([...seats.values()].map(({ realm }) => realm.dispose()));
    },
  };
}
