// A small Pathfinder 2e that plays 7.x and 8.x, and Starfinder 2e. Comments name files under that system's src/module/.
import { defineActor } from "./actor.js";
import { CONDITION_SLUGS, createConditionManager } from "./conditions.js";
import { edition, sluggify } from "./edition.js";
import { defineItem } from "./item.js";
import { DAMAGE_TYPES } from "./iwr.js";
import { Modifier } from "./modifiers.js";
import { defineCheckRoll } from "./statistic.js";

/** src/scripts/macros/rest-for-the-night.ts. It moves no clock, and both games use this name for the hook. */
async function restForTheNight({ actors }) {
  for (const actor of actors.filter(({ type }) => type === "character")) {
    const healed = Math.max(1, actor.system.abilities.con.mod) * actor.level;
    for (const slug of ["fatigued", "doomed"]) await actor.decreaseCondition(slug);
    await actor.update({ "system.attributes.hp.value": actor.attributes.hp.value + healed });
    Hooks.callAll("pf2e.restForTheNight", actor);
  }
}

export function install({ id, version }) {
  edition.is8 = parseInt(version) >= (id === "sf2e" ? 1 : 8);
  if (edition.is8 !== game.release.generation >= 14)
    throw new Error(`${id} ${version} does not run on Foundry ${game.release.generation}.`);

  CONFIG.PF2E = { damageTypes: Object.fromEntries(DAMAGE_TYPES.map((type) => [type, type])) };
  CONFIG.time.roundTime = 6;
  CONFIG.Actor.documentClass = defineActor(CONFIG.Actor.documentClass);
  CONFIG.Item.documentClass = defineItem(CONFIG.Item.documentClass);
  CONFIG.Dice.rolls.push(defineCheckRoll());
  // On Foundry 14 it is a plain object, with none of an array's methods.
  const statuses = [...CONDITION_SLUGS, "dead"].map((slug) => ({ id: slug, name: slug, img: `icons/svg/${slug}.svg` }));
  CONFIG.statusEffects = edition.is8 ? Object.fromEntries(statuses.map((status) => [status.id, status])) : statuses;

  const settings = { "automation.actorsDeadAtZero": "both", "automation.iwr": true, staminaVariant: false };
  for (const [key, initial] of Object.entries(settings))
    game.settings.register(id, key, { scope: "world", type: initial.constructor, default: initial });

  game.settings.register(id, "worldClock", { scope: "world", type: Object, default: { worldCreatedOn: null } });

  // src/scripts/hooks/load.ts and scene/token-document/document.ts.
  const { actions } = CONFIG.Token.movement;
  actions.travel = { ...actions.walk, id: "travel", label: "Travel" };
  CONFIG.Token.documentClass.prototype._inferMovementAction = function () {
    const isFighting = game.combats.some(
      ({ started, combatants }) => started && combatants.some(({ token }) => token === this),
    );
    if (this.actor?.type === "party" || (this.actor?.isOfType("creature") && !isFighting)) return "travel";
    if (!this.actor?.isOfType("creature")) return "displace";
    return this.actor.hasCondition("prone") ? "crawl" : "walk";
  };

  // collection/actors.ts. Every world begins with a party of this id as its active one.
  Hooks.once("setup", () =>
    Object.defineProperty(game.actors, "party", { get: () => game.actors.get("xxxPF2ExPARTYxxx") ?? null }),
  );

  // src/scripts/handlebars.ts. Its helpers have no prefix.
  Handlebars.registerHelper("add", (a, b) => Number(a) + Number(b));

  // src/scripts/set-game-pf2e.ts. It has this name in both games.
  game.pf2e = {
    actions: { restForTheNight },
    ConditionManager: createConditionManager(),
    Modifier,
    system: { sluggify },
    get settings() {
      const stamina = game.settings.get(id, "staminaVariant");
      return {
        iwr: game.settings.get(id, "automation.iwr"),
        variants: { stamina },
        worldClock: game.settings.get(id, "worldClock"),
      };
    },
  };
}
