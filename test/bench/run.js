// npm run bench -- [row...]. Each figure is measured on the practice table, with the built module.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DAY, HOUR, ID, makeWorld, MINUTE } from "../scenarios/make-world.js";
import { hero } from "../table/systems/dnd5e/actors.js";
import { browserRedraws, headlessRedraws } from "./forecast.js";
import { idleLibrary, idleRulebooks, idleWorld } from "./idle-world.js";
import { measure, repeat, retainedBytes } from "./measure.js";
import { figure, report, yardsticks } from "./report.js";
import { busyCamp, yearOfNights } from "./changing-places.js";
import { ailingCrowd, amongRegions, crossings, longJourney } from "./hazards.js";

const LATENCY_MS = 25;

async function crowd(count, environment, options) {
  return populate(await makeWorld({ environment: { ...environment, affects: "everyone" }, ...options }), count);
}

async function memoryFor(count) {
  const world = await crowd(1, { gravity: 6 });
  return (await retainedBytes(() => populate(world, count))).bytes;
}

async function populate(world, count) {
  const actor = await world.gm.Actor.create(hero({ type: "npc", hp: 60 }));
  const data = (await actor.getTokenDocument()).toObject();
  const tokens = Array.from({ length: count }, (_, i) => ({
    ...data,
    x: 1000 + (i % 40) * 100,
    y: 800 + Math.floor(i / 40) * 100,
  }));
  world.tokens = await world.does(world.scene.createEmbeddedDocuments("Token", tokens));
  return world;
}

async function quietTicks() {
  const world = await crowd(200, { temperatureF: 0 });
  const ticks = await measure(world, () => repeat(1000, () => world.gm.game.time.advance(1)), ["Setting"]);
  const combat = await world.fight(...world.tokens);
  const turns = await measure(world, () => repeat(400, () => combat.nextTurn()), ["Combat", "Setting"]);
  for (const [work, { cost, writes }, times] of [
    ["tick", ticks, 1000],
    ["turn", turns, 400],
  ]) {
    report(
      `A ${work} with nothing due, 200 tokens`,
      `${writes} writes, ${yardsticks(cost / times)}`,
      !writes && cost / times < 1,
    );
  }
}

async function plainMove() {
  const world = await makeWorld();
  const token = await world.hero();
  const { cost, writes } = await measure(world, () => repeat(3000, (i) => token.move({ x: 1100 + (i % 2) * 100 })));
  report(
    "A token move with no environment",
    `${writes - 3000} writes, ${yardsticks(cost / 3000)}`,
    writes === 3000 && cost / 3000 < 0.05,
  );
}

async function coldNight() {
  async function party() {
    const world = await makeWorld({ environment: { temperatureF: -30 } });
    const system = { bonuses: { abilities: { save: "100" } } };
    await repeat(6, (i) => world.hero({ name: `Hero ${i}`, system }));
    return world;
  }
  const [long, short] = [await party(), await party()];
  const skip = await measure(long, () => long.pass(8 * HOUR).then(() => long.press(long.gm, "Run it")), ["Setting"]);
  const steps = await measure(short, () => repeat(48, () => short.pass(10 * MINUTE)), ["Setting"]);
  const ratios = ["writes", "messages"].map((name) => steps[name] / skip[name]);
  const result = `${long.cards().length} card; ${skip.writes} writes and ${skip.messages} messages against ${steps.writes} and ${steps.messages} (×${ratios.map(figure).join(", ×")})`;
  report("8 hours of severe cold, six characters", result, long.cards().length === 1 && Math.min(...ratios) >= 20);
}

async function crushingRound(count) {
  const world = await crowd(count, { gravity: 6 }, { latencyMs: LATENCY_MS });
  const combat = await world.fight(...world.tokens);
  await world.does(combat.nextRound());
  await world.does(combat.update({ turn: count - 1 }));
  return measure(world, () => combat.update({ round: 3, turn: count - 1 }), ["Combat"]);
}

async function decade(count) {
  const world = await crowd(count, { temperatureF: -30 }, { settings: { confirmSkips: false } });
  return measure(world, () => world.pass(3650 * DAY), ["Setting"]);
}

