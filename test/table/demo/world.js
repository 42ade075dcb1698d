// The world that `npm start` opens. Each scene shows one thing that the module does.
import * as dnd5e from "../systems/dnd5e/actors.js";
import * as pf2e from "../systems/pf2e/actors.js";
import { CHAMBER_OUTLINE } from "./maps/chamber.js";
import { SHORE } from "./maps/lake.js";
import {
  climateSetting,
  creature,
  door,
  moduleFlags,
  region,
  scene,
  SQUARE,
  startedCombat,
  token,
  walls,
} from "./pieces.js";

const PATHFINDER = {
  hero: pf2e.hero,
  gear: pf2e.gear,
  coat: pf2e.gear("Cold-weather gear", { slug: "clothing-cold-weather", equipped: false }),
  fall: "20 damage",
  party: (members) => ({
    ...pf2e.party(members.map(({ _id }) => ({ uuid: `Actor.${_id}` }))),
    _id: "xxxPF2ExPARTYxxx",
  }),
};

/** What differs between the game systems that the demo can be played on. */
const GAMES = {
  dnd5e: {
    hero: (sheet) => dnd5e.hero({ ...sheet, system: { attributes: { exhaustion: 0 } } }),
    gear: dnd5e.gear,
    coat: dnd5e.gear("Cold-weather gear", { equipped: false }),
    fall: "3d8",
    party: (members) => ({
      name: "The Party",
      type: "group",
      system: { members: members.map(({ _id }) => ({ actor: _id })) },
    }),
  },
  pf2e: PATHFINDER,
  sf2e: PATHFINDER,
};

export const DEMO_SYSTEMS = Object.keys(GAMES);

/** A creature in a started combat stays on that scene, so the two fights have casts of their own. */
function castFor({ hero, coat, gear }, one, two) {
  const fighter = (power) => ({ str: 18, con: 16, hp: 90, flags: moduleFlags({ profile: { power } }) });
  const suit = (minutes) => ({
    ...gear("Emergency air"),
    flags: moduleFlags({ traits: ["enviroSuit"], supply: { lastsSeconds: minutes * 60 } }),
  });
  return {
    vesna: creature(hero, "Vesna", "vesna", one, { str: 12, dex: 16, con: 12, hp: 38, armor: "light" }),
    brakk: creature(hero, "Brakk", "brakk", two, { str: 18, con: 16, hp: 58, armor: "heavy" }),
    ilo: creature(hero, "Ilo", "ilo", two, { str: 11, dex: 13, con: 12, hp: 34, resist: ["cold"] }),
    tam: creature(hero, "Tam", "tam", one, {
      str: 10,
      dex: 15,
      con: 13,
      hp: 30,
      size: "sm",
      items: [coat],
    }),
    sela: creature(hero, "Sela", "juno", one, { dex: 14, con: 12, hp: 32, items: [suit(20)] }),
    dorn: creature(hero, "Dorn", "orrin", two, { str: 14, con: 14, hp: 40, items: [suit(6)] }),
    juno: creature(hero, "Juno", "juno", one, { dex: 16, con: 12, hp: 36 }),
    orrin: creature(hero, "Orrin", "orrin", two, { str: 15, con: 14, hp: 44 }),
    drone: creature(hero, "Sentry drone", "drone", null, { type: "npc", hp: 22 }),
    kaia: creature(hero, "Kaia", "kaia", one, fighter({ level: 4, force: 8 })),
    renzo: creature(hero, "Renzo", "renzo", two, fighter({ level: 2, force: 4 })),
  };
}

const icePlanet = ({ vesna, brakk, ilo, tam }) =>
  scene("Ice planet", {
    active: true,
    map: "ice",
    environment: { temperatureF: -30 },
    tokens: [token(vesna, 7, 4), token(brakk, 5, 6), token(ilo, 9, 6), token(tam, 14, 4)],
    walls: [...walls([13, 4], [13, 2], [16, 2], [16, 6], [13, 6], [13, 5]), door([13, 4], [13, 5], true)],
    regions: [
      region(
        "Heated hut",
        "#ffb25e",
        [
          [13, 2],
          [16, 2],
          [16, 6],
          [13, 6],
        ],
        { environment: { temperatureF: 65 } },
      ),
    ],
    hints: {
      gm: "It is −30 °F. Press +10 min a few times: the cold gets to everyone outside. Drag someone into the hut, or sit beside Player1 to see it as a player.",
      player: "When the GM lets ten minutes pass, the cold gets to you. Drag your token into the hut to get warm.",
    },
  });

