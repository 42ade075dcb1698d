import * as v from "valibot";
import { type Message, verbatim } from "../../core/message.ts";
import { HOUR_SECONDS } from "../../core/vocabulary.ts";
import { helpedBySurvival, SURVIVAL_DC, survivalBonusOf, survivalHelp } from "../../rulebooks/survival.ts";
import { changeAilments } from "./creatures.ts";
import { postNotice } from "../chat/notices.ts";
import { defineCommand } from "../writer/commands.ts";
import { defineFlag } from "../storage/flags.ts";
import { creaturesInPlay, type ActorStatus } from "../creatures/status.ts";
import { refusal } from "../text.ts";
import { checkWriter } from "../writer/writer.ts";

const names = { id: v.string(), actor: v.string() };

/** On the roll's chat message, until the writer has counted it. */
export const survivalCheckFlag = defineFlag(
  "survival",
  v.object({ ...names, inCamp: v.boolean(), worldTime: v.optional(v.number()) }),
);

/** A roll that was not counted at once waits this long, so that it cannot be saved up for a worse day. */
const ROLL_KEEPS_SECONDS = HOUR_SECONDS;

interface SurvivalRoll {
  id: string;
  inCamp: boolean;
  total: number;
  message: ChatMessage;
}

/** This user's latest Survival roll for a creature, if it is recent and has not been counted yet. */
export function uncountedRoll(actor: string, user: User): SurvivalRoll | undefined {
  const message = game.messages.contents.findLast(
    (each) => each.author === user && survivalCheckFlag.read(each)?.actor === actor,
  );
  const check = message && survivalCheckFlag.read(message);
  const total = message?.rolls[0]?.total;
  const age = Math.abs(game.time.worldTime - (check?.worldTime ?? Infinity));
  return check && total !== undefined && age < ROLL_KEEPS_SECONDS ? { ...check, total, message } : undefined;
}

/** Those whom a guide can help. A player is offered no creature that they might not know of. */
export function companionsOf(guide: ActorStatus, user: User): ActorStatus[] {
  return creaturesInPlay().filter(
    ({ actor, scene, token, isParty }) =>
      actor !== guide.actor &&
      scene === guide.scene &&
      (actor.testUserPermission(user, "OWNER") || (isParty && !token?.hidden)),
  );
}

/** Counts a Survival check. Its total comes from the sender's own roll message, never from the request. */
export const survive = defineCommand("survive", v.object({ ...names, companions: v.array(v.string()) }), {
  owner: ({ actor }) => actor,
  async run({ id, actor, companions }, user) {
    const rolled = uncountedRoll(actor, user);
    const guide = creaturesInPlay().find((status) => status.actor.uuid === actor);
    if (!guide || rolled?.id !== id) throw refusal("HOSTILE.creature.survival.noRoll");
    const { total, inCamp, message } = rolled;
    const help = survivalHelp(total, inCamp);
    const covers = help?.covers ?? 0;
    const helped = companionsOf(guide, user).filter((status) => companions.includes(status.actor.uuid));
    if (helped.length > covers) throw refusal("HOSTILE.creature.survival.tooMany", { covers });

    await survivalCheckFlag.write(message, null);
    if (help) {
      for (const status of [guide, ...helped]) {
        checkWriter();
        await changeAilments(status.actor, (afflictions) => helpedBySurvival(afflictions, help.bonus));
      }
    }
    const shown = [guide, ...helped.filter(({ token }) => !token?.hidden)];
    const named = (statuses: ActorStatus[]): Message[] => statuses.map(({ name }) => verbatim(name));
    const keeping = shown.filter(({ creature }) => help && survivalBonusOf(creature.afflictions) > help.bonus);
    const data = { name: guide.name, total, dc: SURVIVAL_DC, bonus: help?.bonus ?? 0, helped: named(shown) };
    await postNotice({
      title: { key: "HOSTILE.creature.survival.title" },
      lines: [
        { key: help ? "HOSTILE.creature.survival.passed" : "HOSTILE.creature.survival.failed", data },
        ...(keeping.length ? [{ key: "HOSTILE.creature.survival.better", data: { names: named(keeping) } }] : []),
      ],
      audience: "all",
      token: guide.token ?? undefined,
    });
  },
});
