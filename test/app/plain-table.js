// The Runner's ports as plain objects, with no Foundry at all.
import { WorldEvents } from "../../src/app/events.ts";
import { Runner } from "../../src/app/runner.ts";
import { rules } from "../../src/rulebooks/rules.ts";
import { COMBAT, plainMap } from "./plain-map.js";

const nothing = () => undefined;

/** One hero with no bonus, whose saves roll these totals. */
export function makeTable(environment, totals, { combat } = {}) {
  const table = { time: 0, intents: [], cards: [], writes: [], vitals: { hp: 10, tempHp: 0, exhaustion: 0 } };
  let ids = 0;
  const sheet = {
    creature: {},
    maxExhaustion: 6,
    odds: () => ({ bonus: 0 }),
    hpUnder: (hp) => hp,
    damageTaken: (amount) => amount,
    hasStatus: () => false,
  };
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
    ...{ reportGaps: nothing, announce: nothing, finishWrite: nothing, applyEffects: nothing, setStatus: nothing },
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
      ...{
        startedCombats: () => (combat ? [COMBAT.id] : []),
        combat: () => COMBAT,
        schedulesOn: () => [],
        recorded: () => [],
        unlinkedToken: nothing,
      },
    },
    storage: {
      clock: nothing,
      arrival: nothing,
      journey: nothing,
      revisions: () => ({}),
      intents: () => table.intents,
      saveIntents: async (intents) => void (table.intents = intents),
      saveClock: nothing,
    },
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
    map: plainMap(table, environment, () => runner),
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
      randomId: () => `id${ids++}`,
      roll: async () => ({ total: totals.shift(), json: "{}" }),
      announceTurns: nothing,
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
