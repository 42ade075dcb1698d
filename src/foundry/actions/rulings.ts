import * as v from "valibot";
import {
  allowCollapse,
  amendRow,
  answerQuestion,
  hasChangedSince,
  isOfferOpen,
  ruleOn,
  takeOffer,
} from "../../app/rulings.ts";
import { verbatim } from "../../core/message.ts";
import { RULINGS } from "../../engine/checks/advance.ts";
import { SKIP_ANSWERS } from "../../engine/checks/run-mode.ts";
import type { Entry } from "../../engine/journal/entries.ts";
import { halve, undo } from "../../engine/journal/undo.ts";
import type { CreatureRecord } from "../../engine/record.ts";
import { recordOf } from "../creatures/status.ts";
import { actorAt } from "../uuids.ts";
import { postNotice } from "../chat/notices.ts";
import { publicName } from "../creatures/identity.ts";
import { gameSystem, runner } from "../runtime.ts";
import { refusal } from "../text.ts";
import { defineCommand } from "../writer/commands.ts";
import { demandActor } from "./creatures.ts";

const onRow = v.object({ actor: v.string(), key: v.string() });
const reversal = v.object({ ...onRow.entries, fall: v.optional(v.boolean()), confirmed: v.optional(v.boolean()) });

/** A card is written again when its row changes. These are the ways in which a row can be overtaken without that. */
function whyOvertaken(uuid: string, isOpen?: (record: CreatureRecord) => unknown): string | undefined {
  const actor = actorAt(uuid);
  if (!actor) return "HOSTILE.problem.gone";
  const record = isOpen && recordOf(actor);
  return isOpen && !(record && isOpen(record)) ? "HOSTILE.problem.settled" : undefined;
}

/** Owners may reverse only their own falls. */
function defineReversal(
  name: string,
  reverse: typeof undo,
  ownersMay: (data: v.InferOutput<typeof reversal>) => unknown,
): void {
  defineCommand(name, reversal, {
    owner: (data) => (ownersMay(data) ? data.actor : undefined),
    whySpent: ({ actor }) => whyOvertaken(actor),
    run(data, user) {
      if (hasChangedSince(runner(), data) && !(data.confirmed && user.isGM))
        throw refusal("HOSTILE.problem.changedSince");
      const isOpen = ({ difference, hazard, halved }: Entry): unknown =>
        difference && (!ownersMay(data) || hazard?.id === "fall") && !(halved && reverse === halve);
      return amendRow(runner(), data, isOpen, reverse);
    },
  });
}

/** The commands behind the buttons on step cards. */
export function defineRulings(): void {
  defineCommand("rule", v.object({ ...onRow.entries, ruling: v.picklist(RULINGS) }), {
    whySpent: ({ actor, key }) => whyOvertaken(actor, ({ waiting }) => waiting?.step.key === key),
    run: ({ ruling, ...row }) => ruleOn(runner(), row, ruling),
  });
  defineCommand("answerSkip", v.object({ answer: v.picklist(SKIP_ANSWERS) }), {
    run: ({ answer }) => answerQuestion(runner(), answer),
  });
  defineReversal("undo", undo, ({ fall }) => fall);
  defineReversal("halve", halve, () => true);
  defineCommand("allowCollapse", onRow, {
    whySpent: ({ actor, key }) => whyOvertaken(actor, ({ collapse }) => collapse?.key === key && !collapse.allowed),
    run: (row) => allowCollapse(runner(), row),
  });

  defineCommand("takeOffer", v.object({ ...onRow.entries, offer: v.picklist(["death", "extraAction"]) }), {
    owner: ({ actor, offer }) => (offer === "death" ? undefined : actor),
    whySpent: ({ actor, offer }) => whyOvertaken(actor, (record) => isOfferOpen(runner(), record, offer)),
    async run({ offer, ...row }) {
      await takeOffer(runner(), row, offer);
      const actor = demandActor(row.actor);
      const isApplied =
        offer === "death" ? gameSystem().canSetStatus(actor, "dead") : await gameSystem().grantAction(actor);
      if (isApplied) return;
      const title = verbatim(publicName(actor));
      await postNotice({ title, lines: [{ key: `HOSTILE.byHand.${offer}` }], audience: { ownersOf: actor } });
    },
  });
}
