import { Session } from "node:inspector/promises";
import { yardstickMs } from "./yardstick.js";

const OUR_SCRIPT = "dist/hostile-worlds.js";
const SAMPLE_MICROSECONDS = 100;

const session = new Session();
session.connect();
await session.post("Profiler.enable");
await session.post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });

/** Time with the module's script anywhere on the stack, so what it asks of Foundry there and then counts too. */
function ourMilliseconds({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set();
  (function mark({ id, callFrame, children = [] }, isOurs) {
    if (isOurs || callFrame.url.endsWith(OUR_SCRIPT)) ours.add(id);
    for (const child of children) mark(byId.get(child), ours.has(id));
  })(nodes[0], false);
  return samples.reduce((sum, id, index) => sum + (ours.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

export async function repeat(times, action) {
  for (let count = 0; count < times; count++) await action(count);
}

/**
 * What the module spends on `action`, on all clients: CPU time as `cpuMs` and in yardsticks as `cost`, writes other
 * than those of the `given` types, and table time.
 */
export async function measure({ table, gm }, action, given = []) {
  const before = { writes: table.writes.length, time: table.now() };
  const yardstickBefore = yardstickMs();
  await session.post("Profiler.start");
  await action();
  await gm.api.idle();
  const tableMs = table.now() - before.time;
  await table.settle();
  const { profile } = await session.post("Profiler.stop");
  const writes = table.writes.slice(before.writes).filter(({ type }) => !given.includes(type));
  const messages = writes.filter(({ type, action }) => type === "ChatMessage" && action === "create").length;
  const cpuMs = ourMilliseconds(profile);
  const cost = cpuMs / ((yardstickBefore + yardstickMs()) / 2);
  return { cpuMs, cost, writes: writes.length, messages, tableMs };
}

/** Bytes that the module's script allocated during `action` and still holds. */
export async function retainedBytes(action) {
  await session.post("HeapProfiler.startSampling", { samplingInterval: 256 });
  const kept = await action();
  await session.post("HeapProfiler.collectGarbage");
  const { profile } = await session.post("HeapProfiler.stopSampling");
  const total = ({ callFrame, selfSize, children }, isOurs) => {
    const within = isOurs || callFrame.url.endsWith(OUR_SCRIPT);
    return children.reduce((sum, child) => sum + total(child, within), within ? selfSize : 0);
  };
  return { bytes: total(profile.head, false), kept };
}

const TRIALS = 5;

/** What `timeOf` gives for the second world over the first. They take turns, after a trial that warms the code up. */
export async function middleRatio([first, second], timeOf) {
  const ratios = [];
  await repeat(TRIALS + 1, async () => ratios.push(1 / ((await timeOf(first)) / (await timeOf(second)))));
  return ratios.slice(1).sort((a, b) => a - b)[Math.floor(TRIALS / 2)];
}
