// The GM's buttons on a card do what their tooltips say, whatever has queued up behind the row.
import { describe, expect, test } from "vitest";
import { COLD, INTERRUPTIONS, openCampaign, VACUUM } from "./campaign.js";
import { HOUR, MINUTE } from "./world.js";

const question = (world) => world.read(world.questions()[0]);
const isSpent = (button) => button.getAttribute("aria-disabled") === "true";

async function owingSaves(minutes, environment = COLD) {
  const world = await openCampaign({ environment, players: ["Player1"], settings: { promptTimeout: 0 } });
  const token = await world.hero();
  await world.pass(minutes * MINUTE);
  return { world, token, player: world.players[0] };
}

async function dyingInVacuum(rounds) {
  const world = await openCampaign();
  const token = await world.hero();
  const combat = await world.fight(token);
  await world.weather(VACUUM);
  await world.rounds(combat, rounds);
  return { world, token, combat };
}

test("Skip drops the saves that wait behind it, and later time counts again", async () => {
  const { world, player } = await owingSaves(30);
  await world.press(world.gm, "Skip");
  expect([world.states(), world.prompt(player)]).toEqual([["skipped"], null]);
  expect(await world.read(world.cards()[0])).toContain("skipped too: 20 minutes");
  await world.pass(10 * MINUTE);
  expect(world.states()).toEqual(["skipped", "waiting"]);
});

test.each([10, 20])("a hero is spared once, though the death waited for %i rounds of vacuum", async (rounds) => {
  const { world, token } = await dyingInVacuum(6 + rounds);
  await world.weather(null);
  await world.press(world.gm, "Spare them");
  expect(world.states().filter((state) => state !== "done")).toEqual(["skipped"]);
  expect([world.exhaustion(token), world.questions().length]).toEqual([0, 0]);
});

describe("Dies outright", () => {
  test.each([
    ["has air again", async () => undefined],
    ["is back in vacuum, and not yet hurt by it", (world) => world.weather(VACUUM)],
  ])("is spent for a hero who %s", async (_, then) => {
    const { world, token, combat } = await dyingInVacuum(2);
    expect((await world.buttons(world.gm, "Dies outright")).map(isSpent)).toEqual([false, false]);
    await world.weather(null);
    await world.rounds(combat, 2);
    await then(world);
    expect((await world.buttons(world.gm, "Dies outright")).map(isSpent)).toEqual([true, true]);
    await world.press(world.gm, "Dies outright");
    expect(world.has(token, "dead")).toBe(false);
  });
});

describe("a question about time", () => {
  async function passAll(world) {
    while (world.states().includes("waiting")) await world.press(world.gm, "Pass");
  }

  test.each(INTERRUPTIONS)("leaves out the hour of saves that a player already owes, %s", async (_, interrupt) => {
    const { world, token } = await owingSaves(20);
    await world.pass(40 * MINUTE);
    await interrupt(world);
    await world.pass(8 * HOUR);
    expect(await question(world)).toContain("during 8 hours of");
    await world.press(world.gm, "Ignore this time");
    await passAll(world);
    expect([world.states().length, world.exposure(token).seconds]).toEqual([6, HOUR]);
  });

  test("names the hazards", async () => {
    const { world } = await owingSaves(8 * 60, { ...COLD, atmosphere: "thin" });
    expect(await question(world)).toMatch(/8 hours of exposure to Thin air and Severe cold/);
  });
});

describe("a diver outside combat", () => {
  const underWater = (climateRules) => ({ immersion: "submerged", climateRules });

  test("is told when her breath runs out, and the GM is not asked", async () => {
    const systemSettings = { "dnd5e.rulesVersion": "legacy" };
    const world = await openCampaign({ environment: underWater("srd"), players: ["Player1"], systemSettings });
    const token = await world.hero({ con: 14 });
    await world.pass(3 * MINUTE);
    expect(await world.read(world.cards(world.players[0]).at(-1))).toMatch(/out of breath/i);
    await world.pass(12);
    expect([world.questions().length, world.hp(token)]).toEqual([0, 0]);
  });

  /** Constitution 10 holds its breath for 20 rounds. */
  async function drowning(seconds) {
    const world = await openCampaign({ environment: underWater("d20"), players: ["Player1"] });
    await world.hero({ con: 10 });
    await world.pass(2 * MINUTE + seconds);
    return world;
  }

  test("rolls her own checks", async () => {
    const world = await drowning(12);
    expect([world.questions().length, !!world.prompt(world.players[0])]).toEqual([0, true]);
    expect(world.entries().at(-1)).toMatchObject({ state: "waiting", dc: 10 });
  });

  test("rolls them in a long skip too, or has the rest rolled", async () => {
    const world = await drowning(HOUR);
    await world.press(world.gm, "Run it");
    expect(world.entries().at(-1)).toMatchObject({ state: "waiting", dc: 10 });
    world.table.dice.next(20);
    await world.press(world.players[0], "Roll the rest");
    expect(world.states().at(-1)).toBe("fatal");
  });
});
