import { TEMPLATES } from "../foundry/chat/render.ts";

export interface Option {
  value: string;
  label: string;
}

/** One control of any form of ours, with its words already in the user's language. `form/field.hbs` draws it. */
export interface FormField {
  kind: "text" | "number" | "tick" | "select";
  name: string;
  label?: string;
  /** A line under the control. */
  hint?: string;
  /** What is typed in a box, or whether a tick is ticked. */
  value?: string | number | boolean;
  placeholder?: string | number;
  options?: (Option & { selected: boolean })[];
  /** The options' values are JSON, so that `readForm` gives back what was chosen with its type. */
  isJson?: boolean;
  disabled?: boolean;
}

type Extras = Pick<FormField, "hint" | "placeholder" | "disabled">;

export function textField(name: string, label: string, value = "", extras?: Extras): FormField {
  return { kind: "text", name, label, value, ...extras };
}

export function numberField(name: string, label: string, value?: number, extras?: Extras): FormField {
  return { kind: "number", name, label, value, ...extras };
}

export function tickField(name: string, label: string, value = false, extras?: Extras): FormField {
  return { kind: "tick", name, label, value, ...extras };
}

export const withChosen = (options: readonly Option[], chosen: string): FormField["options"] =>
  options.map((option) => ({ ...option, selected: option.value === chosen }));

export function selectField(name: string, label: string, options: readonly Option[], chosen = ""): FormField {
  return { kind: "select", name, label, options: withChosen(options, chosen) };
}

/** A list of values of any plain type, `undefined` among them. */
export function choiceField<T>(
  name: string,
  label: string,
  values: readonly T[],
  chosen: T,
  labelOf: (value: T) => string,
): FormField {
  const encode = (value: T): string => JSON.stringify(value ?? null);
  const options = values.map((value) => ({ value: encode(value), label: labelOf(value) }));
  return { ...selectField(name, label, options, encode(chosen)), isJson: true };
}

/** For the `templates` of a window's part that draws fields. */
export const FIELD_TEMPLATES = [`${TEMPLATES}/form/field.hbs`, `${TEMPLATES}/form/control.hbs`];

/** Draws a template that holds fields, outside any window of ours. */
export async function renderFields(template: string, view: object): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  await loadTemplates(FIELD_TEMPLATES);
  return renderTemplate(`${TEMPLATES}/${template}.hbs`, { ...view, id: `hw-${foundry.utils.randomID()}` });
}

/** Shows or hides each field, and its error, in place. Drawing the form again would take the caret from the typist. */
export function markFields(
  form: HTMLElement,
  errors: Record<string, string>,
  shows = (_name: string): boolean => true,
): void {
  for (const group of form.querySelectorAll<HTMLElement>("[data-field]")) {
    const name = group.dataset.field ?? "";
    group.hidden = !shows(name);
    group.querySelector("[name]")?.setAttribute("aria-invalid", String(name in errors));
    group.querySelector(".hw-error")?.replaceChildren(errors[name] ?? "");
  }
}

export function installFields(): void {
  // Foundry finds the focused control again by its id, and a dot would spoil that selector.
  Handlebars.registerHelper("hwId", (formId: string, name: string) => `${formId}-${name.replace(/[^\w-]/g, "-")}`);
}
