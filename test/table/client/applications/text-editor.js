// Sources: types, applications/ux/text-editor; "Inline Rolls" in Foundry's article on basic dice.
// Only deferred rolls and links by uuid are modelled, and a click on either does nothing here.
import { escapeText } from "./markup.js";

export class TextEditor {
  static get implementation() {
    return this;
  }

  static async enrichHTML(content) {
    const [, formula] = /^\[\[\/r (.+)\]\]$/.exec(content) ?? [];
    if (formula) return `<a class="inline-roll roll" data-formula="${escapeText(formula)}">${escapeText(formula)}</a>`;
    const [, uuid, label] = /^@UUID\[(.+?)\](?:\{(.+)\})?$/.exec(content) ?? [];
    if (!uuid) throw new Error(`The practice table does not model enriching "${content}".`);
    const name = label ?? (await fromUuid(uuid))?.name ?? uuid;
    return `<a class="content-link" data-uuid="${escapeText(uuid)}">${escapeText(name)}</a>`;
  }
}