const derelict = ({ juno, orrin, drone }) =>
  scene("Derelict", {
    map: "derelict",
    environment: { gravity: 0 },
    tokens: [
      token(juno, 4, 4),
      token(orrin, 6, 9),
      token(drone, 11, 3, { flags: moduleFlags({ motion: { momentum: { x: -5, y: 10, z: 0 } } }) }),
    ],
    walls: [
      ...walls(
        [2, 4],
        [4, 4],
        [4, 2],
        [13, 2],
        [13, 4],
        [15, 4],
        [17, 5],
        [17, 7],
        [15, 8],
        [13, 8],
        [13, 10],
        [4, 10],
        [4, 8],
        [2, 8],
        [2, 4],
      ),
      ...[4, 13].flatMap((x) => [...walls([x, 4], [x, 6]), door([x, 6], [x, 7]), ...walls([x, 7], [x, 8])]),
    ],
    hints: {
      gm: "There is no gravity, and it is Juno's turn. Drag her three squares to the right to push off. Then keep pressing Next turn: on each of her turns she drifts on, until she hits the bulkhead.",
      player:
        "On your turn, drag your token to push off. You keep drifting until you hit something. Right-click your token to grab on.",
    },
  });

const heavyWorld = ({ vesna, brakk, ilo, tam }, { fall }) =>
  scene("Heavy world", {
    map: "cliff",
    environment: { gravity: 2 },
    tokens: [
      token(vesna, 7, 5, { elevation: 30 }),
      token(brakk, 5, 3, { elevation: 30 }),
      token(tam, 5, 7, { elevation: 30 }),
      token(ilo, 14, 7),
    ],
    hints: {
      gm: `At 2 g, speed is halved and falls hurt more. Drag Vesna over the edge, right-click her, and change her elevation from 30 to 0: she takes ${fall} and lands prone.`,
      player: "Drag your token over the edge, right-click it, and change its elevation from 30 to 0.",
    },
  });

const colony = ({ vesna, brakk, ilo, tam }) =>
  scene("Colony", {
    map: "colony",
    environment: { gravity: 1.5, gravityRules: "increments" },
    tokens: [token(vesna, 7, 6), token(brakk, 10, 5), token(ilo, 13, 6), token(tam, 11, 8)],
    hints: {
      gm: "At 1.5 g everyone is weaker: double-click a token to see its scores. Press +1 month four times. Each month they adjust a little, and a failed save drains them.",
      player: "Double-click your token to see what 1.5 g does to its scores. Each month you are asked for a save.",
    },
  });

const gravityChamber = ({ kaia, renzo }) =>
  scene("Gravity chamber", {
    map: "chamber",
    tokens: [token(kaia, 9, 5), token(renzo, 13, 7)],
    walls: [
      ...walls([6, 5], [6, 3], ...CHAMBER_OUTLINE.slice(0, -1), [6, 7]),
      door([6, 5], [6, 7]),
      ...walls([10, 5], [12, 5], [12, 7], [10, 7], [10, 5]),
    ],
    regions: [
      region("Training room", "#ff7a52", CHAMBER_OUTLINE, {
        environment: { gravity: 10, gravityRules: "degrees" },
        chamber: { devPoints: 6, science: 4, at: { x: 11 * SQUARE, y: 6 * SQUARE } },
      }),
    ],
    hints: {
      gm: "The chamber is set to 10x. Press Next round in the combat tracker: each fighter makes a Gravity Check. Kaia stands by the machine, so right-click her to turn the dial up.",
      player:
        "Each round brings a Gravity Check. Stand next to the machine and right-click your token to turn the dial.",
    },
  });

/** Two Regions with one outline: a token at the surface swims, and one below it is under water. */
const lake = ({ vesna, brakk, ilo, tam }) =>
  scene("Lake", {
    map: "lake",
    tokens: [token(vesna, 10, 5, { elevation: -10 }), token(brakk, 8, 4), token(ilo, 3, 5), token(tam, 4, 7)],
    regions: [
      ["Surface", "swimming", { bottom: -4, top: 1 }],
      ["Under water", "submerged", { bottom: -35, top: -4 }],
    ].map(([name, immersion, elevation]) => ({
      ...region(name, "#5ab4e0", SHORE, { environment: { immersion, temperatureF: 60, depthFeet: 30 } }),
      elevation,
    })),
    hints: {
      gm: "Vesna has dived to −10 ft, and is holding her breath. Let time pass, or press Spend a round, and watch it run down. Right-click her and set her elevation to 0 to bring her up for air.",
      player:
        "Below the surface your breath counts down. Right-click your token and set its elevation to −10 to dive, or to 0 to come up.",
    },
  });

