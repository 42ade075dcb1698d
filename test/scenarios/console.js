// The GM's windows, worked as a person would.
import { words } from "./world.js";

/** `selector` finds the window on the GM's client. */
export function windowOf(world, selector) {
  const find = (inner) => world.gm.document.querySelector(`${selector} ${inner}`);
  const all = (inner) => [...world.gm.document.querySelectorAll(`${selector} ${inner}`)];
  const fire = (element, type) =>
    world.does(element.dispatchEvent(new element.ownerDocument.defaultView.Event(type, { bubbles: true })));
  return {
    find,
    all,
    isOpen: () => !!world.gm.document.querySelector(selector),
    text: (inner) => words(find(inner)),
    press: (inner) => world.does(find(inner).click()),
    submit: () => fire(world.gm.document.querySelector(selector), "submit"),
    async fill(values) {
      for (const [name, value] of Object.entries(values)) {
        const input = find(`[name=${name}]`);
        input[typeof value === "boolean" ? "checked" : "value"] = value;
        await fire(input, "input");
      }
    },
    async upload(text) {
      const input = find("[name=file]");
      const file = { size: Buffer.byteLength(text), text: async () => text };
      Object.defineProperty(input, "files", { value: [file], configurable: true });
      await fire(input, "input");
    },
  };
}

export async function openEditor(world, place = world.scene) {
  await world.does(world.gm.api.open.editor(place));
  const editor = windowOf(world, ".hw-editor");
  return {
    ...editor,
    shown: () => editor.all("[data-field]:not([hidden])").map(({ dataset }) => dataset.field),
    add: (id) => addFromLibrary(world, id),
  };
}

/** Presses the open editor's Add, and then that of an entry in the library. */
export async function addFromLibrary(world, id) {
  await windowOf(world, ".hw-editor").press("[name=addHazard]");
  await windowOf(world, ".hw-hazards").press(`[data-entry="${id}"] [data-do=form]`);
}

export const ownPresets = (world) =>
  [...world.gm.api.getLibrary()].filter(({ source }) => source === "Your presets").map(({ name }) => name);

/** Presses Delete beside a preset in the library. The question is left open. */
export async function deletePreset(world, name) {
  await world.does(world.gm.api.open.library());
  const groups = windowOf(world, ".hw-hazards").all("[role=group]");
  await world.does(
    groups
      .find((group) => group.getAttribute("aria-label") === name)
      .querySelector("[data-do=delete]")
      .click(),
  );
}

export async function openMonitor(world) {
  await world.does(world.gm.api.open.monitor());
  return windowOf(world, ".hw-monitor");
}
