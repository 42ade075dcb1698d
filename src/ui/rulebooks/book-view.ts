import { say } from "../../foundry/text.ts";
import { titleOf } from "./book-actions.ts";
import { type Control, type FormRow, textOf, words } from "./controls.ts";
import { type BookDraft, PARTS } from "./draft.ts";
import { isTemporary } from "./ids.ts";
import { findBook } from "./library.ts";
import type { Faults } from "./typed.ts";

/** A path as a control's name and id. A choice can be any text, and a bare `id` would hide the form's own. */
export const controlName = (path: string): string =>
  `at-${path.replace(/[^A-Za-z\d]/g, (sign) => (sign === "." ? "-" : `_${sign.charCodeAt(0)}_`))}`;

export const controlsIn = (rows: FormRow[]): Control[] =>
  rows.flatMap(({ controls = [], rows: inner = [] }) => [...controls, ...controlsIn(inner)]);

/** Rows as the template takes them. `prefix` makes their ids unique on the screen. */
export function rowViews(rows: FormRow[], prefix: string, windowId: string): object[] {
  return rows.map((row, index) => {
    const id = `${prefix}-${index}`;
    const controls = row.controls?.map((control) => {
      const name = controlName(control.name);
      return { ...control, name, id: `${windowId}-${name}`, path: control.name, rowId: id };
    });
    const first = controls?.find(({ label }) => !label);
    // A fold is known by its title, so that it stays open when a row comes or goes above it.
    const foldId = `${prefix}-${controlName(row.label ?? "")}`;
    return { ...row, id, foldId, controls, labelFor: first?.id, rows: row.rows && rowViews(row.rows, id, windowId) };
  });
}

export function outlineOf(draft: BookDraft, faults: Faults): object {
  const faulty = [...faults.keys()].map((path) => draft.pageAt(path)?.slot.path);
  const shown = draft.page?.slot.path;
  return {
    book: { name: textOf(draft.root.at("name")), isShown: !shown, hasFault: faulty.includes(undefined) },
    parts: PARTS.map((part) => ({
      part,
      title: words(`part.${part}`),
      add: words(`add.${part}`),
      pages: draft.pages(part).map((page, index) => ({
        index,
        id: page.id,
        title: titleOf(page),
        isShown: page.slot.path === shown,
        hasFault: faulty.includes(page.slot.path),
      })),
    })),
  };
}

/** What stands under a page's rows. */
export function pageEndOf({ page, base }: BookDraft): object | undefined {
  if (!page) return undefined;
  const id = page.part === "fields" ? `features.${base.id}.${page.id}` : `${base.id}.${page.id}`;
  const hasId = !isTemporary(page.id) && !isTemporary(base.id);
  return {
    canDuplicate: page.part === "hazards" || page.part === "effects",
    remove: words(`remove.${page.part}`),
    id: hasId && words("hint.savedId", { id }),
  };
}

export function statusOf(draft: BookDraft, faults: Faults): { text: string; isBad?: boolean } {
  for (const [path, cause] of faults) {
    const page = draft.pageAt(path);
    return {
      isBad: true,
      text: path ? words("status.fault", { page: page ? titleOf(page) : words("about") }) : say(cause),
    };
  }
  if (draft.clashed) return { isBad: true, text: words("status.clashed") };
  if (!draft.isStored) return { text: words("status.new") };
  const listed = findBook(draft.base.id);
  if (!listed) return { isBad: true, text: words("status.deleted") };
  return { text: words(draft.isEdited() ? "status.edited" : listed.enabled ? "status.saved" : "status.off") };
}

/** Writes each fault under the control, or else the row, whose path is nearest to it. */
export function markFaults(form: Element, faults: Faults): void {
  for (const slot of form.querySelectorAll(".hw-error")) slot.replaceChildren();
  for (const control of form.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
  const anchors = [...form.querySelectorAll<HTMLElement>("[data-path]")];
  for (const [path, cause] of faults) {
    const anchor = anchors
      .filter(({ dataset }) => `${path}.`.startsWith(`${dataset.path}.`))
      .sort((a, b) => (a.dataset.path?.length ?? 0) - (b.dataset.path?.length ?? 0))
      .at(-1);
    if (anchor?.matches("input, select")) anchor.setAttribute("aria-invalid", "true");
    const error = anchor?.closest(".hw-row, .hw-group")?.querySelector(":scope > .hw-error");
    error?.append(`${say(cause)} `);
    anchor?.closest("details")?.setAttribute("open", "");
  }
}
