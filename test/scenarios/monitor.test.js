import { describe, expect, it } from "vitest";
import { openMonitor, windowOf } from "./console.js";
import { DAY, exhaustionOf, HOUR, MINUTE, openWorld, words } from "./world.js";

async function coldWorld(options) {
  const world = await openWorld({ environment: { temperatureF: -30 }, settings: { saves: "automatic" }, ...options });
  return { world, token: await world.hero({ name: "Ada", con: 10 }), monitor: await openMonitor(world) };
}

describe("the monitor", () => {
  it("counts down to a check, skips to it, and shows the next DC", async () => {
    const { world, token, monitor } = await coldWorld();
    await world.pass(4 * MINUTE);
    expect(monitor.text(".hw-member")).toMatch(/Ada .*−30 °F Severe cold: DC 10, in 6 minutes/);
    world.table.dice.next(1);
    await monitor.press("[name=nextCheck]");
    expect([world.gm.game.time.worldTime, exhaustionOf(token)]).toEqual([10 * MINUTE, 1]);
    expect(monitor.text(".hw-member")).toContain("DC 11, in 10 minutes");
    await monitor.press("[data-do=reset]");
    await world.answerDialog(world.gm, "yes");
    expect(monitor.text(".hw-member")).toContain("DC 10, in 10 minutes");
  });

  it("does not offer to skip to a check that only a combat round brings", async () => {
    const { world, token, monitor } = await coldWorld({ environment: { gravity: 10, gravityRules: "degrees" } });
    await world.fight(token);
    expect(monitor.find("[name=nextCheck]").disabled).toBe(true);
  });

  it.each(["[data-do=shelter]", "[data-kind=temperature]", "[name=partySheltered]", "[name=paused]"])(
    "stops the cold with %s, until it is pressed again",
    async (control) => {
      const { world, monitor } = await coldWorld();
      await monitor.press(control);
      await world.pass(HOUR);
      expect(world.entries()).toEqual([]);
      await monitor.press(control);
      await world.pass(10 * MINUTE);
      expect(world.entries()).toHaveLength(1);
    },
  );

  it("places the party on a scene without tokens", async () => {
    const { world, token, monitor } = await coldWorld();
    await world.does(token.delete());
    await monitor.press("[name=partyIsHere]");
    expect(monitor.text(".hw-member")).toContain("Severe cold: DC 10");
  });

  it("offers Restore only to the drained", async () => {
    const { world, monitor } = await coldWorld({ environment: { gravity: 1.2, gravityRules: "increments" } });
    expect(monitor.find("[data-do=restore]")).toBeNull();
    world.table.dice.next(1);
    await world.pass(30 * DAY);
    expect(monitor.text(".hw-member")).toContain("Drained by high gravity");
    await monitor.press("[data-do=restore]");
    expect(monitor.text(".hw-member")).not.toContain("Drained");
  });

  it("shows momentum", async () => {
    const { world, token, monitor } = await coldWorld({ environment: { gravity: 0 } });
    await world.fight(token);
    await world.does(world.gm.api.setMomentum(token, { x: 15, y: -20 }));
    // On this grid a diagonal costs one square.
    expect(monitor.text(".hw-member")).toContain("Drifting 20 ft a round");
  });
});

describe("the dialog for passing time", () => {
  async function openDialog() {
    const { world, monitor } = await coldWorld();
    await monitor.press("[name=passTime]");
    return { world, dialog: windowOf(world, ".hw-pass-time") };
  }

  it("runs only the time outside shelter, and only once for a double press", async () => {
    const { world, dialog } = await openDialog();
    await dialog.fill({ time: "8 hours", sheltered: "7h40m" });
    await Promise.all([dialog.submit(), dialog.submit()]);
    expect([world.gm.game.time.worldTime, world.entries().length]).toEqual([8 * HOUR, 2]);
    expect(world.gm.notifications).toEqual([]);
  });

  it.each([
    [{ time: "8" }, /Give each number a unit/],
    [{ time: "1 h", sheltered: "2 h" }, /sheltered time is longer/],
  ])("refuses %j and stays open", async (typed, cause) => {
    const { world, dialog } = await openDialog();
    await dialog.fill(typed);
    await dialog.submit();
    expect(dialog.text("output")).toMatch(cause);
    expect(world.gm.game.time.worldTime).toBe(0);
  });
});

describe("a player's badge", () => {
  it("follows their own token, keeps other Regions secret, and can be hidden", async () => {
    const { world, token } = await coldWorld({ players: ["Player1", "Player2"] });
    const badges = () =>
      world.players.map(({ document }) => [...document.querySelectorAll(".hw-badge summary")].map(words).join());
    await world.addRegion({ atmosphere: "vacuum" });
    expect(badges()).toEqual(["Vacuum · −30 °F", "−30 °F"]);
    await world.does(token.update({ x: 2000 }));
    await world.set("temperatureUnit", "C");
    expect(badges()[0]).toBe("−34.4 °C");
    await world.set("showBadge", false);
    expect(badges()).toEqual(["", ""]);
  });

  it("is absent where nothing is set", async () => {
    const { players } = await openWorld({ players: ["Player1"] });
    expect(players[0].document.querySelector(".hw-badge")).toBeNull();
  });
});
