import { describe, expect, test } from "vitest";
import { openEditor } from "./console.js";
import { exhaustionOf, hpOf, ID, MINUTE, openWorld, words } from "./world.js";

const AUTOMATIC = { saves: "automatic", confirmSkips: false };
const strip = (client) => client.document.querySelector(".hw-breath");
const stripButton = (client, label) =>
  [...strip(client).querySelectorAll("button")].find((each) => words(each) === label);

/** A lake under the hero's token, whose water begins just below elevation 0. */
async function lakeside({ hero, ...options } = {}) {
  const world = await openWorld({ settings: AUTOMATIC, players: ["Player1", "Player2"], ...options });
  const token = await world.hero({ name: "Vesna", con: 14, hp: 30, ...hero });
  const lake = await world.addRegion({ immersion: "submerged" });
  await world.does(lake.update({ elevation: { bottom: -60, top: -4 } }));
  return { world, token, moveTo: (elevation) => world.does(token.update({ elevation })) };
}

describe("a dive", () => {
  test("starts below the surface, counts down for its owner, and a round in air restores it", async () => {
    const { world, token, moveTo } = await lakeside();
    const [owner, other] = world.players;
    expect(strip(owner)).toBeNull();
    await moveTo(-5);
    await world.pass(MINUTE);
    expect(words(strip(owner))).toContain("2 minutes of breath");
    expect(words(strip(world.gm))).toContain("Vesna");
    expect(strip(other)).toBeNull();

    await moveTo(0);
    expect(strip(owner)).toBeNull();
    await moveTo(-5);
    expect(words(strip(owner))).toContain("2 minutes of breath");
    await moveTo(0);
    await world.pass(6);
    await moveTo(-5);
    expect(words(strip(owner))).toContain("3 minutes of breath");
    expect(hpOf(token)).toBe(30);
  });

  test("its owner can spend a round of breath, or all of it, and then it drowns from that moment", async () => {
    const { world, token, moveTo } = await lakeside({ systemSettings: { "dnd5e.rulesVersion": "legacy" } });
    const [owner] = world.players;
    await moveTo(-5);
    await world.pass(MINUTE);
    await world.does(stripButton(owner, "Spend a round").click());
    expect(strip(owner).querySelector("meter").getAttribute("value")).toBe("114");
    await world.does(stripButton(owner, "Spend all breath").click());
    expect(words(strip(owner))).toBe("Vesna Out of breath");
    await world.pass(11);
    expect(hpOf(token)).toBe(30);
    await world.pass(1);
    expect(hpOf(token)).toBe(0);
  });

  test("under the 2024 rules, the last level of exhaustion waits for the GM, and air takes them all back", async () => {
    const { world, token, moveTo } = await lakeside({ systemSettings: { "dnd5e.rulesVersion": "modern" } });
    await moveTo(-5);
    await world.pass(10 * MINUTE);
    expect(exhaustionOf(token)).toBe(5);
    expect(await world.buttons(world.players[0], "Spare them")).toEqual([]);
    await moveTo(0);
    await world.press(world.gm, "Spare them");
    expect(exhaustionOf(token)).toBe(0);
  });

  test.each([-50, -90])("sinking to %i ft is no fall, and a leap falls only as far as the water", async (depth) => {
    const { world, token, moveTo } = await lakeside();
    await moveTo(-5);
    await moveTo(depth);
    expect(hpOf(token)).toBe(30);
    await moveTo(20);
    world.table.dice.next(3, 4);
    await moveTo(depth);
    expect(world.entries().flatMap(({ difference }) => difference.hits)).toMatchObject([{ formula: "2d6", taken: 7 }]);
  });
});

test("the forecast follows drowning by the round: 3 minutes of breath, and 2 rounds more", async () => {
  const systemSettings = { "dnd5e.rulesVersion": "legacy" };
  const world = await openWorld({ environment: { immersion: "submerged" }, systemSettings });
  await world.hero({ con: 14 });
  expect((await openEditor(world)).text(".hw-preview")).toContain("down within 3 minutes 12 seconds");
});

describe("the editor's question about climate rules", () => {
  const chosen = ({ gm }) => gm.game.settings.get(ID, "climateRules");

  test("comes where it matters, with both forecasts, and its answer holds for the world", async () => {
    const world = await openWorld({ climateRules: null });
    await world.hero();
    const editor = await openEditor(world);
    await editor.fill({ gravity: "2" });
    expect(editor.find("[name=worldClimate]")).toBeNull();
    await editor.fill({ gravity: "", temperatureF: "-49" });
    const [recommended, kept] = editor.all("fieldset.hw-losses label").map(words);
    expect(recommended).toMatch(/^5e SRD: recommended.*down within \d+ hours/);
    expect(kept).toMatch(/^Star Wars 5e.*down within/);
    await world.does(editor.find("[name=worldClimate][value=sw5e]").click());
    expect(editor.text(".hw-preview ul")).toContain("Severe cold");
    expect(chosen(world)).toBe("system");
    await editor.submit();
    expect(chosen(world)).toBe("sw5e");
  });

  test("changes nothing unless it is answered, and is not asked again", async () => {
    const world = await openWorld({ climateRules: null, environment: { temperatureF: -49 } });
    const editor = await openEditor(world);
    expect(editor.find("[name=worldClimate]:checked").value).toBe("srd");
    await editor.submit();
    expect(chosen(world)).toBe("system");
    expect((await openEditor(world)).find("[name=worldClimate]")).toBeNull();
  });
});
