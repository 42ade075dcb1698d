import { ApplicationV2, instances } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./document-sheet.js";
import { FormDataExtended } from "./form-data.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";
import { createTemplates } from "./templates.js";
import { TextEditor } from "./text-editor.js";

/** Sets `foundry.applications` and this client's own `Handlebars`. It does not touch the DOM. */
export function installApplications({ Handlebars, readText }) {
  const { engine, handlebars } = createTemplates(Handlebars, readText);
  globalThis.Handlebars = engine;
  foundry.applications = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    handlebars,
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  };
  return foundry.applications;
}
