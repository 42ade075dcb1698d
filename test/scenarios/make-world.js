// Set-up for scenarios: a table with the built module, a GM, and short ways to say what people do.
import { openTable } from "../table/index.js";
import { climateSetting } from "../table/demo/pieces.js";
import { hero as dnd5eHero } from "../table/systems/dnd5e/actors.js";

export const GENERATIONS = [13, 14];
export const ID = "hostile-worlds";
export const MINUTE = 60;
export const HOUR = 3600;
export const DAY = 86_400;

export const words = (element) => element.textContent.replace(/\s+/g, " ").trim();

/** Plain data from a client's realm, which `toEqual` would otherwise tell apart. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

/**
 * A table, for callers that are not tests. `settings` are the module's, and `saved` is a stored world to open in place
 * of a new one. `systemSettings` are stored before anyone joins, for those that need a reload.
 * Most scenarios are written for Star Wars 5e: `climateRules: null` leaves that setting untouched. Other options go to `openTable`.
 */
export async function makeWorld({
  environment,
  settings = {},
  players = [],
  sceneData,
  saved,
  systemSettings,
  climateRules = saved ? null : "sw5e",
  ...options
} = {}) {
  const table = await openTable(options);
  if (saved) table.load(saved);
  if (climateRules) table.load({ Setting: [climateSetting(climateRules)] });
  const stored = Object.entries(systemSettings ?? {}).map(([key, value]) => ({ key, value: JSON.stringify(value) }));
  if (stored.length) table.load({ Setting: stored });
  const world = {
    table,
    gm: await table.join("Gamemaster"),

    async join(name) {
      const client = await table.join(name);
      await table.settle();
      return client;
    },

    /** The GM comes back in a new tab, which takes two seconds to find that the old one is gone. */
    async reloadGm() {
      if (table.isConnected(world.gm)) table.leave(world.gm);
      world.gm = await table.join("Gamemaster");
      await world.does(table.wait(3000));
    },

    /** Does something and waits until all is quiet. */
    async does(action) {
      const result = await action;
      await table.settle();
      return result;
    },

    pass: (seconds) => world.does(world.gm.game.time.advance(seconds)),
    set: (key, value) => world.does(world.gm.game.settings.set(ID, key, value)),
    setEnvironment: (values, place = world.scene) => world.does(world.gm.api.setEnvironment(place, values)),

    addScene(values, data) {
      const flags = values ? { [ID]: { environment: values } } : {};
      return world.does(world.gm.Scene.create({ name: "Scene", width: 4000, height: 3000, flags, ...data }));
    },

    async place(actor, data, scene = world.scene) {
      const document = await actor.getTokenDocument({ x: 1000 + 300 * (scene.tokens.size % 10), y: 1000, ...data });
      return (await world.does(scene.createEmbeddedDocuments("Token", [document])))[0];
    },

    /** Any system's actor data, owned by a player (or by none), with a token. */
    async add(data, { owner = "Player1", scene, token } = {}) {
      const ownership = owner ? { [world.gm.game.users.getName(owner).id]: 3 } : {};
      const prototypeToken = { name: data.name, actorLink: !!owner };
      const actor = await world.gm.Actor.create({ ownership, prototypeToken, ...data });
      return world.place(actor, token, scene);
    },
    hero: (sheet, where) => world.add(dnd5eHero(sheet), where),
    npc: (sheet, where) => world.add(dnd5eHero({ name: "Goblin", type: "npc", ...sheet }), { owner: null, ...where }),

    async addRegion(values, { x = 900, y = 900, width = 400, height = 400 } = {}, scene = world.scene) {
      const flags = values ? { [ID]: { environment: values } } : {};
      const data = { name: "Region", shapes: [{ type: "rectangle", x, y, width, height }], flags };
      return (await world.does(scene.createEmbeddedDocuments("Region", [data])))[0];
    },

    /** The GM's next dice of this size show these faces, and then the last for ever, even those that nobody watches. */
    loadDice(sides, ...faces) {
      world.gm.CONFIG.Dice.randomUniform = () => 1 - ((faces.length > 1 ? faces.shift() : faces[0]) - 0.5) / sides;
    },

    /** Makes these the client's targets. A headless client has no canvas, so each is the little that is read of one. */
    target(client, ...tokens) {
      const { targets } = client.game.user;
      targets.clear();
      for (const document of tokens.map(({ uuid }) => client.fromUuidSync(uuid)))
        targets.add({ document, name: document.name, actor: document.actor });
    },

    /** Turns go in the order given. */
    async fight(...tokens) {
      const sceneId = tokens[0].parent.id;
      const combat = await world.gm.Combat.create({ scene: sceneId, active: true });
      const combatants = tokens.map(({ id, actorId }, i) => ({ tokenId: id, actorId, sceneId, initiative: -i }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await world.does(combat.startCombat());
      return combat;
    },

    /** The cards that report steps, oldest first. */
    cards: (client = world.gm) => client.game.messages.filter((message) => message.visible && message.flags[ID]?.rows),
    questions: () => world.gm.game.messages.filter((message) => message.flags[ID]?.question),
    entries: () => world.cards().flatMap((card) => JSON.parse(card.flags[ID].rows).value.map(({ entry }) => entry)),
    read: async (message) => words(await message.renderHTML()),
    prompt: (client) => client.document.querySelector(".hw-prompt"),

    /** The buttons with this label that a client sees in its chat log, oldest first. */
    async buttons(client, label) {
      const cards = await Promise.all(
        client.game.messages.filter(({ visible }) => visible).map((card) => card.renderHTML()),
      );
      return cards.flatMap((card) => [...card.querySelectorAll("button")]).filter((button) => words(button) === label);
    },

    async press(client, label, index = -1) {
      const button = (await world.buttons(client, label)).at(index);
      if (!button) throw new Error(`${client.game.user.name} sees no button "${label}".`);
      await world.does(button.click());
    },

    /** Presses a button of the dialog that is open on this client. */
    answerDialog: (client, action) =>
      world.does([...client.document.querySelectorAll(`dialog button[data-action=${action}]`)].at(-1).click()),

    /** A player rolls a prompted save, through dnd5e's own dialog. */
    async roll(client, face, label = "Roll") {
      await world.press(client, label, 0);
      table.dice.next(...[face].flat());
      await world.answerDialog(client, "normal");
    },
  };
  await table.settle();
  for (const [key, value] of Object.entries(settings)) await world.set(key, value);
  world.scene = saved ? world.gm.game.scenes.active : await world.addScene(environment, { active: true, ...sceneData });
  world.players = [];
  for (const name of players) world.players.push(await world.join(name));
  return world;
}

export const exhaustionOf = (token) => token.actor.system.attributes.exhaustion;
export const hpOf = (token) => token.actor.system.attributes.hp.value;
