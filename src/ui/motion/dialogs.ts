import { setting } from "../../foundry/storage/settings.ts";
import { refusal, say, t } from "../../foundry/text.ts";
import { headingOf } from "../../engine/motion/judge.ts";
import { withLength } from "../../engine/motion/positions.ts";
import type { MapScene } from "../../engine/motion/token.ts";
import { asFeet, type Message } from "../../core/message.ts";
import { FASTEST_FEET, type Momentum } from "../../core/momentum.ts";
import { feetToMetres, metresToFeet, tidy } from "../../core/units.ts";
import { type FormField, numberField, renderFields } from "../field.ts";
import { askForm, type FormReader } from "../forms.ts";

type Fields = Record<string, number>;

/** Clockwise from the top of the map. */
const HEADINGS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

const unitName = (): string => t(`HOSTILE.unit.name.${setting("lengthUnit")}`);

/** Fields for lengths that are given in feet and shown in the world's unit. */
export function lengthFields(lengths: Fields): FormField[] {
  return Object.entries(lengths).map(([name, feet]) =>
    numberField(
      name,
      t(`HOSTILE.motion.field.${name}`, { unit: unitName() }),
      tidy(setting("lengthUnit") === "m" ? feetToMetres(feet) : feet),
    ),
  );
}

/** A typed length, in feet. A blank is 0. */
export function readLength(name: string, typed = 0): number {
  const feet = setting("lengthUnit") === "m" ? metresToFeet(typed) : typed;
  const least = name === "rise" ? -FASTEST_FEET : 0;
  if (feet >= least && feet <= FASTEST_FEET) return feet;
  const field = t(`HOSTILE.motion.field.${name}`, { unit: unitName() });
  throw refusal("HOSTILE.motion.refused.badLength", { field, least: asFeet(least), most: asFeet(FASTEST_FEET) });
}

/** Null if the window is closed. */
export async function ask<Values, Result>(
  form: "push" | "momentum" | "fall" | "breach",
  view: object,
  read: FormReader<Values, Result>,
): Promise<Result | null> {
  const content = await renderFields("motion/form", {
    hint: `HOSTILE.motion.form.${form}.hint`,
    ...view,
  });
  const title = `HOSTILE.motion.form.${form}.title`;
  return askForm({ title, content, label: title, width: 340 }, read);
}

export function askMomentum(
  form: "push" | "momentum",
  scene: MapScene,
  note?: Message,
  now?: Momentum | null,
): Promise<Momentum | null> {
  const view = {
    note: note && say(note),
    headings: HEADINGS.map((_, index) => ({
      label: `HOSTILE.motion.heading.${index}`,
      turn: index * 45,
      isChosen: index === (now?.x || now?.y ? headingOf(now) : 0),
    })),
    fields: lengthFields({ speed: now ? scene.measure({ ...now, z: 0 }) : 15, rise: now?.z ?? 0 }),
  };
  return ask(form, view, ({ heading = 0, speed, rise }: Partial<Fields>) => {
    const [x, y] = HEADINGS[heading] ?? HEADINGS[0];
    return { ...withLength(scene, { x, y, z: 0 }, readLength("speed", speed)), z: readLength("rise", rise) };
  });
}

export function askDepth(depth: number): Promise<number | null> {
  return ask("fall", { fields: lengthFields({ depth }) }, (typed: Partial<Fields>) => readLength("depth", typed.depth));
}
