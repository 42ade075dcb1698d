import { capitalized } from "./edition.js";

async function advanceClock({ advanceTime, duration }) {
  if (advanceTime && game.user.isGM) await game.time.advance(60 * duration);
}

/**
 * With `autoRest` the members rest first, without moving the clock, and then the group may move it once. Without it
 * they are only asked to rest, by a card that the table leaves out (data/actor/group.mjs).
 */
async function restGroup(group, config) {
  const results = new Map();
  for (const { actor } of config.autoRest ? group.system.members : []) {
    results.set(actor, await rest(actor, { ...config, advanceTime: false }));
  }
  await advanceClock(config);
  Hooks.callAll("dnd5e.groupRestCompleted", group, results);
}

/** A rest moves the clock only when a GM asks it to, and after the recovery (documents/actor/actor.mjs). */
export async function rest(actor, given) {
  const config = { duration: given.type === "long" ? 480 : 60, advanceTime: false, ...given };
  if (Hooks.call(`dnd5e.pre${capitalized(config.type)}Rest`, actor, config) === false) return;
  if (Hooks.call(`dnd5e.${config.type}Rest`, actor, config) === false) return;
  if (actor.type === "group") return restGroup(actor, config);
  const { hp, exhaustion } = actor.system.attributes;
  const recovered = {
    "system.attributes.hp.value": hp.effectiveMax,
    "system.attributes.exhaustion": Math.max(0, exhaustion - 1),
  };
  const result = { type: config.type, updateData: config.type === "long" ? recovered : {} };
  if (Hooks.call("dnd5e.preRestCompleted", actor, result, config) === false) return result;
  await actor.update(result.updateData, { isRest: true });
  await advanceClock(config);
  Hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}
