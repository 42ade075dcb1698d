import type { SkipQuestion } from "../../app/ports.ts";
import { withRecord } from "../../app/status.ts";
import { openStep } from "../../foundry/chat/answers.ts";
import { BUTTONS_PARTIAL, buttonViews, ROW_PARTIAL, TEMPLATES } from "../../foundry/chat/render.ts";
import { rowView } from "../../foundry/chat/rows.ts";
import { ANSWER_BUTTONS, describeQuestion } from "../../foundry/chat/skip-question.ts";
import { playersOf } from "../../foundry/creatures/creature-port.ts";
import { MODULE_ID } from "../../foundry/module-id.ts";
import { runner } from "../../foundry/runtime.ts";
import { refusal, say } from "../../foundry/text.ts";
import { actorAt } from "../../foundry/uuids.ts";
import type { Hazard } from "../../core/hazard.ts";
import { survivalBonusOf } from "../../rulebooks/survival.ts";
import { rollActions } from "../creature/rolls.ts";
import { type Action, subjectOf } from "../creature/subject.ts";
import { followWorld, oncePerChange } from "../live.ts";
import { HostileWindow } from "../window.ts";

interface Asking {
  /** One for each thing asked, so that a closed window opens again only for something new. */
  keys: string[];
  view: object;
}

const SURVIVAL_ACTIONS = ["moving", "camp"];

/** The Survival checks that would help with this save, if the creature has no such help yet. */
function survivalActions(uuid: string, hazard?: Hazard): Action[] {
  const actor = actorAt(uuid);
  const subject = actor && subjectOf(actor);
  if (!subject || survivalBonusOf(subject.status.creature.afflictions)) return [];
  if (hazard && !hazard.save?.survivalHelps) return [];
  return rollActions(subject).filter(({ id }) => SURVIVAL_ACTIONS.includes(id));
}

/** What waits for this user, read from the records, so that it survives a reload and needs no canvas. */
function asking(openQuestion: () => SkipQuestion | undefined): Asking {
  if (game.user.isGM) {
    const question = openQuestion();
    const keys =
      question?.creatures.flatMap(({ id, hazards }) => [id, ...hazards.map((hazard) => id + hazard.id)]) ?? [];
    return {
      keys,
      view: question ? { question: describeQuestion(question).map(say), buttons: buttonViews(ANSWER_BUTTONS) } : {},
    };
  }
  const rows = withRecord(runner(), ({ waiting }) => waiting).flatMap(({ creature: { id }, record }) => {
    const { actor, step } = openStep({ actor: id, key: record.waiting?.step.key ?? "" }) ?? {};
    const row = actor && step && playersOf(actor).includes(game.user) && runner().journal.find(id, step.key);
    return row && row.entry.state === "waiting" && !row.entry.needsRuling ? { ...row, actor: id } : [];
  });
  const views = rows.map((row) => ({
    ...rowView(row),
    actor: row.actor,
    survival: survivalActions(row.actor, row.entry.hazard),
  }));
  return { keys: rows.map(({ entry }) => entry.key), view: { rows: views } };
}

class PromptWindow extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: `${MODULE_ID}-prompt`,
    classes: ["hw-prompt"],
    window: { title: "HOSTILE.title", icon: "fa-solid fa-dice-d20" },
    position: { width: 360 },
  };

  static override PARTS = {
    body: { template: `${TEMPLATES}/cards/prompt.hbs`, templates: [BUTTONS_PARTIAL, ROW_PARTIAL] },
  };

  readonly #asking: () => Asking;

  constructor(whatWaits: () => Asking) {
    // The GM's window opens in the middle of the screen, clear of the strip that has the same buttons.
    super(game.user.isGM ? {} : { position: { top: 110 } });
    this.#asking = whatWaits;
  }

  protected view(): object {
    return this.#asking().view;
  }

  protected override onPress({ value, dataset }: HTMLButtonElement): unknown {
    const action = survivalActions(value).find(({ id }) => id === dataset.hwAction);
    if (!action) throw refusal("HOSTILE.problem.outOfDate");
    return action.run();
  }
}

export function installPrompts(openQuestion: () => SkipQuestion | undefined): void {
  const whatWaits = oncePerChange(() => asking(openQuestion));
  let prompt: PromptWindow | undefined;
  let asked: string[] = [];
  let settled: Promise<unknown> = Promise.resolve();
  const openOrClose = async (): Promise<void> => {
    const before = asked;
    asked = whatWaits().keys;
    if (asked.some((key) => !before.includes(key)))
      await (prompt ??= new PromptWindow(whatWaits)).render({ force: true });
    else if (!asked.length && before.length) await prompt?.close({ animate: false });
  };
  // One at a time, or a window that is still closing would swallow the next prompt.
  followWorld(() => (settled = settled.then(openOrClose, openOrClose)));
}
