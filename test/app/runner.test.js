// The Runner on plain objects, with no Foundry at all.
import { expect, test } from "vitest";
import { WorldEvents } from "../../src/app/events.ts";
import { amendRow } from "../../src/app/rulings.ts";
import { Runner } from "../../src/app/runner.ts";
import { undo } from "../../src/engine/journal/undo.ts";
import { rules } from "../../src/rulebooks/rules.ts";

const nothing = () => undefined;

/** One hero with no bonus, whose saves roll these totals. */
function makeTable(environment, totals) {
  const table = { time: 0, cards: [], writes: [], vitals: { hp: 10, tempHp: 0, exhaustion: 0 } };
  const sheet = { creature: {}, maxExhaustion: 6, odds: () => ({ bonus: 0 }), hpUnder: (hp) => hp };
  const hero = {
    id: "hero",
    isParty: true,
    appearance: () => ({ name: "Hero", isHidden: false }),
    hasPlayerOnline: () => false,
    holdsOurData: () => !!table.record,
    isReadable: () => true,
    storedRecord: () => table.record,
    read: () => ({ sheet: { ...sheet, vitals: table.vitals }, profile: {}, prone: "standing" }),
    rollSave: async () => ({ total: totals[0], natural: totals.shift(), json: "{}" }),
    allows: () => true,
    async write(record, _from, vitals) {
      Object.assign(table, { record, vitals }).writes.push("hero");
    },
    cannotApply: () => [],
    ...{ reportGaps: nothing, announce: nothing, finishWrite: nothing, applyEffects: nothing },
  };
  const runner = new Runner({
    rules,
    world: {
      id: () => "world",
      worldTime: () => table.time,
      activeScene: () => "scene",
      hasScene: () => true,
      environmentAt: () => ({ gravity: 1, atmosphere: "normal", temperatureF: 70, ...environment }),
      scheduledAt() {
        return this.environmentAt();
      },
      hasEnvironments: () => true,
      party: () => ["hero"],
      creaturesOn: () => ["hero"],
      linkedTokens: () => [{ scene: "scene", token: "token", creatures: ["hero"] }],
      creature: () => hero,
      ...{ startedCombats: () => [], recorded: () => [], unlinkedToken: nothing },
    },
    storage: { clock: nothing, arrival: nothing, journey: nothing, intents: () => [] },
    chat: {
      cards: () => table.cards.toReversed(),
      card: (id) => table.cards.find((card) => card.id === id),
      async writeCard({ id = String(table.cards.length), ...card }) {
        table.cards[id] = { ...card, id };
        table.writes.push("card");
        return id;
      },
      ...{ diceShown: nothing, showQuestion: nothing, announceLocals: nothing },
    },
    map: { isFlying: () => false },
    settings: {
      ruleOptions: () => ({}),
      promptsPlayers: () => true,
      promptTimeout: () => 60,
      isOn: () => false,
      isGamePaused: () => false,
    },
    client: {
      isGm: () => true,
      isWriter: () => true,
      after: () => nothing,
      randomId: () => "record",
      report: (error) => table.writes.push(error),
      announceChange: nothing,
    },
  });
  const events = new WorldEvents(runner);
  events.started();
  async function pass(seconds) {
    await runner.queue.drained();
    table.writes.length = 0;
    events.timePassed((table.time += seconds), seconds);
    await runner.queue.drained();
  }
  return Object.assign(table, { runner, pass });
}

test("a cold save comes after ten minutes, and its card is written before the hero is", async () => {
  const table = makeTable({ temperatureF: -30 }, [9]);
  await table.pass(599);
  expect(table.writes).toEqual([]);
  await table.pass(1);
  expect([table.writes, table.vitals.exhaustion]).toEqual([["card", "hero"], 1]);

  const [{ entry }] = table.cards[0].rows;
  await amendRow(table.runner, { actor: "hero", key: entry.key }, () => true, undo);
  expect([table.cards[0].rows[0].entry.state, table.vitals.exhaustion]).toEqual(["undone", 0]);
});

test("two Runners share nothing", async () => {
  const [cold, mild] = [makeTable({ temperatureF: -30 }, [9, 10]), makeTable({}, [])];
  await Promise.all([cold.pass(1200), mild.pass(60)]);
  expect([cold.vitals.exhaustion, cold.runner.clock.now.seconds]).toEqual([2, 1200]);
  expect([mild.record, mild.runner.clock.now.seconds]).toEqual([undefined, 60]);
});
