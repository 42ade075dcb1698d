import { hintFor, reasonOf, t } from "../../foundry/text.ts";
import { InputError } from "../../core/message.ts";
import { type Environment, layered, parseEnvironment, type Poison, POISON_PRESETS } from "../../core/environment.ts";
import { FIELD_TEMPLATES, type FormField, selectField, textField, tickField } from "../field.ts";
import { asFeatures, type FeatureField, featureFields, featureValues } from "./feature-fields.ts";
import { type ValueFormat, FIELDS, POISON_FIELDS } from "./fields.ts";
import { merged } from "../../core/schedule.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";

type Values = Record<string, unknown>;

const ALL_FIELDS: Record<string, ValueFormat> = { ...FIELDS, ...POISON_FIELDS };
const POISONS: Record<string, Poison> = POISON_PRESETS;
const OPTIONAL_IN_POISON = ["onsetSeconds", "damage", "condition"];
/** What a custom poison is built on, part by part. */
const BARE_POISON: Poison = { periodSeconds: 3600, dc: 10, dcStep: 0, breathable: true };

/** In the order shown, with a poison's parts under it. */
const NAMES = Object.keys(FIELDS).flatMap((name) => (name === "poison" ? [name, ...Object.keys(POISON_FIELDS)] : name));

/** A value for each field: the poison becomes a choice and its parts. */
function flatten({ poison, features, ...rest }: Environment): Values {
  const isIt = (id: string): boolean =>
    Object.keys(POISON_FIELDS).every((part) => (POISONS[id] as Values)[part] === (poison as Values)[part]);
  return {
    ...rest,
    ...featureValues({ features }),
    ...(poison ?? POISONS.light),
    poison: poison && (Object.keys(POISONS).find(isIt) ?? "custom"),
  };
}

const written = (name: string, value: unknown): string =>
  value === undefined ? "" : (ALL_FIELDS[name]?.write(value) ?? String(value));

const MAIN_FIELDS = ["gravity", "atmosphere", "poison", "temperatureF", "showsWeather"];

interface HazardView {
  field: FormField;
  note?: string;
  /** The place sets it, and does not merely inherit it. */
  isOwn: boolean;
  settings: FormField[];
}

/** A tick, a list with the blank choice first, or a box. `fallback` is the value of a blank. */
function fieldOf(
  name: string,
  label: string,
  text: string,
  blank: string,
  { choices, say, isTick }: ValueFormat,
  fallback: unknown,
): FormField {
  if (isTick) return tickField(name, label, text ? text === "true" : fallback === true);
  if (!choices) return textField(name, label, text, { placeholder: blank });
  const offered = [...new Set([...(name === "breathable" ? [] : [""]), ...choices, text])];
  return selectField(
    name,
    label,
    offered.map((value) => ({ value, label: value ? say(value) : blank })),
    text,
  );
}

export const FORM_TEMPLATES = [...FIELD_TEMPLATES, `${TEMPLATES}/console/place-fields.hbs`];

/** An environment as it is being typed. A blank field is inherited. */
export class EnvironmentForm {
  readonly texts: Record<string, string> = {};
  readonly #start: Values;