async function drifter(count) {
  const world = await makeWorld({ environment: { gravity: 0 }, sceneData: { width: 30_000, height: 12_000 } });
  const corner = (i) => [1000 + (i % 250) * 100, 4000 + Math.floor(i / 250) * 100];
  const walls = Array.from({ length: count }, (_, i) => ({ c: [...corner(i), corner(i)[0] + 80, corner(i)[1]] }));
  await world.scene.createEmbeddedDocuments("Wall", walls);
  const token = await world.hero({}, { token: { x: 8000, y: 3500 } });
  const combat = await world.fight(token);
  await world.does(world.gm.api.setMomentum(token, { x: 5, y: 0 }));
  const { bytes } = await retainedBytes(() => world.does(combat.nextRound()));
  const { cost } = await measure(world, () => repeat(200, () => world.does(combat.nextRound())));
  if (token._source.x !== 8000 + 201 * 100) throw new Error("The token did not drift as planned.");
  return { cost: cost / 200, bytes };
}

async function storedGrowth() {
  const world = await makeWorld({ environment: { temperatureF: 0 }, settings: { confirmSkips: false } });
  const { actor } = await world.hero({ con: 24 });
  const sizeAfter = async (nights) => {
    await repeat(nights, async () => {
      await world.pass(4 * HOUR);
      await world.does(actor.update({ "system.attributes.exhaustion": 0 }));
    });
    return JSON.stringify(actor.flags[ID]).length;
  };
  const [early, late] = [await sizeAfter(30), await sizeAfter(270)];
  report("Stored on an actor after 120 and 1,200 saves", `${early} and ${late} bytes`, late < early * 1.05);
}

function reportRedraws(where, times) {
  times.sort((a, b) => a - b);
  const result = `median ${figure(times[times.length / 2])}, slowest ${yardsticks(times.at(-1))}`;
  report(`A forecast for six characters, ${times.length} places, ${where}`, result, times.at(-1) < 100);
}

function reportScaling(what, few, many, bytes) {
  const ratios = [many.cost / few.cost, bytes[1] / bytes[0]];
  report(
    `Ten times the ${what}`,
    `×${figure(ratios[0])} the time, ×${figure(ratios[1])} the memory`,
    Math.max(...ratios) <= 12,
  );
}

async function crowdedRound() {
  const round = await crushingRound(200);
  const trips = round.tableMs / LATENCY_MS;
  report(
    "One round of extreme gravity, 200 tokens",
    `${round.writes} writes, ${round.messages} card, ${figure(trips)} round trips and ${yardsticks(round.cost)}`,
    trips <= 20 && round.cost < 1500,
  );
  reportScaling("tokens", await crushingRound(20), round, [await memoryFor(20), await memoryFor(200)]);
}

async function tenYears() {
  const { cost, messages } = await decade(200);
  report("Ten years skipped, 200 tokens", `${yardsticks(cost)}, ${messages} card`, cost < 1000);
}

async function driftAmongWalls() {
  const [few, many] = [await drifter(500), await drifter(5000)];
  report("One drift among 5,000 walls", yardsticks(many.cost), many.cost < 2);
  reportScaling("walls", few, many, [few.bytes, many.bytes]);
}

function scriptSize() {
  const kilobytes = gzipSync(readFileSync("dist/hostile-worlds.js"), { level: 9 }).length / 1000;
  report("All script in the release", `${kilobytes.toFixed(1)} kB gzipped`, kilobytes <= 220);
}

const ROWS = {
  ticks: quietTicks,
  move: plainMove,
  night: coldNight,
  round: crowdedRound,
  decade: tenYears,
  drift: driftAmongWalls,
  stored: storedGrowth,
  forecast: async () => reportRedraws("headless", await headlessRedraws()),
  browser: async () => reportRedraws("in Chromium", await browserRedraws()),
  idle: idleWorld,
  books: idleRulebooks,
  year: yearOfNights,
  camp: busyCamp,
  regions: amongRegions,
  paths: crossings,
  ailments: ailingCrowd,
  journey: longJourney,
  library: idleLibrary,
  size: scriptSize,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ROWS);
const unknown = chosen.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". Choose from: ${Object.keys(ROWS).join(", ")}.`);
  process.exit(1);
}
console.log("| Work | Result | Target |\n|---|---|---|");
for (const name of chosen) await ROWS[name]();
