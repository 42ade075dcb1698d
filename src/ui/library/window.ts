import { addToPlace } from "../../foundry/actions/placing.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { libraryEntries, type LibraryEntry } from "../../foundry/library.ts";
import { deletePreset } from "../../foundry/storage/presets.ts";
import { refusal, t } from "../../foundry/text.ts";
import { confirm } from "../forms.ts";
import { HostileWindow, openWindowsOf } from "../window.ts";
import { demandEntry, dragData, placeOnMap, showPlace, viewedScene } from "./placing.ts";

/** A form that has asked for an entry. */
export interface Receiver {
  name: string;
  /** False once that form has closed, or gone on to another place. */
  isOpen(): boolean;
  receive(entry: LibraryEntry): Promise<unknown>;
}

/** Letter case and accents do not count in a search. */
const folded = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose name fits come first. */
function found(query: string): LibraryEntry[] {
  const terms = folded(query).split(/\s+/);
  const fits = (text: string): boolean => terms.every((term) => folded(text).includes(term));
  return libraryEntries()
    .filter(({ name, source, summary }) => fits(`${name} ${source} ${summary}`))
    .sort((a, b) => Number(fits(b.name)) - Number(fits(a.name)));
}

class LibraryWindow extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-hazards"],
    window: { title: "HOSTILE.library.title", icon: "fa-solid fa-triangle-exclamation", resizable: true },
    position: { width: 400, height: 560, left: 110, top: 70 },
  };

  static override PARTS = {
    search: { template: `${TEMPLATES}/library/search.hbs` },
    entries: { template: `${TEMPLATES}/library/entries.hbs`, scrollable: [""] },
  };

  receiver?: Receiver;
  #query = "";

  #openReceiver(): Receiver | undefined {
    return this.receiver?.isOpen() ? this.receiver : undefined;
  }

  protected view(): object {
    const name = this.#openReceiver()?.name;
    return {
      query: this.#query,
      intro: name ? t("HOSTILE.library.introFor", { name }) : t("HOSTILE.library.intro"),
      isForForm: !!name,
      entries: found(this.#query).map((entry) => ({ ...entry, drag: dragData(entry) })),
    };
  }

  protected override async _onRender(): Promise<void> {
    this.element.ondragstart = ({ target, dataTransfer }) =>
      dataTransfer?.setData("text/plain", (target as HTMLElement).dataset?.drag ?? "");
  }

  protected override onInput(_name: string, value: unknown): unknown {
    this.#query = String(value ?? "");
    return this.refresh(["entries"]);
  }

  /** Enter in the search box takes the first entry. */
  protected override async onSubmit(): Promise<void> {
    const [first] = this.#query.trim() ? found(this.#query) : [];
    if (first) await this.#use(first, "map");
  }

  async #use(entry: LibraryEntry, where: string): Promise<void> {
    const receiver = this.#openReceiver();
    if (receiver) {
      await this.close();
      await receiver.receive(entry);
    } else if (where === "map") showPlace(await placeOnMap(entry));
    else if (where === "scene") {
      await addToPlace(entry, viewedScene());
      showPlace(viewedScene());
    } else await this.render();
  }

  protected override async onPress({ value, dataset }: HTMLButtonElement): Promise<void> {
    const entry = demandEntry(value);
    const { preset: name } = entry;
    if (dataset.do !== "delete") await this.#use(entry, dataset.do ?? "");
    else if (name && (await confirm("HOSTILE.library.source.own", "HOSTILE.console.presets.askDelete", { name })))
      await deletePreset(name);
  }
}

/** With no `receiver`, what is chosen goes straight onto the scene in view. */
export async function openLibrary(receiver?: Receiver): Promise<void> {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  const window = openWindowsOf(LibraryWindow)[0] ?? new LibraryWindow();
  window.receiver = receiver;
  await window.render({ force: true });
}
