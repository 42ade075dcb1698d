import { chamberFlag, chambersBeside, dialOf, reachOf } from "./chamber.ts";
import { sphereOf, strongestSphere } from "./sphere.ts";
import { adapt, setTrainingField, setTransformationField, trainingFlag } from "./training.ts";
import { settleSphere } from "./upkeep.ts";
import { t } from "../foundry/text.ts";
import type { Power } from "../core/creature.ts";
import {
  adaptationRewards,
  adaptedTo,
  ADJUSTMENT_NEEDS,
  adjustmentCost,
  baseTierOf,
  downtimeTraining,
  gravityBonus,
  nextAdaptation,
} from "../rulebooks/degrees/index.ts";
import { ATTRIBUTES, DEGREES } from "../core/vocabulary.ts";
import type { CreatureAdditions } from "../ui/additions.ts";
import { checkTyped, editProfile } from "../ui/creature/edit-profile.ts";
import { overridable } from "../ui/creature/profile-view.ts";
import type { Action, Subject } from "../ui/creature/subject.ts";
import { choiceField, type FormField, numberField, tickField } from "../ui/field.ts";
import { askAdjustment, askDial } from "./dialogs.ts";

const label = (name: string, data = {}): string => t(`HOSTILE.degrees.field.${name}`, data);

/** The reach of the best chamber on its scene, whether or not that is switched on. */
const chamberAtHand = ({ status }: Subject): number =>
  Math.max(0, ...(status.scene?.regions.contents ?? []).map((region) => reachOf(chamberFlag.read(region))));

const usesDegrees = (subject: Subject): boolean =>
  subject.rules === "degrees" || !!subject.profile.power || chamberAtHand(subject) > 0;

const canAdjust = ({ actor }: Subject): boolean => strongestSphere(actor) > 0;

function degreeLines(subject: Subject): string[] {
  const { power = {} } = subject.creature;
  const degree = adaptedTo(power);
  const downtime = downtimeTraining(power, Math.max(subject.status.environment.gravity ?? 0, chamberAtHand(subject)));
  return [
    t(degree ? "HOSTILE.degrees.adapted" : "HOSTILE.degrees.unadapted", {
      degree,
      ...adaptationRewards({ ...power, adaptation: degree as Power["adaptation"] }),
    }),
    t(`HOSTILE.degrees.downtime.${downtime ?? "none"}`),
    ...(canAdjust(subject) ? [t("HOSTILE.degrees.adjustment.passive", { bonus: baseTierOf(power) })] : []),
  ];
}

/** A point that was raised by hand stays so, or it would count twice. */
function pointField(degree: number, power: Power, byHand?: string): FormField {
  const word = (id?: string): string => {
    if (id === "byHand") return label(id, { attribute: t(`HOSTILE.attribute.${byHand}`) });
    return id ? t(`HOSTILE.attribute.${id}`) : label("unspent");
  };
  const choices = [byHand && "byHand", ...ATTRIBUTES];
  const chosen = power.points?.[degree] ?? choices[0];
  return choiceField(
    `training.points.${degree}`,
    label("point", { degree }),
    [...new Set([undefined, ...choices])],
    chosen,
    word,
  );
}

function trainingFields(subject: Subject): FormField[] {
  const { power = {} } = subject.creature;
  const { points, adjustment = false } = trainingFlag.read(subject.actor) ?? {};
  const highest = adaptedTo(power);
  const talent = (name: string, checked: boolean): FormField =>
    tickField(`training.${name}`, label(name), checked, { hint: label(`${name}Needs`) });
  return [
    ...DEGREES.filter((degree) => degree <= highest).map((degree) => pointField(degree, power, points?.[degree])),
    talent("naturalGravity", !!power.naturalGravity),
    ...(highest >= ADJUSTMENT_NEEDS ? [talent("adjustment", adjustment)] : []),
  ];
}

function bonusLine({ creature }: Subject): string {
  return t("HOSTILE.degrees.bonus", { total: gravityBonus(creature.power).total });
}

/** Every input of the Gravity Bonus can be typed, since the sheets of these systems change often. */
function powerFields(subject: Subject): FormField[] {
  const { power: typed = {} } = subject.profile;
  const { power: read = {} } = subject.sheet.creature;
  const form = typed.transformations?.[0];
  const grade = (weights?: number): string => label(`grade${weights ?? 0}`);
  return [
    ...(["level", "tier", "force", "magic"] as const).map((name) =>
      numberField(`power.${name}`, label(name), typed[name], { placeholder: read[name] }),
    ),
    ...(["requirement", "surpass", "scaling"] as const).slice(0, form ? 3 : 1).map((name) =>
      numberField(`transformation.${name}`, label(name), form?.[name], {
        placeholder: form ? undefined : read.transformations?.[0]?.requirement,
      }),
    ),
    ...(["fullPower", "exceed"] as const).map((name) =>
      overridable(`power.${name}`, label(name), !!read[name], typed[name]),
    ),
    choiceField("power.weights", label("weights"), [undefined, 0, 1, 2, 3], typed.weights, (weights) =>
      weights === undefined ? label("sheet", { value: grade(read.weights) }) : grade(weights),
    ),
  ];
}

async function editPower(actor: Actor, path: string, value: unknown): Promise<void> {
  const [group, name = ""] = path.split(".");
  if (group === "power") return editProfile(actor, path, value);
  checkTyped(value);
  await setTransformationField(actor, name, value);
}

function degreeActions(subject: Subject): Action[] {
  const actor = subject.actor.uuid;
  const token = subject.status.token;
  const { power = {} } = subject.creature;
  const held = sphereOf(actor);
  const actions: Action[] = [];
  const offer = (id: string, key: string, data: Record<string, number>, run: () => unknown): void =>
    void actions.push({ id, label: t(key, data), run });

  if (token && chambersBeside(token).length) offer("dial", "HOSTILE.degrees.chamber.title", {}, () => askDial(token));
  if (held) {
    const settle = (pay: boolean) => () => settleSphere.send({ actor, region: held.region.uuid, pay });
    const cost = adjustmentCost(held.sphere.magnitude, power);
    const canPay = held.sphere.due !== undefined && strongestSphere(subject.actor) >= dialOf(held.region);
    if (canPay) offer("pay", "HOSTILE.degrees.adjustment.pay", { cost }, settle(true));
    offer("end", "HOSTILE.degrees.adjustment.end", {}, settle(false));
  } else if (token && canAdjust(subject)) {
    offer("adjust", "HOSTILE.degrees.adjustment.title", {}, () => askAdjustment(token, power));
  }
  for (const granted of game.user.isGM ? [true, false] : []) {
    const degree = granted ? nextAdaptation(power) : power.adaptation;
    const key = granted ? "HOSTILE.degrees.grant" : "HOSTILE.degrees.revoke";
    if (degree)
      offer(`${granted ? "grant" : "revoke"}-${degree}`, key, { degree }, () => adapt.send({ actor, degree, granted }));
  }
  return actions;
}

export function addToWindow({ sections, actions }: CreatureAdditions, subject: Subject): void {
  if (!usesDegrees(subject)) return;
  actions.push(...degreeActions(subject));
  sections.push(
    {
      id: "training",
      title: t("HOSTILE.creature.section.training"),
      lines: degreeLines(subject),
      fields: trainingFields(subject),
      edit: setTrainingField,
    },
    {
      id: "power",
      title: t("HOSTILE.creature.section.power"),
      lines: [bonusLine(subject)],
      fields: powerFields(subject),
      edit: editPower,
    },
  );
}
