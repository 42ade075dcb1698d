import { withProfile } from "./engine/profile.ts";
import { copyOf } from "./core/plain-data.ts";
import { partyIsHere, resetClocks, restoreDrain } from "./foundry/actions/creatures.ts";
import { passTime } from "./foundry/actions/time.ts";
import { removeEverything } from "./foundry/actions/cleanup.ts";
import { breach, fall, getMomentum, setMomentum } from "./foundry/actions/motion.ts";
import { setEnvironment, updateEnvironment } from "./foundry/actions/places.ts";
import { environmentAt, scheduledAt } from "./foundry/storage/places.ts";
import { profileFlag } from "./foundry/storage/profiles.ts";
import { selfCheck } from "./foundry/actions/self-check.ts";
import { statusOf } from "./foundry/creatures/status.ts";
import { refusal } from "./foundry/text.ts";
import { idle } from "./foundry/writer/writer.ts";
import * as rules from "./rulebooks/index.ts";
import { gameSystem } from "./foundry/runtime.ts";
import { openEditor, openMonitor } from "./ui/console/index.ts";
import { openTravel } from "./ui/console/travel.ts";
import { openLibrary } from "./ui/library/window.ts";
import { openCreature } from "./ui/creature/index.ts";
import { openRulebooks } from "./ui/rulebooks/index.ts";
import { addRulebook, getRulebooks, removeRulebook } from "./foundry/storage/rulebooks.ts";
import { getAilments, setAilment } from "./foundry/actions/ailments.ts";
import { travel } from "./foundry/actions/travel.ts";
import { trigger } from "./foundry/actions/trigger.ts";
import { actorOfToken } from "./foundry/creatures/identity.ts";
import { getLibrary } from "./foundry/library.ts";
import { setAura } from "./foundry/actions/auras.ts";
import { getSupplies } from "./foundry/actions/supplies.ts";
import { refill, setItemTraits } from "./foundry/storage/supplies.ts";

function getEnvironment(at: Scene | TokenDocument): rules.Environment {
  if (!(at instanceof Scene || at instanceof TokenDocument)) throw refusal("HOSTILE.problem.notAPlace");
  return copyOf({ ...environmentAt(at), schedule: scheduledAt(at).schedule });
}

function getCreature(token: TokenDocument): rules.Creature {
  const actor = actorOfToken(token);
  if (!gameSystem().isCreature(actor)) return { exempt: ["gravity", "air", "temperature"] };
  const profile = profileFlag.demand(actor) ?? {};
  const now = statusOf(actor)?.creature;
  const afflictions = now?.afflictions?.map(({ bout, ...ailment }) => ailment);
  const creature = withProfile(gameSystem().read(actor, profile).creature, profile);
  return copyOf({ ...creature, traits: now?.traits ?? creature.traits, afflictions });
}

function getExposure(token: TokenDocument): Record<rules.HazardId, { seconds: number; checks: number }> {
  const clocks = statusOf(actorOfToken(token))?.clocks ?? [];
  return Object.fromEntries(clocks.map(({ id, seconds, checks }) => [id, { seconds, checks }]));
}

/** `game.modules.get("hostile-worlds").api`. Programs rely on these names: add to them, but never change one. */
export const api = {
  rules,
  setEnvironment,
  updateEnvironment,
  getEnvironment,
  setAura,
  setItemTraits,
  getSupplies,
  refill,
  addRulebook,
  removeRulebook,
  getRulebooks,
  getLibrary,
  getCreature,
  getExposure,
  getAilments,
  setAilment,
  trigger,
  getMomentum,
  setMomentum,
  fall,
  breach,
  idle,
  passTime,
  travel,
  partyIsHere,
  resetClocks,
  restoreDrain,
  removeEverything,
  selfCheck,
  open: {
    editor: openEditor,
    monitor: openMonitor,
    creature: openCreature,
    rulebooks: openRulebooks,
    library: () => openLibrary(),
    travel: openTravel,
  },
};
