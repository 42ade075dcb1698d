import { MODULE_ID } from "../foundry/module-id.ts";
import { t } from "../foundry/text.ts";
import type { Message } from "../core/message.ts";
import { type FormField, renderFields } from "./field.ts";
import { attempt } from "./press.ts";

const { DialogV2 } = foundry.applications.api;

/**
 * The one way to read a form: its values by name, typed by Foundry from each control's `type` and `data-dtype`. A blank
 * number or a JSON null is undefined, and a number that the browser could not read is NaN.
 */
export function readForm(form: HTMLFormElement): Record<string, unknown> {
  const { object } = new foundry.applications.ux.FormDataExtended(form);
  const values = Object.fromEntries(Object.entries(object).map(([name, value]) => [name, value ?? undefined]));
  for (const { name, validity } of form.querySelectorAll("input")) if (validity.badInput) values[name] = NaN;
  return values;
}

function copyEntries(from: HTMLFormElement, to: HTMLElement): void {
  const entries = from.querySelectorAll<HTMLInputElement>("input, select");
  to.querySelectorAll<HTMLInputElement>("input, select").forEach((control, index) => {
    const { value = "", checked } = entries[index] ?? {};
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = !!checked;
    else control.value = value;
  });
}

/** Makes something of a form's values. Throw to refuse them. */
export type FormReader<Values, Result> = (values: Values) => Result;

/**
 * Shows a form in a small window, and again, as it was filled in, for as long as `read` refuses it. Resolves to what
 * `read` makes of it, or null if it is dismissed. `title` and `label` are keys.
 */
export async function askForm<Values, Result>(
  { title, content, label, width = 420 }: { title: string; content: string; label: string; width?: number },
  read: FormReader<Values, Result>,
): Promise<Result | null> {
  let filled: HTMLFormElement | null = null;
  let result: Result | null = null;
  function callback(_event: Event, { form }: HTMLButtonElement): object | null {
    filled = form;
    return form && readForm(form);
  }
  for (;;) {
    const values = await DialogV2.wait({
      classes: [MODULE_ID, "hw-ask"],
      window: { title },
      position: { width },
      content,
      buttons: [{ action: "ok", label, default: true, callback }],
      render: (_event, { element }) => void (filled && copyEntries(filled, element)),
      rejectClose: false,
    });
    if (!values || (await attempt(() => (result = read(values as Values))))) return result;
  }
}

/** Asks for these fields in a small window. Resolves to the answers by name, or what `read` makes of them. */
export async function ask<Answers, Result = Answers>(
  title: string,
  intro: string,
  fields: FormField[],
  label: string,
  read: FormReader<Answers, Result> = (answers) => answers as unknown as Result,
): Promise<Result | null> {
  return askForm({ title, label, content: await renderFields("form/question", { intro, fields }) }, read);
}

/** `title` and each answer's label are keys. Enter gives the first answer. Undefined if the question is dismissed. */
export async function askWhich<Answer extends string>(
  title: string,
  lines: string[],
  answers: Record<Answer, string>,
): Promise<Answer | undefined> {
  const answer = await DialogV2.wait({
    classes: [MODULE_ID],
    window: { title },
    position: { width: 440 },
    content: lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join(""),
    modal: true,
    buttons: Object.entries<string>(answers).map(([action, label], index) => ({ action, label, default: !index })),
  });
  return Object.keys(answers).find((each): each is Answer => each === answer);
}

/** Asks about unsaved changes to `name`. False if the question is dismissed, or they cannot be saved. */
export async function saveOrDiscard(name: string, save: () => Promise<unknown>): Promise<boolean> {
  const answers = { save: "HOSTILE.console.editor.save", discard: "HOSTILE.console.editor.discard" };
  const choice = await askWhich(
    "HOSTILE.console.editor.title",
    [t("HOSTILE.console.editor.unsaved", { name })],
    answers,
  );
  return choice === "save" ? attempt(save) : !!choice;
}

/** Asks a question of yes or no. `title` and `question` are keys. */
export async function confirm(title: string, question: string, data?: Message["data"]): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(t(question, data))}</p>`;
  return !!(await DialogV2.confirm({ classes: [MODULE_ID], window: { title }, content }));
}
