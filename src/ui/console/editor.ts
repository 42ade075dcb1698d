import { inheritedEnvironment, nameOf, ownEnvironment, type Place } from "../../foundry/storage/places.ts";
import { exportPresets, importPresets } from "../../foundry/storage/presets.ts";
import { notify } from "../../foundry/problems.ts";
import { t } from "../../foundry/text.ts";
import { sayPlace } from "../../foundry/describe.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { layered } from "../../core/environment.ts";
import { verbatim } from "../../core/message.ts";
import { CLIMATE_RULES } from "../../core/vocabulary.ts";
import { markFields } from "../field.ts";
import { saveOrDiscard } from "../forms.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { ruleChoicesIn } from "../additions.ts";
import { openRulebooks } from "../rulebooks/index.ts";
import { HostileWindow } from "../window.ts";
import { formOf, idOf, placesAround } from "./editor-view.ts";
import { EnvironmentForm, FORM_TEMPLATES } from "./environment-form.ts";
import { partyFor } from "./party.ts";
import { PlaceDraft } from "./place-draft.ts";
import { confirmReplace, saveAsPreset } from "./preset-actions.ts";
import { previewOf } from "./preview.ts";
import { changeView, pressCountdown } from "./countdowns.ts";
import { ScheduleForm } from "./schedule-form.ts";
import { openLibrary } from "../library/window.ts";
import { bringBookOf } from "../../foundry/actions/placing.ts";
import { pressRemove, pressSetOff, trapView } from "./traps.ts";

