// The parts of Foundry's interface that a system names as it starts. Source: types, client/applications and canvas.
// The table draws no sheet, sidebar or canvas of a real system, so most are classes to extend and never to use.
import { TextEditor as Modelled } from "../applications/text-editor.js";
import { setProperty } from "../common/objects.js";
import { notModelled } from "../session.js";
import { escapeHTML } from "../text.js";

const WINDOWS = `applications.apps.DocumentSheetConfig applications.apps.ImagePopout applications.hud.TokenHUD
  applications.sheets.PrototypeTokenConfig applications.sheets.RegionBehaviorConfig applications.sheets.RollTableSheet
  applications.sheets.TokenConfig applications.sheets.journal.JournalEntrySheet
  applications.sheets.journal.JournalEntryPageHandlebarsSheet applications.sheets.journal.JournalEntryPageProseMirrorSheet
  applications.sidebar.apps.Compendium applications.sidebar.tabs.ChatLog applications.sidebar.tabs.CombatTracker
  applications.sidebar.tabs.ItemDirectory`;

const OTHERS = `applications.ux.DragDrop applications.ux.Tabs appv1.api.Application appv1.api.Dialog
  appv1.api.FormApplication appv1.sheets.ActorSheet appv1.sheets.ItemSheet appv1.sheets.JournalSheet
  canvas.containers.ControlIcon canvas.geometry.Ray canvas.layers.TokenLayer canvas.placeables.MeasuredTemplate
  canvas.placeables.Note canvas.placeables.Token canvas.placeables.tokens.TokenRuler documents.Adventure
  documents.CombatantGroup documents.RollTable documents.collections.Actors documents.collections.CompendiumCollection
  documents.collections.Items`;

function placeholder(path, Base = Object) {
  return class extends Base {
    static name = path.split(".").at(-1);
    static PARTS = {};
    static TABS = {};
    static EDIT_PARTS = {};
    static VIEW_PARTS = {};
    static _customElements = [];

    constructor() {
      super();
      notModelled(`foundry.${path}`);
    }
  };
}

/** A labelled list to choose from, or a text box. */
function formField(field, { hash: { name = field.fieldPath, value = "", options, label = field.label } }) {
  const option = (entry) =>
    `<option value="${escapeHTML(entry.value)}"${entry.value === value ? " selected" : ""}>${escapeHTML(entry.label)}</option>`;
  const control = options
    ? `<select name="${name}">${options.map(option).join("")}</select>`
    : `<input type="text" name="${name}" value="${escapeHTML(value)}">`;
  return new Handlebars.SafeString(`<div class="form-group"><label>${escapeHTML(label)} ${control}</label></div>`);
}

const KeyboardManager = {
  MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" },
  MODIFIER_CODES: Object.fromEntries(["Alt", "Control", "Shift"].map((key) => [key, [`${key}Left`, `${key}Right`]])),
};

const ignore = () => undefined;

/** A browser closes a bracket that a selector leaves open, which dnd5e relies on. The headless DOM throws. */
function closeOpenBrackets(element) {
  const select = element.querySelectorAll.bind(element);
  element.querySelectorAll = (selector) =>
    select(selector + ")".repeat(selector.split("(").length - selector.split(")").length));
}

export function installInterface() {
  const { api, ux } = foundry.applications;
  for (const path of WINDOWS.split(/\s+/)) setProperty(foundry, path, placeholder(path, api.ApplicationV2));
  for (const path of OTHERS.split(/\s+/)) setProperty(foundry, path, placeholder(path));
  Object.assign(foundry.applications.apps.DocumentSheetConfig, { registerSheet: ignore, unregisterSheet: ignore });
  Object.assign(globalThis, foundry.appv1.api, {
    RollTable: foundry.documents.RollTable,
    PIXI: { Container: placeholder("PIXI.Container") },
  });

  class TextEditor {
    static implementation = this;
    /** A lone roll or link is modelled. A system's descriptions are left as they are. */
    static enrichHTML = async (html) =>
      /^(\[\[\/r |@UUID\[)[^<]*[\]}]$/.test(html) ? Modelled.enrichHTML(html) : (html ?? "");
  }
  // Every window of dnd5e makes a menu, which nobody at the table opens.
  Object.assign(ux, { TextEditor, ContextMenu: class ContextMenu {} });
  api.Dialog = api.DialogV2;
  foundry.applications.fields = {};
  foundry.applications.elements = { AbstractFormInputElement: class extends HTMLElement {} };
  foundry.canvas.perception = {
    DetectionMode: class DetectionMode {
      static DETECTION_TYPES = { SIGHT: 0, SOUND: 1, MOVE: 2, OTHER: 3 };
    },
  };
  foundry.helpers.interaction = { KeyboardManager, TooltipManager: { implementation: {} } };
  foundry.helpers.media = { VideoHelper: { hasVideoExtension: (path) => /\.(webm|mp4|m4v|ogv)$/i.test(path) } };
  Handlebars.registerHelper({ formField, formGroup: formField });
  foundry.data.fields.DataField.prototype.toFormGroup = function (group, input) {
    const innerHTML = String(formField(this, { hash: { ...group, ...input } }));
    return Object.assign(document.createElement("div"), { innerHTML }).firstElementChild;
  };

  // A system's own elements stay plain ones: they fetch images, and need more than the headless DOM has.
  globalThis.customElements = { define: ignore, get: ignore };
  closeOpenBrackets(document.body);
  document.body.append(Object.assign(document.createElement("aside"), { id: "tooltip" }));
  game.tooltip = { tooltip: document.getElementById("tooltip") };
  game.keyboard = { downKeys: new Set(), isModifierActive: () => false };
  game.keybindings.get = (namespace, action) =>
    (game.keybindings.actions.get(`${namespace}.${action}`).editable ?? []).map((key) => ({ modifiers: [], ...key }));
  game.compendiumArt = { enabled: false };
}
