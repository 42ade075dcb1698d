// The second half of a campaign: pushes, falls, breaches, crossings, edits and journeys, each cut off at some write.
import { makeWorld } from "../scenarios/make-world.js";
import { openTable } from "../table/index.js";
import { moduleSetting } from "./setting.js";
import { Gms } from "./gms.js";
import { BOOK, buildSets, STUNTS } from "./stunts.js";

const STUNTS_AN_EXPEDITION = 3;
/** More than a journey's first day takes. */
const LATEST_CUT = { journey: 40, others: 8 };
const IGNORING = { writeArrived() {}, gmChanged() {}, calmed() {}, hadTime() {}, hasLastWitness: () => false };

const built = new Map();

async function buildWorld(generation) {
  const world = await makeWorld({ generation, moduleDir: null });
  const uuids = Object.entries(await buildSets(world)).map(([name, { uuid }]) => [name, uuid]);
  const { Actor, Scene } = world.table.documents;
  await world.table.close();
  return { saved: JSON.stringify({ Actor, Scene }), uuids: Object.fromEntries(uuids) };
}

async function begin(options, random, pick, log) {
  if (!built.has(options.generation)) built.set(options.generation, await buildWorld(options.generation));
  const { saved, uuids } = built.get(options.generation);
  const table = await openTable(options);
  table.load({ ...JSON.parse(saved), Setting: [moduleSetting("saves", "automatic")] });
  const gms = Object.assign(new Gms({ table, random, pick, log }), { listener: IGNORING });
  const gm = await gms.join("Gamemaster");
  const player = await table.join("Player1", { runsModule: false });
  await table.settle();
  await gm.api.addRulebook(BOOK);
  const rests = [];
  player.Hooks.on("updateActor", (actor, _, { isRest }) => isRest && rests.push(actor.name));
  return { table, uuids, gms, player, rests, promised: [] };
}

/** Returns whether the result had to be exact, and what went wrong. */
async function perform(name, scene, pick) {
  const { table, uuids, gms, promised } = scene;
  const { needs = pick([1, 2, 2]), prepare, act, count, rise, tidy } = STUNTS[name];
  const run = (step, gm) => step?.(gm, (what) => gm.fromUuidSync(uuids[what]), scene);
  while (gms.online().length < needs) await gms.join();
  await run(prepare, await gms.calm());
  const actor = await gms.calm();
  const [before, witnesses, kept] = [run(count, actor), [...gms.online()], promised.length];

  gms.cutOffAfter(pick([...Array(LATEST_CUT[name] ?? LATEST_CUT.others).keys()]));
  let hasBegun = false;
  run(act, actor).then(
    () => (hasBegun = true),
    () => undefined,
  );
  await gms.pause(8000);
  const gm = await gms.calm();

  const risen = run(count, gm).map((now, index) => now - before[index]);
  // A move is known only to the GMs who saw it, and a request only to the one who made it, until it is stored.
  const isExact = hasBegun && witnesses.some(table.isConnected);
  const isRight = String(risen) === String(rise) || (!isExact && risen.every((amount) => !amount));
  const faults = isRight ? [] : [`a ${name} came to ${risen}, and should have come to ${rise}`];
  if (!promised.slice(kept).every((isKept) => isKept(gm))) faults.push("an edit was accepted, and lost");
  await run(tidy, gm);
  return { isExact, faults };
}

export async function playExpedition(options, random, pick, log) {
  const scene = await begin(options, random, pick, log);
  const faults = [];
  const tried = Object.fromEntries(Object.keys(STUNTS).map((name) => [`exact ${name}`, 0]));
  for (let count = 0; count < STUNTS_AN_EXPEDITION; count++) {
    const name = pick(Object.keys(STUNTS));
    log.push(name);
    const result = await perform(name, scene, pick);
    faults.push(...result.faults);
    tried[`exact ${name}`] += Number(result.isExact);
  }
  await scene.table.close();
  return { faults: [...faults, ...scene.gms.unexplainedErrors()], tried };
}
