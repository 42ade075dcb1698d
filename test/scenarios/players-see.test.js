// Searches all that a player's client shows for the numbers that the GM keeps back.
import { describe, expect, it } from "vitest";
import { openWindow } from "./creature-ui.js";
import { HOUR, ID, MINUTE, openWorld, words } from "./world.js";

const STORM = {
  format: 1,
  id: "storm",
  name: "Storm",
  fields: { wind: { type: "number", label: "Wind", unit: "mph", default: 0 } },
  hazards: [
    {
      id: "gale",
      label: "Gale",
      when: { wind: { atLeast: 73 } },
      every: "10 minutes",
      save: { roll: "str", dc: 27 },
      onFail: [{ note: "Loses a hat" }],
    },
  ],
};
const PLACE = { gravity: 2.37, temperatureF: -43, features: { storm: { wind: 87 } } };
/** The place's own figures, the limits that it crosses, and any DC. */
const NUMBERS = /2\.37|\b(43|87|73|27)\b|°|\bDC\b/g;

/** Text and tooltips, in windows, dialogs, the badge, the log and notifications, and the names on the sheets. */
async function allShownTo(client) {
  const log = await Promise.all(client.game.messages.filter(({ visible }) => visible).map((each) => each.renderHTML()));
  const roots = [client.document.body, ...log];
  const labels = roots
    .flatMap((root) => [...root.querySelectorAll("*")])
    .flatMap((element) => ["title", "aria-label", "data-tooltip"].map((name) => element.getAttribute(name) ?? ""));
  const effects = client.game.actors.contents.flatMap(({ effects }) => effects.map(({ name }) => name));
  return [...roots.map(words), ...labels, ...effects, ...client.notifications.map(({ text }) => text)].join(" ");
}

/** A long skip, a player's own roll, a fall and a Survival check in the log, with a prompt and a window left open. */
async function playEvening(playersSee) {
  const world = await openWorld({ generation: 14, players: ["Player1"], settings: { playersSee } });
  const [player] = world.players;
  await world.does(world.gm.api.addRulebook(STORM));
  const hero = await world.hero({ hp: 200, str: 30, con: 30 });
  await world.setEnvironment(PLACE);
  await world.pass(HOUR + 10 * MINUTE);
  await world.press(world.gm, "Run it");
  await world.does(world.gm.api.fall(hero, 10));
  const window = await openWindow(world, player, hero);
  await window.press("Survival, in camp");
  await world.answerDialog(player, "normal");
  await world.pass(10 * MINUTE);
  await world.roll(player, 19);
  await world.pass(10 * MINUTE);
  expect(world.prompt(player)).not.toBeNull();
  return { world, player, window };
}

describe("what players see", () => {
  it("follows the setting, in what was already there too", async () => {
    const { world, player, window } = await playEvening("everything");
    const found = async (client) => new Set((await allShownTo(client)).match(NUMBERS));
    const all = new Set(["2.37", "43", "87", "73", "27", "°", "DC"]);
    expect(await found(player)).toEqual(all);

    await world.set("playersSee", "noNumbers");
    expect(await found(player)).toEqual(new Set());
    expect(await found(world.gm)).toEqual(all);
    expect(words(player.document.querySelector(".hw-badge summary"))).toMatch(/^High gravity · Cold/);
    expect(words(world.prompt(player))).toContain("On a failure");
    expect(window.text()).toContain("Severe cold");

    await world.set("playersSee", "nothing");
    expect(await found(player)).toEqual(new Set());
    expect(player.document.querySelector(".hw-badge")).toBeNull();
    expect(await allShownTo(player)).not.toMatch(/On a failure|Failure:|every 10 minutes/);
    expect(window.text()).not.toMatch(/Severe cold|Gale|Cold ·/);
    expect(words(world.prompt(player))).toContain("Roll");

    await world.set("playersSee", "everything");
    expect(await found(player)).toEqual(all);
    expect(player.game.actors.contents[0].effects.map(({ name }) => name)).toContain("Gravity: 2.37 g");
  });

  it("gives the game system's roll no target to show", async () => {
    const { player } = await playEvening("noNumbers");
    expect((await allShownTo(player)).match(NUMBERS)).toBeNull();
    const own = player.game.messages.filter(({ isAuthor }) => isAuthor);
    expect(own.map(({ rolls }) => rolls[0].options.target)).toEqual([undefined, undefined]);
  });

  it("keeps back the degree of a place, what a schedule brings, and how long air and breath will last", async () => {
    const settings = { playersSee: "noNumbers", saves: "automatic" };
    const world = await openWorld({ generation: 14, players: ["Player1"], settings });
    const [player] = world.players;
    const flags = { [ID]: { profile: JSON.stringify({ format: 1, value: { power: { level: 4, adaptation: 50 } } }) } };
    const hero = await world.hero({ flags, items: [{ name: "Tank", type: "equipment", system: { equipped: true } }] });
    await world.does(
      world.gm.api.setItemTraits(hero.actor.items.contents[0], { traits: ["ownAir"], lastsSeconds: 600 }),
    );
    const schedule = { steps: [{ afterSeconds: HOUR, name: "Dusk", set: { temperatureF: -43 } }] };
    await world.setEnvironment({ gravity: 20, gravityRules: "degrees", immersion: "submerged", schedule });
    const window = await openWindow(world, player, hero);
    await world.pass(9.5 * MINUTE);
    expect(window.text()).toMatch(/Dusk in 50 minutes.*Cold.*Adapted to this gravity/);
    expect(words(window.root.querySelector(".hw-status"))).not.toMatch(/20 ?[xg]|43/);
    expect(await allShownTo(player)).toContain("Running low: 1 minute left");
    await world.pass(MINUTE);
    expect(await allShownTo(player)).toContain("of breath");

    await world.set("playersSee", "nothing");
    expect(await allShownTo(player)).toContain("Running low.");
    expect(await allShownTo(player)).not.toMatch(/Dusk|minutes? left|(rounds?|seconds|minutes?) of breath/);
  });

  it("hides every number of a card that kept only its text", async () => {
    const world = await openWorld({ generation: 14, players: ["Player1"], settings: { playersSee: "noNumbers" } });
    const content = `<section class="hw-card"><p>Athletics 9 against DC 13</p></section>`;
    await world.does(world.gm.ChatMessage.create({ content, flags: { [ID]: { notice: true } } }));
    expect(await allShownTo(world.players[0])).toContain("Athletics ? against DC ?");
  });
});

it("keeps a countdown from the players until it runs", async () => {
  const world = await openWorld({ players: ["Player1"] });
  const [player] = world.players;
  const steps = [{ afterSeconds: HOUR, name: "Hull breach", set: { atmosphere: "vacuum" } }];
  await openWindow(world, player, await world.hero());
  await world.setEnvironment({ schedule: { steps, startSeconds: 0, heldAtSeconds: 0 } });
  expect(await allShownTo(world.gm)).toContain("Hull breach");
  expect(await allShownTo(player)).not.toMatch(/Hull breach|Vacuum/);
  await world.setEnvironment({ schedule: { steps, startSeconds: 0 } });
  expect(await allShownTo(player)).toContain("Hull breach in 1 hour");
});
