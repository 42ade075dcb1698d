import { TEMPLATES } from "../../foundry/chat/render.ts";
import { exportRulebook } from "../../foundry/storage/rulebooks.ts";
import { openPassTime } from "../console/pass-time.ts";
import { FIELD_TEMPLATES } from "../field.ts";
import { attempt } from "../press.ts";
import { HostileWindow, openWindowsOf } from "../window.ts";
import { deletePart, followWorldBook, saveDraft, saveOrDiscard, switchForScene } from "./book-actions.ts";
import { rowsOf } from "./book-pages.ts";
import { controlName, controlsIn, markFaults, outlineOf, pageEndOf, rowViews, statusOf } from "./book-view.ts";
import type { Control, FormRow } from "./controls.ts";
import { BookDraft, PARTS } from "./draft.ts";
import { addBook, deleteBook, draftOf, hazardsBesides, houseRuleFor, importBook } from "./library.ts";
import { libraryView, starter, switchBook } from "./library.ts";
import { addPart, duplicateRule, draftWithNewHazard, firstControlOf } from "./new-parts.ts";
import { previewOf } from "./preview.ts";
import type { Faults } from "./typed.ts";

const template = (name: string): string => `${TEMPLATES}/rulebooks/${name}.hbs`;

/** Lists the world's rulebooks, or edits one of them. */
export class RulebooksWindow extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-books"],
    window: { title: "HOSTILE.bookForm.title", icon: "fa-solid fa-book", resizable: true },
    position: { width: 1000, height: 620 },
  };

  static override PARTS = {
    library: { template: template("library"), scrollable: [".hw-shelf", ".hw-sources"] },
    outline: { template: template("outline"), scrollable: [""] },
    form: { template: template("form"), templates: [template("rows"), ...FIELD_TEMPLATES], scrollable: [""] },
    preview: {
      template: template("preview"),
      templates: [`${TEMPLATES}/console/forecast.hbs`],
      scrollable: [".hw-told"],
    },
    footer: { template: template("footer") },
  };

  #draft?: BookDraft;
  /** The controls on the screen, by name. */
  #controls = new Map<string, Control>();
  #faults: Faults = new Map();
  /** The last preview that had no fault, and the page that it was of. */
  #lastPreview?: { page: string; view: object };
  #hazardToCopy = "";
  #leaving?: Promise<boolean>;

  readonly #previewSoon = this.refreshAfterTyping(["outline", "preview", "footer"]);

  constructor() {
    super();
    // Foundry's settings menu makes a new window, which takes over from an open one.
    for (const other of openWindowsOf(RulebooksWindow)) [this.#draft, other.#draft] = [other.#draft, undefined];
  }

  #rows(draft: BookDraft): FormRow[] {
    return rowsOf(draft, () => hazardsBesides(draft.base.id));
  }

  protected view(parts: string[]): object {
    const draft = this.#draft;
    if (!draft) return { library: libraryView(this.#hazardToCopy) };
    draft.onFinished = () => void this.refresh();
    const drawsForm = parts.includes("form");
    if (drawsForm) followWorldBook(draft);
    const { book, faults } = draft.read();
    this.#faults = faults;
    const page = draft.page?.slot.path ?? "";
    if (book) this.#lastPreview = { page, view: previewOf(draft, book) };
    const rows = drawsForm ? this.#rows(draft) : [];
    if (drawsForm) this.#controls = new Map(controlsIn(rows).map((control) => [controlName(control.name), control]));
    return {
      isEditing: true,
      outline: outlineOf(draft, faults),
      rows: rowViews(rows, `${this.id}-row-${controlName(page)}`, this.id),
      pageEnd: pageEndOf(draft),
      preview: { ...(this.#lastPreview?.page === page && this.#lastPreview.view), isStale: !book },
      status: statusOf(draft, faults),
    };
  }

  /** Typing does not draw the form again, which would end the typist's undo. So faults and names are put in here. */
  protected override async _onRender(): Promise<void> {
    if (!this.#draft) return;
    markFaults(this.element, this.#faults);
    for (const { name, options = [] } of controlsIn(this.#rows(this.#draft))) {
      for (const drawn of this.#named(controlName(name))?.querySelectorAll("option") ?? []) {
        const label = options.find(({ value }) => value === drawn.value)?.label;
        if (label !== undefined && drawn.textContent !== label) drawn.textContent = label;
      }
    }
  }

  #named(name: string): HTMLInputElement | null {
    return this.element.querySelector(`[name="${name}"]`);
  }

  async #show(focus?: string): Promise<void> {
    await this.render();
    const control = this.rendered && focus ? this.#named(focus) : null;
    control?.focus();
    if (control?.type === "text") control.select();
  }

  async #turnTo(focus: string): Promise<void> {
    await this.#show(focus);
    this.parts.form?.scrollTo(0, 0);
  }

  #edit(draft: BookDraft): Promise<void> {
    this.#draft = draft;
    this.#lastPreview = undefined;
    return this.#turnTo(controlName(draft.page ? firstControlOf(draft.page) : "name"));
  }

  async #act(control: Control, value: string): Promise<unknown> {
    const focus = control.act(value);
    if (control.kind === "text") return this.#previewSoon();
    return this.#show(typeof focus === "string" ? controlName(focus) : undefined);
  }

  protected override async onInput(name: string, value: unknown): Promise<unknown> {
    const control = this.#draft && this.#controls.get(name);
    if (control) return this.#act(control, String(value ?? ""));
    const input = this.#named(name);
    const file = input?.files?.[0];
    if (name === "copied") this.#hazardToCopy = String(value);
    try {
      if (input?.dataset.book) await switchBook(input.dataset.book, !!value);
      if (file) {
        // Or choosing the same file again, once it is mended, would not count as a change.
        input.value = "";
        await importBook(file);
      }
    } finally {
      await this.render();
    }
    return undefined;
  }

  protected override async onPress({ name, dataset }: HTMLButtonElement): Promise<unknown> {
    if (this.#draft) return this.#pressInBook(this.#draft, name, dataset);
    const { does, book = "" } = dataset;
    const preview = does === "look" && starter(book);
    if (preview) return this.#edit(new BookDraft(preview, false));
    if (does === "edit") return this.#edit(draftOf(book));
    if (does === "export") return exportRulebook(book);
    if (name === "newHazard") return this.#edit(draftWithNewHazard());
    if (name === "copy") return this.#edit(houseRuleFor(this.#hazardToCopy));
    if (name === "import") return this.#named("file")?.click();
    if (does === "add") await addBook(starter(book));
    if (does === "delete") await deleteBook(book);
    await this.render();
    return (this.#named(name) ?? this.#named(`edit-${book}`) ?? this.#named("newHazard"))?.focus();
  }

  async #pressInBook(draft: BookDraft, name: string, { does, part, page }: DOMStringMap): Promise<unknown> {
    const control = this.#controls.get(name);
    const kind = PARTS.find((each) => each === part);
    if (control) return this.#act(control, "");
    if (does === "new" && kind) return this.#turnTo(controlName(firstControlOf(addPart(draft, kind))));
    if (does === "show") {
      draft.shown = kind && page ? { part: kind, id: page } : undefined;
      return this.#turnTo(name);
    }
    if (name === "duplicate" && draft.page)
      return this.#turnTo(controlName(firstControlOf(duplicateRule(draft, draft.page))));
    if (name === "passTime") return openPassTime();
    if (name === "sceneSwitch") return this.#saving(() => switchForScene(draft, does === "on"));
    if (name === "deletePart") await deletePart(draft);
    if (name === "back" && (await this.#mayLeave())) return this.#show("newHazard");
    return this.#show(draft.page ? undefined : "about");
  }

  /** A save that is refused leads to the control at fault. */
  async #saving(action: () => Promise<unknown>): Promise<void> {
    const worked = await attempt(action);
    await this.render();
    if (!worked && this.rendered) this.element.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }

  protected override async onSubmit(): Promise<void> {
    const draft = this.#draft;
    if (draft) await this.#saving(() => saveDraft(draft));
  }

  /** Asks about unsaved changes, once however often the GM tries to leave meanwhile. */
  #mayLeave(): Promise<boolean> {
    const draft = this.#draft;
    const leave = async (): Promise<boolean> => {
      if (draft?.isEdited()) {
        await this.#saving(async () => {
          if (await saveOrDiscard(draft)) this.#draft = undefined;
        });
      } else this.#draft = undefined;
      return !this.#draft;
    };
    return (this.#leaving ??= leave().finally(() => (this.#leaving = undefined)));
  }

  override async close(options?: foundry.applications.api.ApplicationV2.ClosingOptions): Promise<this> {
    if (await this.#mayLeave()) await super.close(options);
    return this;
  }
}
