import { asSeconds, InputError, type Message } from "../../core/message.ts";
import { readDuration, writeDuration } from "../../core/typed-input.ts";
import { splitDice } from "../../core/values.ts";
import { sayValue, t } from "../../foundry/text.ts";
import { type FormField, type Option, withChosen } from "../field.ts";
import { isTemporary } from "./ids.ts";
import type { Slot } from "./slot.ts";
import { type TextFormat, Typed } from "./typed.ts";

export type { Option };

/** A field or a button in a row. Its label is for a screen reader, unless it is a button or a tick, or `showsLabel`. */
export interface Control extends Omit<FormField, "kind"> {
  kind: FormField["kind"] | "button" | "remove";
  /** The path of the value that it holds, or a path and then `:` and what it does there. */
  name: string;
  showsLabel?: boolean;
  /** A word that joins it to the control before. */
  before?: string;
  /** It was typed in, chosen, ticked or pressed. Gives the name of a control to focus, if the focus must move. */
  act(value: string): unknown;
}

/** A line of controls, or a group of lines. A fault at or under `path` that no control owns is shown here. */
export interface FormRow {
  label?: string;
  hint?: string;
  path?: string;
  controls?: Control[];
  isGrid?: boolean;
  rows?: FormRow[];
  /** How a group is drawn. A fold starts open only if it holds something. */
  look?: "section" | "card" | "fold";
  open?: boolean;
}

export const words = (key: string, data?: Message["data"]): string => t(`HOSTILE.bookForm.${key}`, data);

function titled(key: string): Pick<FormRow, "label" | "hint"> {
  const hasHint = game.i18n.has(`HOSTILE.bookForm.hint.${key}`);
  return { label: words(`label.${key}`), hint: hasHint ? words(`hint.${key}`) : undefined };
}

export const row = (key: string, ...controls: Control[]): FormRow => ({ ...titled(key), controls });

export const section = (key: string, rows: FormRow[], path?: string): FormRow => ({
  ...titled(key),
  look: "section",
  rows,
  path,
});

export const fold = (key: string, open: boolean, rows: FormRow[], path?: string): FormRow => ({
  ...section(key, rows, path),
  look: "fold",
  open,
});

export const labelled = (key: string, control: Control): Control => ({ ...control, label: words(`label.${key}`) });

export const options = (values: readonly string[], name: (value: string) => string): Option[] =>
  values.map((value) => {
    const label = name(value);
    return { value, label: label.charAt(0).toLocaleUpperCase() + label.slice(1) };
  });

export const wordedOptions = (key: string, values: readonly string[]): Option[] =>
  values.map((value) => ({ value, label: words(`${key}.${value}`) }));

export const noneOr = (key: string, others: Option[]): Option[] => [{ value: "", label: words(key) }, ...others];

export interface TextBox extends TextFormat {
  write?: (value: unknown) => string;
  placeholder?: string;
}

export function textOf({ value }: Slot, write: TextBox["write"] = String): string {
  if (value instanceof Typed) return value.text;
  return value === undefined ? "" : write(value);
}

export function text(slot: Slot, box: TextBox = {}): Control {
  const [before, value] = [slot.value, textOf(slot, box.write)];
  return {
    kind: "text",
    name: slot.path,
    value,
    placeholder: box.placeholder,
    // What is shown may be rounded, so text that is put back as it was puts the value back.
    act: (typed) => slot.set(typed === value ? before : new Typed(typed, box)),
  };
}

/** "10 minutes", where this language's words read back as the same time. */
function writeTime(seconds: unknown): string {
  const said = sayValue(asSeconds(Number(seconds)));
  try {
    if (readDuration(said) === seconds) return said;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return writeDuration(Number(seconds));
}

/** A time needs its unit here, though a file may give seconds: "10" could mean minutes. */
export const TIME: TextBox = { read: readDuration, write: writeTime };

export const ROLLED_TIME: TextBox = {
  read: (typed) => (splitDice(typed) ? typed : readDuration(typed)),
  write: (time) => (typeof time === "string" ? time : writeTime(time)),
};

/** A value that is not on offer, such as a game system's own type of damage, is shown and kept. */
export function choose(name: string, chosen: string, offered: Option[], act: Control["act"]): Control {
  const isOffered = offered.some(({ value }) => value === chosen);
  const all = isOffered
    ? offered
    : [{ value: chosen, label: (!isTemporary(chosen) && chosen) || words("choose") }, ...offered];
  return { kind: "select", name, options: withChosen(all, chosen), act };
}

export const select = (slot: Slot, offered: Option[]): Control =>
  choose(slot.path, textOf(slot), offered, (value) => slot.set(value || undefined));

export const tick = (slot: Slot, key: string): Control => ({
  kind: "tick",
  name: slot.path,
  label: words(`label.${key}`),
  value: slot.value === true,
  act: (value) => slot.set(value === "true" || undefined),
});

export const tickRow = (slot: Slot, key: string): FormRow => ({ hint: titled(key).hint, controls: [tick(slot, key)] });

export const button = (slot: Slot, key: string, act: () => unknown): Control => ({
  kind: "button",
  name: `${slot.path}:${key}`,
  label: words(`button.${key}`),
  act,
});

/** `next` takes the focus, since this button goes with its row. */
export const remove = (slot: Slot, next: string): Control => ({
  kind: "remove",
  name: `${slot.path}:remove`,
  label: words("button.remove"),
  act() {
    slot.set(undefined);
    return next;
  },
});

/** One value, or several of which any will do. */
export function anyOf(slot: Slot, offered: Option[], label: string, joiner = "or"): Control[] {
  const entries = slot.entries();
  const unused = offered.find(({ value }) => !entries.some((entry) => String(entry.value) === value));
  const choices = entries.map((entry) =>
    entries.length > 1
      ? choose(entry.path, textOf(entry), noneOr("dropChoice", offered), (value) => {
          entry.set(value || undefined);
          return value ? undefined : slot.at(0).path;
        })
      : select(entry, offered),
  );
  const more = unused ? [button(slot, joiner, () => slot.append(unused.value).path)] : [];
  return [
    ...choices.map((control, index) => ({
      ...control,
      label,
      ...(index > 0 && { before: words(`button.${joiner}`) }),
    })),
    ...more,
  ];
}
