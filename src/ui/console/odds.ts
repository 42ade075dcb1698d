import { oddsOver } from "../../engine/forecast/forecast.ts";
import { idOf } from "../../foundry/creatures/identity.ts";
import { creaturesInPlay } from "../../foundry/creatures/status.ts";
import { runner } from "../../foundry/runtime.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { say, t } from "../../foundry/text.ts";
import { asSeconds } from "../../core/message.ts";

/** A chance that is small, or all but certain, must not read as none or as certain. */
export function sayChance(chance: number): string {
  const percent = Math.round(chance * 100);
  if (!percent && chance > 0) return t("HOSTILE.console.time.slight");
  return t("HOSTILE.console.time.percent", { percent: chance < 0.999 ? Math.min(percent, 99) : percent });
}

/** What this much time would do to each of the party, from where they are and how their clocks stand. */
export function partyOdds(seconds: number, shelteredSeconds: number): object {
  if (setting("paused")) return { notes: [t("HOSTILE.heldUp.paused")] };
  const { snapshots, tracker } = runner();
  const notes: string[] = [];
  const party = creaturesInPlay().filter(({ isParty }) => isParty);
  let standing = 0;
  const rows = party.flatMap(({ actor, name, dead, waiting }) => {
    const creature = !dead && snapshots.find(idOf(actor));
    if (!creature) return [];
    const { update } = tracker.catchUp(snapshots.take(creature));
    standing += Number((update.vitals.hp ?? 1) > 0);
    const odds = oddsOver(update, seconds - shelteredSeconds, shelteredSeconds);
    if (waiting) notes.push(t("HOSTILE.console.time.waiting", { name }));
    if (odds.cutAt) notes.push(t("HOSTILE.console.time.cut", { name, time: asSeconds(odds.cutAt) }));
    for (const what of new Set(odds.leftOut.map(say)))
      notes.push(t("HOSTILE.console.forecast.leftOut", { name, what }));
    return odds.exhausted || odds.down
      ? { name, exhausted: sayChance(odds.exhausted), down: sayChance(odds.down) }
      : [];
  });
  if (party.length && !standing) return { notes: [t("HOSTILE.console.forecast.allDown")] };
  return { rows, notes, isSafe: !rows.length };
}
