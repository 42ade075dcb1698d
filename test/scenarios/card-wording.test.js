// What cards, prompts and forecasts say, and which of their buttons are in view.
import { describe, expect, test } from "vitest";
import { openPf2e } from "../systems/pf2e-world.js";
import { COLD, openCampaign } from "./campaign.js";
import { openEditor, openMonitor, windowOf } from "./console.js";
import { HOUR, MINUTE, words } from "./world.js";

const lastCard = (world, client) => world.cards(client).at(-1).renderHTML();

describe("a supply", () => {
  async function diver(lastsSeconds, environment) {
    const world = await openCampaign({ environment });
    const token = await world.hero({ items: [{ name: "Suit", type: "equipment", system: { equipped: true } }] });
    const [suit] = token.actor.items.contents;
    await world.does(world.gm.api.setItemTraits(suit, { traits: ["enviroSuit"], lastsSeconds }));
    return world;
  }

  test("that runs out in a skip has Refill in view, beside what the skip offers", async () => {
    const world = await diver(HOUR, { atmosphere: "vacuum" });
    await world.pass(2 * HOUR);
    await world.press(world.gm, "Run it");
    const inView = [...(await lastCard(world)).querySelectorAll(".hw-brief > .hw-buttons button")].map(words);
    expect(inView).toEqual(expect.arrayContaining(["Refill", "Dies outright"]));
  });

  test("of 90 seconds warns with a minute left", async () => {
    const world = await diver(90, COLD);
    await world.pass(29);
    expect(world.cards()).toEqual([]);
    await world.pass(1);
    expect(words(await lastCard(world))).toContain("Running low: 1 minute left");
  });
});

test("a death says that a critical failure caused it", async () => {
  const settings = { saves: "automatic", climateRules: "pf2e" };
  const { world, token, dice } = await openPf2e({
    settings,
    environment: { immersion: "submerged" },
    hero: { con: 2 },
  });
  const combat = await world.fight(token);
  for (let round = 0; round < 12 && !world.entries().some(({ state }) => state === "fatal"); round++) {
    dice.next(1);
    await world.does(combat.nextRound());
  }
  expect(words((await lastCard(world)).querySelector(".hw-summary"))).toContain("The cause is a critical failure");
});

describe("a prompt", () => {
  async function prompted(environment) {
    const world = await openCampaign({ environment, players: ["Player1"] });
    const token = await world.hero({ con: 10 });
    await world.pass(HOUR);
    const [player] = world.players;
    const survival = () => [...world.prompt(player).querySelectorAll("[data-hw-action]")];
    return { world, token, player, survival };
  }

  test("offers Survival, which then counts for the save that is waiting", async () => {
    const { world, token, player, survival } = await prompted({ temperatureF: 0 });
    expect(survival().map(words)).toEqual(["Survival, on the move", "Survival, in camp"]);
    await world.does(survival()[1].click());
    world.table.dice.next(15);
    await world.answerDialog(player, "normal");
    expect(survival()).toEqual([]);
    await world.roll(player, 6);
    expect([world.entries()[0].verdict.total, world.exhaustion(token)]).toEqual([10, 0]);
  });

  test("does not offer it against thin air, even in the cold", async () => {
    const { survival } = await prompted({ atmosphere: "thin", temperatureF: 0 });
    expect(survival()).toEqual([]);
  });
});

test("the forecast and the odds say that a party is down already", async () => {
  const world = await openCampaign({ environment: COLD });
  await world.change((await world.hero()).actor, { "system.attributes.hp.value": 0 });
  expect((await openEditor(world)).text(".hw-verdict")).toContain("down already");
  await (await openMonitor(world)).press("[name=passTime]");
  expect(windowOf(world, ".hw-pass-time").text(".hw-odds")).toContain("down already");
});

describe("a note", () => {
  async function shown(note, settings) {
    const world = await openCampaign({ environment: { gravity: 1 }, players: ["Player1"], settings });
    await world.hero();
    const hazards = [{ id: "spores", label: "Spores", every: "1 minute", onFail: [{ note }] }];
    await world.does(world.gm.api.addRulebook({ format: 1, id: "cave", name: "Cave", hazards }));
    await world.pass(MINUTE);
    const card = await world.does(lastCard(world, world.players[0]));
    return card.querySelector(".hw-outcome");
  }

  test.each(["everything", "noNumbers"])("holds rolls and links, where players see %s", async (playersSee) => {
    const note = "Sneezes for [[ 1D4 + 1 ]] or [[/roll d6]] rounds: <b>see</b> @UUID[JournalEntry.abc]{Spores}";
    const line = await shown(note, { playersSee });
    expect(words(line)).toBe("Sneezes for 1d4+1 or 1d6 rounds: <b>see</b> Spores");
    expect([...line.children].map(({ dataset }) => dataset.formula ?? dataset.uuid)).toEqual([
      "1d4+1",
      "1d6",
      "JournalEntry.abc",
    ]);
  });

  test("leaves as text whatever could do more than that", async () => {
    const note =
      "[[/macro Boom]] [[999d6]] [[@abilities.con.mod]] @UUID[Macro.abc]{Go} @UUID[Compendium.a.b.Macro.c] " +
      "@Embed[Actor.abc] <img src=x onerror=boom()> [[1d4]]";
    const line = await shown(note);
    expect([words(line), line.children.length]).toEqual([note.replace("[[1d4]]", "1d4"), 1]);
  });
});
