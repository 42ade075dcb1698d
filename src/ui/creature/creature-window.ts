import { BUTTONS_PARTIAL, TEMPLATES } from "../../foundry/chat/render.ts";
import { reasonOf, refusal, t } from "../../foundry/text.ts";
import { actorAt } from "../../foundry/uuids.ts";
import { additionsFor } from "../additions.ts";
import { FIELD_TEMPLATES } from "../field.ts";
import { HostileWindow } from "../window.ts";
import { editProfile } from "./edit-profile.ts";
import { situationFields, traitFields, typedFields } from "./profile-view.ts";
import { rollActions } from "./rolls.ts";
import { statusView } from "./status-view.ts";
import { type Action, type Subject, subjectOf } from "./subject.ts";
import { itemWith, refill } from "../../foundry/storage/supplies.ts";

const PART_IDS = ["status", "actions", "profile"] as const;

function refillActions({ status: { actor, supplies } }: Subject): Action[] {
  return supplies.flatMap(({ id, name, secondsLeft, lastsSeconds }) => {
    const item = secondsLeft < lastsSeconds && itemWith(actor, id);
    return item
      ? { id: `refill-${item.id}`, label: t("HOSTILE.supply.refill", { name }), run: () => refill(item) }
      : [];
  });
}

const actionsOf = (subject: Subject): Action[] => [
  ...refillActions(subject),
  ...rollActions(subject),
  ...additionsFor(subject).actions,
];

function viewsOf(actor: Actor): object {
  try {
    const subject = subjectOf(actor);
    const sections = [
      { id: "situation", fields: situationFields(subject) },
      { id: "traits", fields: traitFields(subject) },
      { id: "typed", fields: typedFields(subject) },
    ].map((section) => ({ ...section, title: t(`HOSTILE.creature.section.${section.id}`) }));
    return {
      status: statusView(subject.status),
      actions: actionsOf(subject),
      profile: [...additionsFor(subject).sections, ...sections].filter(({ fields }) => fields.length),
    };
  } catch (error) {
    return { status: { notes: [reasonOf(error)] } };
  }
}

/** What a place is doing to one creature, and what its owners have to say about it. */
export class HostileCreatureWindow extends HostileWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["hw-creature"],
    window: { icon: "fa-solid fa-person-rays", resizable: true },
    position: { width: 460 },
  };

  static override PARTS = Object.fromEntries(
    PART_IDS.map((id) => [
      id,
      { template: `${TEMPLATES}/creature/${id}.hbs`, templates: [...FIELD_TEMPLATES, BUTTONS_PARTIAL] },
    ]),
  );

  readonly actor: Actor;
  override readonly subject: string;

  constructor(actor: Actor) {
    super();
    this.actor = actor;
    this.subject = actor.uuid;
  }

  override get title(): string {
    return t("HOSTILE.creature.title", { name: this.actor.token?.name ?? this.actor.name });
  }

  override refresh(): Promise<unknown> {
    return actorAt(this.actor.uuid) && this.actor.isOwner ? super.refresh() : this.close();
  }

  protected view(): object {
    return viewsOf(this.actor);
  }

  protected override onPress({ dataset }: HTMLButtonElement): unknown {
    const action = actionsOf(subjectOf(this.actor)).find(({ id }) => id === dataset.hwAction);
    if (!action) throw refusal("HOSTILE.problem.outOfDate");
    return action.run();
  }

  protected override onChange(name: string, value: unknown): Promise<void> {
    const { sections } = additionsFor(subjectOf(this.actor));
    const section = sections.find(({ fields }) => fields.some((field) => field.name === name));
    return (section?.edit ?? editProfile)(this.actor, name, value);
  }
}
