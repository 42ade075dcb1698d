import { changedChecks } from "../../foundry/changed-checks.ts";
import { gmIds } from "../../foundry/chat/render.ts";
import { flavored } from "../../foundry/chat/roll-flavor.ts";
import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { notify } from "../../foundry/problems.ts";
import type { ActorStatus } from "../../foundry/creatures/status.ts";
import { companionsOf, survivalCheckFlag, survive, uncountedRoll } from "../../foundry/actions/survival.ts";
import { refusal, t } from "../../foundry/text.ts";
import { SURVIVAL_DC, survivalHelp } from "../../rulebooks/survival.ts";
import { verbatim } from "../../core/message.ts";
import type { RollRequest } from "../../foundry/game-system.ts";
import { gameSystem } from "../../foundry/runtime.ts";
import { tickField } from "../field.ts";
import { ask } from "../forms.ts";
import type { Action, Subject } from "./subject.ts";

type CheckRequest = Pick<RollRequest, "test" | "dc" | "bonus" | "mode">;

/** False if the roll was cancelled. */
async function roll(
  { actor, profile, status }: Subject,
  check: CheckRequest,
  flavor: string,
  flagUpdate = {},
): Promise<boolean> {
  const { token } = status;
  const speaker = ChatMessage.getSpeaker({ actor, token });
  const message = { ...flavored(verbatim(flavor), flagUpdate), speaker, whisper: token?.hidden ? gmIds() : [] };
  return !!(await gameSystem().roll(actor, profile, { ...check, interactive: true, message }));
}

/** Null if it is dismissed. */
async function chooseCompanions(status: ActorStatus, total: number, covers: number): Promise<string[] | null> {
  const companions = companionsOf(status, game.user);
  if (!covers || !companions.length) return [];
  const fields = companions.map(({ actor, name }, index) => tickField(actor.uuid, name, index < covers));
  const intro = t("HOSTILE.creature.survival.choose", { total, count: covers });
  const read = (ticks: Record<string, boolean>): string[] => {
    const chosen = fields.map(({ name }) => name).filter((uuid) => ticks[uuid]);
    if (chosen.length > covers) throw refusal("HOSTILE.creature.survival.tooMany", { covers });
    return chosen;
  };
  return ask("HOSTILE.creature.survival.title", intro, fields, "HOSTILE.creature.survival.cover", read);
}

async function rollSurvival(subject: Subject, inCamp: boolean, flavor: string): Promise<void> {
  if (!game.users.activeGM) throw refusal("HOSTILE.problem.noGm");
  const actor = subject.actor.uuid;
  // A roll that was put off, or cut short by a reload, stands, and is taken up again.
  if (!uncountedRoll(actor, game.user)) {
    const request: CheckRequest = { test: "survival", dc: SURVIVAL_DC, bonus: 0, mode: "normal" };
    const mark = survivalCheckFlag.update({
      id: foundry.utils.randomID(),
      actor,
      inCamp,
      worldTime: game.time.worldTime,
    });
    if (!(await roll(subject, request, flavor, mark))) return;
  }
  const rolled = uncountedRoll(actor, game.user);
  if (!rolled) throw refusal("HOSTILE.creature.survival.noRoll");
  const covers = survivalHelp(rolled.total, rolled.inCamp)?.covers ?? 0;
  const companions = await chooseCompanions(subject.status, rolled.total, covers);
  if (companions) await survive.send({ id: rolled.id, actor, companions });
  else notify("info", t("HOSTILE.creature.survival.kept", { total: rolled.total }));
}

/** The checks that this place changes, and Survival where it can help. */
export function rollActions(subject: Subject): Action[] {
  const { actor, profile, status } = subject;
  const tests = gameSystem().tests(actor, profile);
  const changed = changedChecks(status.assessment.modifiers)
    .filter(({ test }) => tests.includes(test))
    .map(({ label, ...check }) => ({ id: check.test, label, run: () => roll(subject, check, label) }));
  // A guide whom the weather spares can still help the others.
  const suffers = ({ assessment }: ActorStatus): boolean => assessment.hazards.some(({ save }) => save?.survivalHelps);
  const helps =
    !hidesWhatIsComing() &&
    tests.includes("survival") &&
    (suffers(status) || companionsOf(status, game.user).some(suffers));
  const survival = (helps ? ["moving", "camp"] : []).map((id) => {
    const label = t(`HOSTILE.creature.roll.${id}`);
    return { id, label, run: () => rollSurvival(subject, id === "camp", label) };
  });
  return [...changed, ...survival];
}
