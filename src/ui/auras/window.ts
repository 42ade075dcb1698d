import * as v from "valibot";
import { editAura, setAura } from "../../foundry/actions/auras.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { type Aura, auraFlag, auraSchema } from "../../foundry/storage/auras.ts";
import { asItIsNow, environmentAt, inheritedEnvironment } from "../../foundry/storage/places.ts";
import { reasonOf, refusal, t } from "../../foundry/text.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { type Environment, layered } from "../../core/environment.ts";
import { mergeEdits } from "../../core/merge.ts";
import { isSame } from "../../core/plain-data.ts";
import { EnvironmentForm, FORM_TEMPLATES } from "../console/environment-form.ts";
import { FIELDS } from "../console/fields.ts";
import { markFields, selectField, textField, tickField } from "../field.ts";
import { confirm, saveOrDiscard } from "../forms.ts";
import { HostileWindow } from "../window.ts";
import { openLibrary } from "../library/window.ts";
import { bringBookOf } from "../../foundry/actions/placing.ts";
import { type LibraryEntry } from "../../foundry/library.ts";

const LENGTH = FIELDS.ceilingFeet;
const USUAL_RADIUS_FEET = 10;
const ONE_WAY = ["warms", "cools"] as const;

/** Sets the environment that a token or an item carries with it. */
export class AuraWindow extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-aura"],
    window: { icon: "fa-solid fa-circle-dot", resizable: true },
    position: { width: 440 },
  };

  static override PARTS = {
    form: {
      template: `${TEMPLATES}/console/aura.hbs`,
      templates: FORM_TEMPLATES,
      scrollable: [""],
    },
    footer: { template: `${TEMPLATES}/console/aura-footer.hbs` },
  };

  override readonly subject: string;
  readonly #bearer: TokenDocument | Item;
  /** The text of each field, and of the radius, for the aura as this window last saw it. */
  #seen: Record<string, string> = {};
  #form = new EnvironmentForm({});
  #own = { radius: "", only: "", throughWalls: "" };
  /** Whether a field that is changed here was changed elsewhere too, and the GM has not been told. */
  #hasClash = false;
  #leaving?: Promise<boolean>;

  constructor(bearer: TokenDocument | Item) {
    super();
    this.#bearer = bearer;
    this.subject = bearer.uuid;
    this.#follow();
  }

  override get title(): string {
    return t("HOSTILE.aura.titleOf", { name: this.#bearer.name });
  }

  #typed(): Record<string, string> {
    return { ...this.#form.texts, ...this.#own };
  }

  /** Takes in what has been changed elsewhere, in every field that is not changed here. Returns whether anything was. */
  #follow(): boolean {
    const {
      environment = {},
      radiusFeet = USUAL_RADIUS_FEET,
      only = "",
      throughWalls,
    } = auraFlag.read(this.#bearer) ?? {};
    const form = new EnvironmentForm(environment);
    const now = { ...form.texts, radius: LENGTH.write(radiusFeet), only, throughWalls: throughWalls ? "true" : "" };
    if (isSame(now, this.#seen)) return false;
    const { merged, clashed } = mergeEdits<Record<string, string>>(this.#seen, this.rendered ? this.#typed() : {}, now);
    const { radius = "", only: chosen = "", throughWalls: ticked = "", ...texts } = merged;
    Object.assign(form.texts, texts);
    [this.#seen, this.#form, this.#own] = [now, form, { radius, only: chosen, throughWalls: ticked }];
    this.#hasClash ||= clashed;
    return true;
  }

  override async refresh(): Promise<unknown> {
    if (!this.#bearer.pack && !documentAt(this.subject)) return this.close({ submitted: true });
    return this.#follow() ? this.render() : super.refresh();
  }

  override async close(options: { submitted?: boolean } = {}): Promise<this> {
    if (!options.submitted && !isSame(this.#typed(), this.#seen)) {
      this.#leaving ??= saveOrDiscard(this.title, () => this.#save()).finally(() => (this.#leaving = undefined));
      if (!(await this.#leaving)) return this;
    }
    await super.close(options);
    return this;
  }

  #surroundings(): Environment {
    const scene = this.#bearer instanceof TokenDocument ? this.#bearer.parent : game.scenes.current;
    return scene ? environmentAt(scene) : asItIsNow(inheritedEnvironment("world"), null);
  }

  #read(): Aura & { errors: Record<string, string> } {
    const read = this.#form.read();
    try {
      const radiusFeet = Number(LENGTH.read(this.#own.radius));
      if (!v.is(auraSchema.entries.radiusFeet, radiusFeet)) throw refusal("HOSTILE.aura.badRadius");
      const only = ONE_WAY.find((way) => way === this.#own.only);
      return { ...read, radiusFeet, ...(only && { only }), ...(this.#own.throughWalls && { throughWalls: true }) };
    } catch (error) {
      return { ...read, radiusFeet: 0, errors: { radius: reasonOf(error), ...read.errors } };
    }
  }

  protected view(): object {
    const around = this.#surroundings();
    const ways = ["", ...ONE_WAY].map((value) => ({ value, label: t(`HOSTILE.aura.only.${value || "both"}`) }));
    return {
      intro: t(this.#bearer instanceof Item ? "HOSTILE.aura.ofItem" : "HOSTILE.aura.ofToken"),
      own: [
        textField("radius", t("HOSTILE.aura.radius"), this.#own.radius),
        selectField("only", t("HOSTILE.aura.only.label"), ways, this.#own.only),
        tickField("throughWalls", t("HOSTILE.aura.throughWalls"), !!this.#own.throughWalls),
      ],
      fields: this.#form.view(around),
      hasAura: auraFlag.open(this.#bearer).state !== "absent",
    };
  }

  #mark(): void {
    const { environment, errors } = this.#read();
    const resolved = layered(this.#surroundings(), environment);
    const hasTemperature = environment.temperatureF !== undefined || !!this.#own.only;
    markFields(this.element, errors, (name) =>
      name === "only" ? hasTemperature : this.#form.shows(name, resolved, true),
    );
  }

  protected override async _onRender(): Promise<void> {
    this.#mark();
  }

  protected override onInput(name: string, value: unknown): void {
    if (name in this.#own) Object.assign(this.#own, { [name]: String(value || "") });
    else this.#form.enter(name, value, this.#surroundings());
    this.#mark();
  }

  async #save(): Promise<void> {
    this.#follow();
    if (this.#hasClash) {
      this.#hasClash = false;
      throw refusal("HOSTILE.aura.changedElsewhere");
    }
    const { errors, ...aura } = this.#read();
    for (const [name, cause] of Object.entries(errors)) {
      const field = name === "radius" ? t("HOSTILE.aura.radius") : this.#form.labelOf(name);
      throw refusal("HOSTILE.console.editor.badField", { field, cause });
    }
    if (!Object.keys(aura.environment).length) throw refusal("HOSTILE.aura.setsNothing");
    await editAura(this.#bearer, aura);
  }

  protected override async onSubmit(): Promise<unknown> {
    await this.#save();
    return this.close({ submitted: true });
  }

  async #receive(entry: LibraryEntry): Promise<unknown> {
    await bringBookOf(entry);
    if (!Object.keys(this.#form.read().environment).length && entry.radiusFeet)
      this.#own.radius = LENGTH.write(entry.radiusFeet);
    this.#form = this.#form.with(entry.environment);
    this.#own.only = entry.only ?? this.#own.only;
    return this.render({ force: true });
  }

  protected override async onPress({ dataset, value }: HTMLButtonElement): Promise<unknown> {
    const { name } = this.#bearer;
    if (dataset.do === "addHazard")
      return openLibrary({ name, isOpen: () => this.rendered, receive: (entry) => this.#receive(entry) });
    if (dataset.do === "removeHazard") {
      this.#form.remove(value);
      return this.render();
    }
    if (!(await confirm("HOSTILE.aura.remove", "HOSTILE.aura.askRemove", { name }))) return undefined;
    await setAura(this.#bearer, null);
    return this.close({ submitted: true });
  }
}