/** Sets what a place is like. Foundry's settings menu opens it with no argument, and so on the world default. */
export class EnvironmentEditor extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-editor"],
    window: { title: "HOSTILE.console.editor.title", icon: "fa-solid fa-earth-americas", resizable: true },
    position: { width: 760, height: 560 },
  };

  static override PARTS = {
    form: {
      template: `${TEMPLATES}/console/editor.hbs`,
      templates: [...FORM_TEMPLATES, `${TEMPLATES}/console/schedule.hbs`],
      scrollable: [""],
    },
    preview: {
      template: `${TEMPLATES}/console/preview.hbs`,
      templates: [
        `${TEMPLATES}/console/forecast.hbs`,
        `${TEMPLATES}/console/change.hbs`,
        `${TEMPLATES}/console/trap.hbs`,
      ],
      scrollable: [""],
    },
    footer: { template: `${TEMPLATES}/console/editor-footer.hbs` },
  };

  draft = new PlaceDraft("world");

  #leaving?: Promise<boolean>;

  readonly #previewSoon = this.refreshAfterTyping(["preview"]);

  /** Asks about unsaved changes, once however often it is called meanwhile. False if the GM stays. */
  async #mayLeave(): Promise<boolean> {
    if (!this.draft.isEdited()) return true;
    return (this.#leaving ??= saveOrDiscard(nameOf(this.draft.place), () => this.draft.save()).finally(
      () => (this.#leaving = undefined),
    ));
  }

  async edit(place: Place): Promise<void> {
    if (!this.draft.isEdited() || (place !== this.draft.place && (await this.#mayLeave())))
      this.draft = new PlaceDraft(place);
    // If the GM stays, the list of places must go back to this one.
    await this.render({ force: true });
  }

  override async close(options: { submitted?: boolean } = {}): Promise<this> {
    if (options.submitted || (await this.#mayLeave())) await super.close(options);
    return this;
  }

  override async refresh(parts?: string[]): Promise<unknown> {
    const { place } = this.draft;
    if (place === "world" || documentAt(place.uuid)) return this.draft.follow() ? this.render() : super.refresh(parts);
    notify("warn", t("HOSTILE.console.editor.deleted", { name: place.name }));
    return this.close({ submitted: true });
  }

  protected view(parts: string[]): object {
    const { draft } = this;
    const { place } = draft;
    if (parts.includes("form")) draft.follow();
    const faults = Object.keys(draft.read().errors).map((name) => verbatim(draft.labelOf(name)));
    const stored = sayPlace(layered(inheritedEnvironment(place), ownEnvironment(place)));
    return {
      ...(parts.includes("form") && formOf(draft)),
      // A preview without the field at fault would call a deadly place harmless.
      ...(faults.length
        ? { unreadable: t("HOSTILE.console.editor.unreadable", { faults }) }
        : {
            preview: previewOf(
              draft.resolved(),
              partyFor(draft.scene),
              draft.picks,
              draft.scene,
              draft.offeredClimate(),
            ),
          }),
      change: changeView(place),
      trap: trapView(place),
      clash: draft.hasClash && t("HOSTILE.console.editor.clash", { name: nameOf(place), stored }),
    };
  }

  protected override async _onRender(): Promise<void> {
    const { form, schedule, region } = this.draft;
    const resolved = this.draft.resolved();
    const shows = (name: string): boolean =>
      (name.startsWith("schedule.") ? schedule : form).shows(name, resolved, !!region);
    markFields(this.element, this.draft.read().errors, shows);
  }

  protected override async onSubmit(): Promise<unknown> {
    // Enter in the preset's name means that preset, and not the place.
    if (this.element.querySelector("[name=presetName]:focus")) return this.onPress({ name: "savePreset" });
    await this.draft.save();
    return this.close({ submitted: true });
  }

  protected override async onInput(name: string, entered: unknown): Promise<unknown> {
    const { draft } = this;
    const value = String(entered ?? "");
    if (name === "place") return this.edit(placesAround(draft).find((place) => idOf(place) === value) ?? draft.place);
    if (name === "file") return this.#import();
    if (name === "worldClimate") {
      draft.worldClimate = CLIMATE_RULES.find((rules) => rules === value);
      return this.refresh(["form", "preview"]);
    }
    if (name.startsWith("schedule.") && draft.schedule.input(name, entered, draft.resolved())) return this.render();
    if (name === "presetName") draft.presetName = value.trim();
    if (name === "otherState") draft.otherState = value;
    if (name === "followsWeather") draft.followsWeather = !!entered;
    for (const { setting } of ruleChoicesIn(draft.resolved(), [])) if (name === setting) draft.pick(setting, value);
    if (name in draft.form.texts) draft.form.enter(name, entered, draft.inherited());
    return this.#previewSoon();
  }

  #input(name: string): HTMLInputElement | null {
    return this.element.querySelector(`input[name=${name}]`);
  }

  async #import(): Promise<void> {
    const input = this.#input("file");
    const file = input?.files?.[0];
    if (!file) return;
    // Or choosing the same file again, once it is mended, would not count as a change.
    input.value = "";
    await importPresets(file, confirmReplace);
    await this.render();
  }

  /** `button` is the name of the one that asked: the place's own, or that of a step of its schedule. */
  #openLibrary(button: string): Promise<void> {
    const { draft } = this;
    return openLibrary({
      name: nameOf(draft.place),
      isOpen: () => this.rendered && this.draft === draft,
      receive: async (entry) => {
        await bringBookOf(entry);
        if (button.startsWith("schedule.")) draft.schedule.addTo(button, entry.environment);
        else draft.add(entry);
        await this.render({ force: true });
      },
    });
  }

  /** A trap goes off with the DC that the GM has just typed. */
  async #pressTrap(action: string, place: string, hazard = ""): Promise<void> {
    if (action === "setOff" && this.draft.isEdited()) await this.draft.save();
    if (action === "setOff") return pressSetOff(place, hazard);
    await pressRemove(place, () => this.close({ submitted: true }));
  }

  protected override async onPress({
    name,
    value = "",
    dataset,
  }: Pick<HTMLButtonElement, "name"> & Partial<HTMLButtonElement>): Promise<unknown> {
    const { draft } = this;
    if (dataset?.do === "countdown") return pressCountdown(value, dataset.kind ?? "");
    if (dataset?.do === "addHazard") return this.#openLibrary(name);
    if (dataset?.do === "setOff" || dataset?.do === "removeRegion")
      return this.#pressTrap(dataset.do, value, dataset.kind);
    if (dataset?.do === "removeHazard") {
      draft.form.remove(value);
      draft.schedule.removeHazard(value);
    }
    if (name.startsWith("schedule.")) draft.schedule.press(name);
    if (name === "rulebooks") return openRulebooks();
    if (name === "importPresets") return this.#input("file")?.click();
    if (name === "exportPresets") return exportPresets();
    if (name === "savePreset") await saveAsPreset(draft);
    if (name === "clear") Object.assign(draft, { form: new EnvironmentForm({}), schedule: new ScheduleForm() });
    return this.render();
  }
}
