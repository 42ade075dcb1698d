import * as v from "valibot";
import { verbatim } from "../../core/message.ts";
import { ABILITIES, type Ability } from "../../core/vocabulary.ts";
import { type Notice, postNotice } from "../chat/notices.ts";
import { publicName } from "../creatures/identity.ts";
import { creaturesInPlay, recordOf, statusOf } from "../creatures/status.ts";
import { registry } from "../storage/rulebooks.ts";
import { actorAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { changeAilments, demandActor } from "./creatures.ts";

const restoreBySpell = defineCommand(
  "restoreBySpell",
  v.object({ actor: v.string(), ability: v.optional(v.picklist(ABILITIES)) }),
  {
    whySpent({ actor: uuid, ability }) {
      const actor = actorAt(uuid);
      const drained = actor ? drainedScores(actor) : [];
      return !drained.some((id) => !ability || id === ability) && "HOSTILE.restoration.restored";
    },
    run: ({ actor, ability }) =>
      changeAilments(demandActor(actor), (afflictions) => registry().restore(afflictions, ability)),
  },
);

function drainedScores(actor: Actor): Ability[] {
  const lasting = recordOf(actor)?.afflictions.filter((each) => registry().isPermanent(each)) ?? [];
  return ABILITIES.filter((ability) => lasting.some(({ abilities }) => abilities?.[ability]));
}

function offerFor(actor: Actor): Notice["lines"] {
  const drained = drainedScores(actor);
  if (!drained.length) return [];
  const buttons = [...drained, ...(drained.length > 1 ? [undefined] : [])].map((ability) =>
    restoreBySpell.button(
      ability
        ? { key: "HOSTILE.restoration.one", data: { ability: { key: `HOSTILE.ability.${ability}` } } }
        : { key: "HOSTILE.restoration.all" },
      { actor: actor.uuid, ability },
    ),
  );
  return [{ text: { key: "HOSTILE.restoration.drained", data: { name: publicName(actor) } }, buttons }];
}

/** Whom the spell may be for: its targets, or with none anyone on the caster's scene. */
function candidates(caster: Actor, targets: string[]): Actor[] {
  if (targets.length) return targets.flatMap((uuid) => actorAt(uuid) ?? []);
  const scene = statusOf(caster)?.scene;
  return creaturesInPlay().flatMap((status) => (status.scene === scene ? status.actor : []));
}

const offerRestore = defineCommand(
  "offerRestore",
  v.object({ caster: v.string(), spell: v.string(), targets: v.array(v.string()) }),
  {
    owner: ({ caster }) => caster,
    async run({ caster: uuid, spell, targets }) {
      const caster = demandActor(uuid);
      const offers = candidates(caster, targets).flatMap(offerFor);
      if (!offers.length) return;
      const cast = { key: "HOSTILE.restoration.cast", data: { name: publicName(caster), spell: verbatim(spell) } };
      await postNotice({ title: { key: "HOSTILE.restoration.title" }, lines: [cast, ...offers], audience: "gm" });
    },
  },
);

/** Offers the GM Restore for anyone drained whom this spell may have been cast on. */
export async function restorationCast(caster: Actor, spell: string, tokens: TokenDocument[]): Promise<void> {
  const targets = [...new Set(tokens.flatMap(({ actor }) => actor?.uuid ?? []))];
  if (candidates(caster, targets).flatMap(offerFor).length)
    await offerRestore.send({ caster: caster.uuid, spell, targets });
}
