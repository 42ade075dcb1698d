// Things that take several writes, each with the one result that the rules allow. Every hero has a scene of their own.
import { DAY, ID, plain } from "../scenarios/make-world.js";
import { rowsOf } from "./cards.js";

const STURDY = { attributes: { hp: { value: 40_000, max: 100_000 } } };
const HOME = { x: 1000, y: 1000 };
const RATIONS = { name: "Rations", type: "consumable", system: { quantity: 500, type: { value: "food" } } };

export const BOOK = {
  format: 1,
  id: "sewer",
  name: "Sewer",
  fields: { on: { type: "switch" } },
  ailments: { rot: { maxLevel: 20, recovery: "never" } },
  hazards: [
    { id: "glass", when: { on: true }, trigger: "move", onFail: [{ damage: "1", type: "slashing" }] },
    { id: "filth", when: { on: true }, trigger: "enter", onFail: [{ ailment: "rot" }] },
    { id: "ache", while: "rot", every: "1 day", onFail: [{ note: "Aches" }] },
  ],
};

/** Fills a world that has no module yet. Returns what the stunts need to find again. */
export async function buildSets(world) {
  const stage = async (name, environment, sheet, token = HOME) => {
    const scene = await world.addScene(environment);
    return world.hero({ name, system: STURDY, ...sheet }, { scene, token });
  };
  const clumsy = { system: { ...STURDY, bonuses: { abilities: { check: "-100" } } } };
  const found = {
    wader: await stage("Wader", { gravity: 1 }, { items: [RATIONS] }),
    climber: await stage("Climber", { gravity: 1 }),
    victim: await stage("Victim", { gravity: 1 }, clumsy),
    pusher: await stage("Pusher", { gravity: 0, openSpace: true }),
    spare: await world.addScene(),
  };
  found.anchor = await world.hero({ name: "Anchor" }, { scene: found.pusher.parent, token: { ...HOME, x: 900 } });
  found.hold = await world.addRegion(null, { x: 900, y: 900, width: 900 }, found.victim.parent);
  await world.addRegion({ features: { sewer: { on: true } } }, { x: 1200, y: 900, width: 600 }, found.wader.parent);
  return found;
}

const hpOf = (token) => token.actor._source.system.attributes.hp.value;
const entriesOf = (gm, { actor }) =>
  rowsOf(gm.game.messages).filter((row) => row.actor === actor.uuid && row.entry.state === "done");
const countOf = (gm, token, id) => entriesOf(gm, token).filter(({ entry }) => entry.hazard?.id === id).length;
const checksOf = (gm, token, id) => gm.api.getExposure(token)[id]?.checks ?? 0;
const goHome = (token, elevation = 0) => token.move({ ...HOME, elevation, action: "displace" });

/**
 * `prepare` runs in peace and `act` among the faults. `count` gives numbers, which must then have risen by `rise`. Each
 * takes a GM's client and a way to find a document on it. A stunt that `needs` two GMs gets them.
 */
export const STUNTS = {
  crossing: {
    prepare: (gm, find) => goHome(find("wader")),
    act: (gm, find, { player }) => player.fromUuidSync(find("wader").uuid).move({ x: 2000 }),
    count: (gm, find) => [-hpOf(find("wader")), gm.api.getAilments(find("wader"))["sewer.rot"] ?? 0],
    rise: [6, 1],
  },
  fall: {
    prepare: (gm, find) => goHome(find("climber"), 30),
    act: (gm, find, { player }) => player.fromUuidSync(find("climber").uuid).move({ elevation: 0 }),
    count(gm, find) {
      const taken = entriesOf(gm, find("climber")).reduce((sum, { entry }) => sum + entry.difference.hp, 0);
      return [countOf(gm, find("climber"), "fall"), hpOf(find("climber")) + taken];
    },
    rise: [1, 0],
  },
  breach: {
    prepare: (gm, find) => goHome(find("victim")),
    act: (gm, find) => gm.api.breach(find("hold"), { x: 1750, y: 1050, speed: 15 }),
    count: (gm, find) => [find("victim")._source.x, entriesOf(gm, find("victim")).length],
    rise: [300, 1],
  },
  push: {
    async prepare(gm, find) {
      await goHome(find("pusher"));
      const sceneId = find("pusher").parent.id;
      const combat = await gm.Combat.create({ scene: sceneId });
      const combatants = ["pusher", "anchor"].map((name, i) => ({ tokenId: find(name).id, sceneId, initiative: -i }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    act: (gm, find, { player }) => player.fromUuidSync(find("pusher").uuid).move({ x: 1200 }, { method: "dragging" }),
    count: (gm, find) => [
      ...["pusher", "anchor"].map((name) => gm.api.getMomentum(find(name))?.x ?? 0),
      gm.game.messages.filter(({ content }) => content.includes("Pushes off")).length,
    ],
    rise: [10, -10, 1],
    tidy: (gm) => gm.game.combats.contents[0].delete(),
  },
  edits: {
    needs: 2,
    prepare: (gm, find) => gm.api.setEnvironment(find("spare"), { gravity: 1, temperatureF: 70 }),
    /** Each may be refused or cut off, but one that says that it worked must be kept. */
    act(gm, find, { gms, promised }) {
      const [first, second] = gms.online();
      const [a, b] = [first, second].map((client) => client.fromUuidSync(find("spare").uuid));
      const book = (id) => ({ format: 1, id, name: id });
      const ids = ["a", "b"].map((letter) => `${letter}${promised.length}`);
      const keep = (edit, isKept) => edit.then(() => promised.push(isKept));
      const holds = (key, value) => (now) => plain(now.fromUuidSync(a.uuid).flags[ID].environment)[key] === value;
      const lists = (id) => (now) => now.api.getRulebooks().some((each) => each.id === id);
      return Promise.allSettled([
        keep(first.api.updateEnvironment(a, { gravity: 2 }), holds("gravity", 2)),
        keep(second.api.updateEnvironment(b, { temperatureF: 50 }), holds("temperatureF", 50)),
        keep(first.api.addRulebook(book(ids[0])), lists(ids[0])),
        keep(second.api.addRulebook(book(ids[1])), lists(ids[1])),
      ]);
    },
    count: () => [],
    rise: [],
  },
  journey: {
    prepare: (gm, find) => gm.api.setAilment(find("wader"), "sewer.rot", 1),
    act: (gm) => gm.api.travel({ days: 2, trackFood: true }),
    count: (gm, find, { rests }) => [
      gm.game.time.worldTime,
      find("wader").actor.items.getName("Rations").system.quantity,
      rests.length,
      checksOf(gm, find("wader"), "sewer.ache"),
    ],
    // Five heroes eat and rest on each of two days.
    rise: [2 * DAY, -10, 10, 2],
  },
};
