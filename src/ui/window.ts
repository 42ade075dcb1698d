import { MODULE_ID } from "../foundry/module-id.ts";
import { bindButtons } from "./buttons.ts";
import { readForm } from "./forms.ts";
import { followWorld, keepUserState } from "./live.ts";
import { attempt, press } from "./press.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const POLL_MS = 100;
const TYPING_PAUSE_MS = 150;
/** How long a browser waits for the next letter of an option's name. */
const TYPE_AHEAD_MS = 1000;

async function waitWhile(isBusy: () => boolean): Promise<void> {
  while (isBusy()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

type Options = foundry.applications.api.ApplicationV2.DefaultOptions;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions &
  foundry.applications.api.ApplicationV2.RenderOptions & { isRefresh?: boolean };

/** The windows of this class that are open, from Foundry's own register. */
export function openWindowsOf<W>(kind: abstract new (...args: never[]) => W): W[] {
  const all: unknown[] = [...foundry.applications.instances.values()];
  return all.filter((window): window is W => window instanceof kind);
}

/** The base of all our windows. It follows the world for as long as it is open. */
export abstract class HostileWindow extends HandlebarsApplicationMixin(ApplicationV2)<
  object,
  foundry.applications.api.ApplicationV2.Configuration,
  RenderOptions
> {
  static override DEFAULT_OPTIONS: Options = {
    tag: "form",
    classes: [MODULE_ID],
    window: { contentClasses: ["standard-form"] },
    actions: {
      press(this: HostileWindow, event: PointerEvent, target: HTMLElement) {
        const button = target as HTMLButtonElement;
        void press(this.id + (button.name || button.id), () => this.onPress?.(button), event, button);
      },
    },
    form: {
      handler(this: HostileWindow) {
        return press(`${this.id}.submit`, () => this.onSubmit?.());
      },
    },
  };

  /** Of the windows of one class, only one with the same subject stays open. */
  readonly subject: string = "";
  /** The HTML of each part as it was last drawn. */
  readonly #drawn = new Map<string, string>();
  #changes: Promise<unknown> = Promise.resolve();
  #stopFollowing?: () => void;
  /** The list in which a name is being typed, and when the browser will take that name as finished. */
  #typeAhead?: { list: HTMLElement; until: number };

  /** What the templates show, read from the world as it is now. */
  protected abstract view(parts: string[]): object | Promise<object>;
  /** A button with `data-action="press"` and a name or id of its own was pressed. Throw to refuse. */
  protected onPress?(button: HTMLButtonElement): unknown;
  /** A key was typed in a control, or it was ticked or chosen from. For a window that keeps a draft. */
  protected onInput?(name: string, value: unknown): unknown;
  /** A control was given a new value. For a window that stores at once: what is refused is drawn back. */
  protected onChange?(name: string, value: unknown): unknown;
  protected onSubmit?(): unknown;

  /** Draws the parts that differ, and keeps what is being typed. `render` draws all, and keeps only the focus. */
  async refresh(parts?: string[]): Promise<unknown> {
    await this.#changes;
    // A button that is replaced between press and release gets no click.
    await waitWhile(() => this.element?.matches(":active"));
    return this.rendered && this.render({ isRefresh: true, ...(parts && { parts }) });
  }

  /** Gives a function to call at each key, which refreshes these parts once the typing pauses. */
  protected refreshAfterTyping(parts: string[]): () => void {
    return foundry.utils.debounce(() => this.refresh(parts), TYPING_PAUSE_MS);
  }

  protected override async _prepareContext({ parts = [] }: { parts?: string[] }): Promise<object> {
    // A list that is replaced forgets the letters so far.
    await waitWhile(() => !!this.#typeAhead?.list.matches(":focus") && Date.now() < this.#typeAhead.until);
    return { ...(await this.view(parts)), id: this.id };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const isRefresh = "isRefresh" in options;
    for (const [id, part] of Object.entries(parts)) {
      if (isRefresh && this.#drawn.get(id) === part.outerHTML) continue;
      this.#drawn.set(id, part.outerHTML);
      const prior = this.parts[id];
      const restore = prior && keepUserState(prior, isRefresh);
      bindButtons(part);
      super._replaceHTML({ [id]: part }, content, options);
      restore?.(part);
    }
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const form = this.element as HTMLFormElement;
    const entered = ({ target }: Event): [string, unknown] => {
      const { name } = target as HTMLInputElement;
      return [name, readForm(form)[name]];
    };
    form.addEventListener("input", (event) => void attempt(() => this.onInput?.(...entered(event))));
    // A submit event does not say that it came from the second click of a double click.
    form.addEventListener("click", (event) => {
      if (event.detail > 1 && (event.target as Element).closest("[type=submit]")) event.preventDefault();
    });
    if (this.onChange) form.addEventListener("change", (event) => this.#store(...entered(event)));
    form.addEventListener("keydown", ({ key, target }) => {
      const list = target as HTMLElement;
      this.#typeAhead =
        key.length === 1 && list.matches("select") ? { list, until: Date.now() + TYPE_AHEAD_MS } : undefined;
    });
    this.#stopFollowing = followWorld(() => this.refresh());
    // Foundry's settings menu makes a new window each time, and so do two calls that overlap.
    for (const other of openWindowsOf(HostileWindow))
      if (other !== this && other.constructor === this.constructor && other.subject === this.subject)
        // One that holds unsaved work may stay, and then this one goes.
        void other.close().then(() => void (other.rendered && this.close()));
  }

  /** Changes wait their turn, since each may rewrite a whole flag. */
  #store(name: string, value: unknown): void {
    this.#changes = this.#changes.then(async () => {
      this.#drawn.clear();
      if (!(await attempt(() => this.onChange?.(name, value)))) await this.render();
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopFollowing?.();
  }
}
