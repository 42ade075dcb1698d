// What paths, ailments and journeys cost.
import { DAY, ID, makeWorld } from "../scenarios/make-world.js";
import { measure, middleRatio, repeat } from "./measure.js";
import { figure, report } from "./report.js";

const SPIKES = { features: { srd: { spikes: true, spikesDamage: "1" } } };
const STURDY = { system: { attributes: { hp: { value: 1e6, max: 1e6 } } } };

async function floor(regions) {
  const world = await makeWorld({ environment: { gravity: 1 }, sceneData: { width: 30_000, height: 6000 } });
  const data = regions.map((area) => ({
    name: "Spikes",
    shapes: [{ type: "rectangle", height: 100, width: 100, ...area }],
    flags: { [ID]: { environment: SPIKES } },
  }));
  await world.does(world.scene.createEmbeddedDocuments("Region", data));
  return Object.assign(world, { token: await world.hero(STURDY) });
}

export async function amongRegions() {
  const far = Array.from({ length: 200 }, (_, i) => ({ x: 1000 + (i % 50) * 200, y: 2000 + Math.floor(i / 50) * 200 }));
  const worlds = [await floor([]), await floor(far)];
  let writes = 0;
  const ratio = await middleRatio(worlds, async (world) => {
    const moves = await measure(world, () => repeat(300, (i) => world.token.move({ x: 1100 + (i % 2) * 100 })), [
      "Token",
    ]);
    writes += moves.writes;
    return moves.cpuMs;
  });
  report(
    "A move among 200 hazardous Regions, crossing none",
    `${writes} writes, ×${figure(ratio)} a scene with none`,
    !writes && ratio <= 1.5,
  );
}

export async function crossings() {
  const world = await floor([{ x: 1200, y: 1000, width: 600 }]);
  await measure(world, () => world.token.move({ x: 2000 }));
  const written = world.table.writes.filter(({ type, action }) => type === "Actor" && action === "update").length;
  const cards = world.cards().length;
  report("Crossing 30 ft of spikes", `${cards} card, ${written} write to the actor`, cards === 1 && written === 1);

  const fields = [];
  for (const width of [2000, 20_000]) fields.push(Object.assign(await floor([{ x: 1200, y: 1000, width }]), { width }));
  const ratio = await middleRatio(fields, async (field) => {
    const cross = (i) => field.does(field.token.move({ x: i % 2 ? 1000 : 1400 + field.width }));
    return (await measure(field, () => repeat(4, cross))).cpuMs;
  });
  report("Ten times the path, 1,000 ft of spikes against 100", `×${figure(ratio)} the time`, ratio <= 12);
}

export async function ailingCrowd() {
  const world = await makeWorld({ environment: { affects: "everyone" }, sceneData: { width: 8000 } });
  const { baseActor } = await world.npc({ system: { details: { type: { value: "humanoid" } } } });
  const data = (await baseActor.getTokenDocument()).toObject();
  const at = (_, i) => ({ ...data, x: 1000 + (i % 40) * 100, y: 1200 + Math.floor(i / 40) * 100 });
  await world.does(world.scene.createEmbeddedDocuments("Token", Array.from({ length: 199 }, at)));
  for (const token of world.scene.tokens) await world.gm.api.setAilment(token, "srd.plague", 1);
  const ticks = await measure(world, () => repeat(1000, () => world.gm.game.time.advance(1)), ["Setting"]);
  if (!world.gm.api.getExposure(world.scene.tokens.contents.at(-1))["srd.plague"]?.seconds)
    throw new Error("The disease is not running.");
  report(
    "A tick with nothing due, 200 ailing creatures",
    `${ticks.writes} writes, ${figure(ticks.cost / 1000)} yardsticks`,
    !ticks.writes,
  );
}

async function journey(days) {
  const world = await makeWorld({ environment: { temperatureF: -10 }, climateRules: null });
  const rations = { name: "Rations", type: "consumable", system: { quantity: 40, type: { value: "food" } } };
  await repeat(6, (i) => world.hero({ name: `Hero ${i}`, items: [rations] }));
  // Each day's first save fails, and the night's rest makes up for it.
  let rolled = 0;
  world.gm.CONFIG.Dice.randomUniform = () => (rolled++ % 8 ? 0.01 : 0.99);
  const spent = await measure(world, () => world.gm.api.travel({ days, trackFood: true }));
  if (world.gm.game.time.worldTime !== days * DAY) throw new Error("The journey stopped early.");
  await world.table.close();
  return spent;
}

export async function longJourney() {
  await journey(3);
  const [short, long] = [await journey(3), await journey(30)];
  const ratios = [long.cpuMs / short.cpuMs, long.writes / short.writes];
  report(
    "Thirty days on the road, six characters",
    `${long.messages} card, ×${figure(ratios[0])} the time and ×${figure(ratios[1])} the writes of three`,
    long.messages === 1 && Math.max(...ratios) <= 12,
  );
}
