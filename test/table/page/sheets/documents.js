// Plain sheets, under the class names whose hooks modules listen for.
import { ActorSheetV2, DocumentSheetV2 } from "../../client/applications/document-sheet.js";
import { button, changesTo, element, formGroup, iconButton } from "../elements.js";
import { PlainWindow, saveFooter } from "./plain-window.js";

const nameField = ({ name }) =>
  formGroup("Name", element("input", { type: "text", name: "name", value: name, required: true }));
const group = (title, ...rows) => element("fieldset", {}, element("legend", {}, title), ...rows);
const signed = (amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);
const isEffectItem = ({ type }) => type === "effect" || type === "condition";
const noneOr = (rows) => (rows.length ? rows : element("p", { class: "hint" }, "None"));

class ActorSheet extends PlainWindow(ActorSheetV2) {
  static DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-user" }, form: { submitOnChange: true } };

  content() {
    const { system, items, effects } = this.actor;
    const { hp, exhaustion, movement } = system.attributes ?? {};
    const speed = movement?.walk ?? system.movement?.speeds.land.value;
    const saves = Object.values(this.actor.saves ?? {}).map(({ label, mod }) => `${label} ${signed(mod)}`);
    const gear = items.filter((item) => !isEffectItem(item));
    const number = (label, path, value) =>
      value !== undefined &&
      formGroup(label, element("input", { type: "number", name: `system.attributes.${path}`, value }));
    const scores = Object.entries(system.abilities ?? {}).map(([id, score]) =>
      element("div", {}, id, element("b", {}, score.value ?? signed(score.mod))),
    );
    const effectRow = (effect) =>
      element(
        "div",
        { class: "cluster" },
        effect.name,
        iconButton("trash", `Remove ${effect.name}`, () => effect.delete(), { class: "icon push" }),
      );
    return [
      element("div", { class: "scores" }, scores),
      number(`Hit points, of ${hp?.max}`, "hp.value", hp?.value),
      number("Exhaustion", "exhaustion", exhaustion),
      speed !== undefined && formGroup("Speed", element("output", {}, `${speed} ft`)),
      saves.length > 0 && formGroup("Saves", element("output", {}, saves.join(", "))),
      group("Effects", noneOr([...effects, ...items.filter(isEffectItem)].map(effectRow))),
      group("Items", noneOr(gear.map((item) => button(item.name, () => item.sheet.render({ force: true }))))),
    ];
  }
}

/** Not an ItemSheetV2, since dnd5e's is not (applications/item/item-sheet.mjs). */
class ItemSheet extends PlainWindow(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-suitcase" }, form: { submitOnChange: true } };

  content() {
    const { equipped } = this.document.system;
    // Pathfinder 2e says how an item is carried.
    const option = (value) => element("option", { value, selected: value === equipped.carryType }, value.capitalize());
    const box = equipped?.carryType
      ? element("select", { name: "system.equipped.carryType" }, ["worn", "stowed"].map(option))
      : element("input", { type: "checkbox", name: "system.equipped", checked: equipped });
    return [nameField(this.document), equipped !== undefined && formGroup("Equipped", box)];
  }
}

class SceneConfig extends PlainWindow(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-map" }, form: { closeOnSubmit: true } };

  content() {
    const regions = this.document.regions.map((region) =>
      button(region.name, () => region.sheet.render({ force: true })),
    );
    return [nameField(this.document), group("Regions", noneOr(regions)), saveFooter()];
  }
}

class RegionConfig extends PlainWindow(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-draw-polygon" }, form: { closeOnSubmit: true } };

  content() {
    return [
      nameField(this.document),
      element("p", { class: "hint" }, "Modules add their entries to the ⋮ menu above."),
      button("Delete this Region", () => this.document.delete()),
      saveFooter(),
    ];
  }
}

export function installSheets() {
  const sheets = new WeakMap();
  for (const [type, Sheet] of [
    [Actor, ActorSheet],
    [Item, ItemSheet],
    [Scene, SceneConfig],
    [RegionDocument, RegionConfig],
  ]) {
    Object.defineProperty(type.prototype, "sheet", {
      get() {
        if (!sheets.has(this)) sheets.set(this, new Sheet({ document: this }));
        return sheets.get(this);
      },
    });
  }
  Object.assign(foundry.applications.sheets, { SceneConfig, RegionConfig });

  for (const hook of changesTo("Actor", "Item", "ActiveEffect", "Scene", "Region")) {
    Hooks.on(hook, (changed) => {
      sheets.get(changed)?.[hook.startsWith("delete") ? "close" : "render"]();
      sheets.get(changed.parent)?.render();
    });
  }
}
