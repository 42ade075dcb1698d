import { setAura } from "../../foundry/actions/auras.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { type Aura, auraFlag } from "../../foundry/storage/auras.ts";
import { asItIsNow, environmentAt, inheritedEnvironment } from "../../foundry/storage/places.ts";
import { reasonOf, refusal, t } from "../../foundry/text.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { type Environment, layered } from "../../core/environment.ts";
import { mergeEdits } from "../../core/merge.ts";
import { isSame } from "../../core/plain-data.ts";
import { EnvironmentForm } from "../console/environment-form.ts";
import { FIELDS } from "../console/fields.ts";
import { FIELD_TEMPLATES, markFields, textField } from "../field.ts";
import { saveOrDiscard } from "../forms.ts";
import { HostileWindow } from "../window.ts";

const LENGTH = FIELDS.ceilingFeet;
const USUAL_RADIUS_FEET = 10;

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
      templates: FIELD_TEMPLATES,
      scrollable: [""],
    },
    footer: { template: `${TEMPLATES}/console/aura-footer.hbs` },
  };

  override readonly subject: string;
  readonly #bearer: TokenDocument | Item;
  /** The text of each field, and of the radius, for the aura as this window last saw it. */
  #seen: Record<string, string> = {};
  #form = new EnvironmentForm({});
  #radius = "";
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
    return { ...this.#form.texts, radius: this.#radius };
  }

  /** Takes in what has been changed elsewhere, in every field that is not changed here. Returns whether anything was. */
  #follow(): boolean {
    const { environment = {}, radiusFeet = USUAL_RADIUS_FEET } = auraFlag.read(this.#bearer) ?? {};
    const form = new EnvironmentForm(environment);
    const now = { ...form.texts, radius: LENGTH.write(radiusFeet) };
    if (isSame(now, this.#seen)) return false;
    const { merged, clashed } = mergeEdits<Record<string, string>>(this.#seen, this.rendered ? this.#typed() : {}, now);
    const { radius = "", ...texts } = merged;
    Object.assign(form.texts, texts);
    [this.#seen, this.#form, this.#radius] = [now, form, radius];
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
      return { ...read, radiusFeet: Number(LENGTH.read(this.#radius)) };
    } catch (error) {
      return { ...read, radiusFeet: 0, errors: { radius: reasonOf(error), ...read.errors } };
    }
  }

  protected view(): object {
    const around = this.#surroundings();
    return {
      intro: t(this.#bearer instanceof Item ? "HOSTILE.aura.ofItem" : "HOSTILE.aura.ofToken"),
      radius: textField("radius", t("HOSTILE.aura.radius"), this.#radius),
      fields: [...this.#form.view(around), ...this.#form.featureView(around)],
      hasAura: auraFlag.open(this.#bearer).state !== "absent",
    };
  }

  #mark(): void {
    const { environment, errors } = this.#read();
    const resolved = layered(this.#surroundings(), environment);
    markFields(this.element, errors, (name) => this.#form.shows(name, resolved, true));
  }

  protected override async _onRender(): Promise<void> {
    this.#mark();
  }

  protected override onInput(name: string, value: unknown): void {
    if (name === "radius") this.#radius = String(value ?? "");
    else this.#form.texts[name] = String(value ?? "");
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
    await setAura(this.#bearer, aura);
  }

  protected override async onSubmit(): Promise<unknown> {
    await this.#save();
    return this.close({ submitted: true });
  }

  protected override async onPress(): Promise<unknown> {
    await setAura(this.#bearer, null);
    return this.close({ submitted: true });
  }
}