const HOUR = 3600;

const desert = ({ vesna, brakk, ilo, tam }) =>
  scene("Desert", {
    map: "desert",
    environment: {
      schedule: {
        repeatSeconds: 24 * HOUR,
        steps: [
          { afterSeconds: 6 * HOUR, name: "Day", set: { temperatureF: 115 } },
          { afterSeconds: 18 * HOUR, name: "Night", set: { temperatureF: -5 } },
        ],
      },
    },
    tokens: [
      token(vesna, 6, 6),
      token(brakk, 8, 8),
      token(ilo, 13, 4),
      token(tam, 11, 6),
      {
        ...{ name: "Campfire", texture: { src: "table/demo/portraits/campfire.svg" }, x: 12 * SQUARE, y: 5 * SQUARE },
        flags: moduleFlags({ aura: { radiusFeet: 10, only: "warms", environment: { temperatureF: 50 } } }),
      },
    ],
    hints: {
      gm: "It freezes by night and burns by day: the badge says which comes next. Let hours pass, and drag someone to the campfire, or the campfire to them.",
      player: "It freezes by night and burns by day. Drag your token into the campfire's ring to get out of the cold.",
    },
  });

const failingShip = ({ sela, dorn }, { walls }) =>
  scene("Failing ship", {
    map: "derelict",
    environment: {
      schedule: {
        heldAtSeconds: 0,
        steps: [
          { afterSeconds: 60, name: "Life support fails", set: { atmosphere: "thin", temperatureF: 20 } },
          { afterSeconds: 300, name: "The air is gone", set: { atmosphere: "vacuum", temperatureF: -30 } },
        ],
      },
    },
    tokens: [token(sela, 6, 5), token(dorn, 10, 7)],
    walls,
    hints: {
      gm: "Open the monitor and press Run: life support fails in ten rounds. Then let minutes pass. Dorn has 6 minutes of emergency air, and Sela 20.",
      player:
        "Once life support fails, the badge shows how much air you have left. Right-click your token to refill it.",
    },
  });

function hazard(name, color, [x, y, width, height], environment) {
  const shapes = [{ type: "rectangle", x: x * SQUARE, y: y * SQUARE, width: width * SQUARE, height: height * SQUARE }];
  return { name, color, shapes, visibility: 2, flags: moduleFlags({ environment, fromLibrary: name }) };
}

const fromSrd = (name) => ({ features: { srd: { [name]: true } } });

const dungeon = ({ vesna, brakk, ilo, tam }) =>
  scene("Dungeon", {
    map: "dungeon",
    environment: {},
    tokens: [token(vesna, 2, 3), token(brakk, 2, 8), token(ilo, 3, 6), token(tam, 2, 5)],
    walls: walls([1, 1], [17, 1], [17, 11], [1, 11], [1, 1]),
    regions: [
      hazard("Spike Growth", "#5fa85a", [4, 2, 4, 3], fromSrd("spikes")),
      hazard("Slippery ice", "#7cc4e8", [4, 7, 4, 3], fromSrd("ice")),
      hazard("Web", "#d8dee4", [10, 2, 3, 3], fromSrd("web")),
      hazard("Lava", "#e8663d", [14, 8, 3, 3], { temperatureF: 2000, beyondSuits: true }),
      { ...hazard("Collapsing roof", "#b08d57", [10, 7, 2, 2], fromSrd("roof")), visibility: 1 },
    ],
    hints: {
      gm: "Drag a token across the spikes, the ice or the web. Set off the roof from the monitor, or open the hazard library and drag something new onto the map.",
      player: "Drag your token across the spikes, the ice or the web. Everything on the way counts.",
    },
  });

/** Documents for `host.load`. */
export function demoWorld(users, system = "dnd5e") {
  const cast = castFor(GAMES[system], ...users.filter(({ name }) => name.startsWith("Player")));
  const [wreck, chamber] = [derelict(cast), gravityChamber(cast)];
  return {
    Setting: system === "dnd5e" ? [climateSetting("sw5e")] : [],
    Actor: [...Object.values(cast), GAMES[system].party([cast.vesna, cast.brakk, cast.ilo, cast.tam])],
    Scene: [
      icePlanet(cast),
      dungeon(cast),
      wreck,
      heavyWorld(cast, GAMES[system]),
      colony(cast),
      chamber,
      lake(cast),
      desert(cast),
      failingShip(cast, wreck),
    ],
    Combat: [wreck, chamber].map(startedCombat),
  };
}