  constructor(environment: Environment) {
    this.#start = flatten(environment);
    for (const name of [...NAMES, ...Object.keys(this.#features())])
      this.texts[name] = written(name, this.#start[name]);
  }

  /** Books come and go while the editor is open, and what was typed for one that has gone is kept in view. */
  #features(): Record<string, FeatureField> {
    const typed = Object.entries(this.texts).filter(([, text]) => text);
    return featureFields({ ...Object.fromEntries(typed), ...this.#start });
  }

  labelOf(name: string): string {
    return name in ALL_FIELDS ? t(`HOSTILE.console.editor.field.${name}`) : (this.#features()[name]?.label ?? name);
  }

  #value(name: string, field = ALL_FIELDS[name]): unknown {
    const text = this.texts[name]?.trim() ?? "";
    // What is shown may be rounded, and 120 °F must not come back from °C as 120.0002.
    if (text === written(name, this.#start[name])) return this.#start[name];
    const isRequired = name in POISON_FIELDS && !OPTIONAL_IN_POISON.includes(name);
    return text || isRequired ? field?.read(text) : undefined;
  }

  /** What can be read so far, and the reason for each field that cannot. */
  read(): { environment: Environment; errors: Record<string, string> } {
    const { schedule } = this.#start as Environment;
    const environment: Environment = schedule ? { schedule } : {};
    const errors: Record<string, string> = {};
    for (const name of NAMES) {
      const isPart = name in POISON_FIELDS;
      if (isPart && this.texts.poison !== "custom") continue;
      try {
        const value = this.#value(name);
        if (value === undefined) continue;
        if (name === "poison") environment.poison = POISONS[value as string] ?? BARE_POISON;
        else {
          const change = isPart ? { poison: { ...environment.poison, [name]: value } } : { [name]: value };
          Object.assign(environment, parseEnvironment(change));
        }
      } catch (error) {
        // The check saw a number in the stored unit, under its stored name. The GM knows neither.
        const asTyped = { field: this.labelOf(name), value: this.texts[name]?.trim() ?? "" };
        errors[name] =
          error instanceof InputError ? t(error.reason.key, { ...error.reason.data, ...asTyped }) : reasonOf(error);
      }
    }
    const setsFeatures = Object.entries(this.texts).some(([name, text]) => text && name.startsWith("features."));
    for (const [name, field] of Object.entries(setsFeatures ? this.#features() : {})) {
      try {
        const value = this.#value(name, field);
        if (value !== undefined) Object.assign(environment, layered(environment, asFeatures(name, value)));
      } catch (error) {
        errors[name] = reasonOf(error);
      }
    }
    return { environment, errors };
  }

  /** A field that holds something stays in view, so that nothing is ever saved unseen. */
  shows(name: string, resolved: Environment, isRegion: boolean): boolean {
    if (name in POISON_FIELDS) return this.texts.poison === "custom";
    return !!this.texts[name] || (ALL_FIELDS[name]?.applies?.(resolved, isRegion) ?? true);
  }

  /** Takes what was typed, chosen or ticked. A tick that agrees with what the place inherits sets nothing. */
  enter(name: string, value: unknown, inherited: Environment): void {
    const usual = flatten(inherited)[name] ?? this.#features()[name]?.default ?? false;
    this.texts[name] = typeof value === "boolean" && value === usual ? "" : String(value ?? "");
  }

  /** The form with an entry of the library laid over it. */
  with(environment: Environment): EnvironmentForm {
    const { environment: own, errors } = this.read();
    const form = new EnvironmentForm(merged(own, environment));
    for (const name of Object.keys(errors)) form.texts[name] ||= this.texts[name] ?? "";
    return form;
  }

  /** Clears one of the rulebooks' fields, and those that belong with it. */
  remove(name: string): void {
    for (const [other, field] of Object.entries(this.#features()))
      if (other === name || field.with === name) this.texts[other] = "";
  }

  /** The hazards that the place sets or inherits, each with the fields that adjust it. */
  #hazards(inherited: Environment): HazardView[] {
    const [fallbacks, resolved] = [featureValues(inherited), layered(inherited, this.read().environment)];
    const all = Object.entries(this.#features());
    const control = ([name, format]: [string, FeatureField]): FormField => {
      const value = typeof fallbacks[name] === typeof format.default ? fallbacks[name] : format.default;
      const blank = value === undefined ? t("HOSTILE.console.editor.feature.clear") : format.say(value);
      const isInherited = name in fallbacks || (!!format.choices && value !== undefined);
      const shown = isInherited ? t("HOSTILE.console.editor.inherited", { value: blank }) : blank;
      return fieldOf(name, format.label, (this.texts[name] ??= ""), shown, format, value);
    };
    const isListed = ([name, field]: [string, FeatureField]): boolean =>
      !!this.texts[name] || field.applies(resolved) || field.applies(inherited);
    return all
      .filter(
        (each) =>
          !each[1].with && (isListed(each) || all.some(([name, other]) => other.with === each[0] && this.texts[name])),
      )
      .map((each) => ({
        field: control(each),
        note: each[1].note,
        isOwn: !!this.texts[each[0]],
        settings: all.filter((other) => other[1].with === each[0] && isListed(other)).map(control),
      }));
  }

  /** For `place-fields.hbs`. Gravity, air, temperature and whatever is set are in view, and the rest is folded away. */
  view(inherited: Environment, prefix = ""): object {
    const named = (field: FormField): FormField => ({ ...field, name: prefix + field.name });
    const hazards = this.#hazards(inherited).map((each) => ({
      ...each,
      field: named(each.field),
      settings: each.settings.map(named),
    }));
    const isMain = ({ name }: FormField): boolean =>
      MAIN_FIELDS.includes(name) || name in POISON_FIELDS || !!this.texts[name];
    const all = this.#controls(inherited);
    return {
      prefix,
      hazards,
      main: all.filter(isMain).map(named),
      more: all.filter((field) => !isMain(field)).map(named),
    };
  }

  #controls(inherited: Environment): FormField[] {
    const fallbacks = flatten({ poison: POISONS.light, ...inherited });
    return NAMES.map((name) => {
      const format = ALL_FIELDS[name] as ValueFormat;
      const { say, choices, usual, hintOnceSet } = format;
      const isPart = name in POISON_FIELDS;
      const fallback = fallbacks[name] ?? usual ?? (choices?.includes("false") ? false : undefined);
      const value = fallback === undefined ? t("HOSTILE.console.editor.unset") : say(fallback);
      const blank = isPart ? t("HOSTILE.console.editor.none") : t("HOSTILE.console.editor.inherited", { value });
      const text = this.texts[name] ?? "";
      const isRequired = isPart && !OPTIONAL_IN_POISON.includes(name);
      const hint = hintOnceSet && text ? t(hintOnceSet) : hintFor(`HOSTILE.console.editor.field.${name}`);
      return { ...fieldOf(name, this.labelOf(name), text, isRequired ? "" : blank, format, fallback), hint };
    });
  }
}
