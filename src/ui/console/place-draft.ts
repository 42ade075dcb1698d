import {
  environmentFault,
  inheritedEnvironment,
  nameOf,
  ownEnvironment,
  type Place,
} from "../../foundry/storage/places.ts";
import { addTerrain } from "../../foundry/actions/placing.ts";
import { findEntry, type LibraryEntry } from "../../foundry/library.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { otherStateFlag } from "../../foundry/storage/switches.ts";
import { refusal } from "../../foundry/text.ts";
import { followsWeatherFlag, weatherAt } from "../../foundry/storage/weather.ts";
import { type Environment, layered } from "../../core/environment.ts";
import { isSame } from "../../core/plain-data.ts";
import { announcePlace } from "../../foundry/chat/place-card.ts";
import { mergeEdits } from "../../core/merge.ts";
import { editPlace } from "../../foundry/actions/places.ts";
import { changeSetting } from "../../foundry/writer/edits.ts";
import type { ClimateRules } from "../../core/vocabulary.ts";
import { climateToOffer, openRecommendation } from "./climate-question.ts";
import { EnvironmentForm } from "./environment-form.ts";
import type { Picks } from "./preview.ts";
import { ScheduleForm } from "./schedule-form.ts";
import { merged } from "../../core/schedule.ts";

interface Stored {
  environment: Environment;
  texts: Record<string, string>;
  otherState: string;
  followsWeather: boolean;
}

function storedOn(place: Place): Stored {
  const environment = ownEnvironment(place) ?? {};
  return {
    environment,
    texts: new EnvironmentForm(environment).texts,
    otherState: place instanceof RegionDocument && otherStateFlag.read(place) ? "kept" : "",
    followsWeather: place instanceof Scene && !!followsWeatherFlag.read(place),
  };
}

/** Everything about a place that the editor can change, until it is saved. */
export class PlaceDraft {
  readonly place: Place;
  readonly scene: Scene | null;
  readonly region: RegionDocument | null;
  form: EnvironmentForm;
  schedule: ScheduleForm;
  presetName = "";
  /** A Region's other state: none (""), the one it has ("kept"), the scene's ("scene"), or the id of an entry of the library. */
  otherState: string;
  followsWeather: boolean;
  picks: Picks = {};
  /** The answer to the question of which climate rules the world follows. */
  worldClimate?: ClimateRules;
  /** Whether the place was changed elsewhere, in a field that is changed here too. */
  hasClash = false;
  /** A Region gets their difficult terrain when it is saved. */
  readonly #added: LibraryEntry[] = [];
  /** The place as this draft last saw it. */
  #seen: Stored;

  constructor(place: Place) {
    this.place = place;
    this.region = place instanceof RegionDocument ? place : null;
    this.scene = place instanceof Scene ? place : (this.region?.parent ?? null);
    this.#seen = storedOn(place);
    this.form = new EnvironmentForm(this.#seen.environment);
    this.schedule = new ScheduleForm(this.#seen.environment.schedule);
    this.otherState = this.#seen.otherState;
    this.followsWeather = this.#seen.followsWeather;
  }

  /** The fields whose text is not that of the place as it was last seen. */
  #typedOver(): [string, string][] {
    const { texts } = this.#seen;
    return Object.entries(this.form.texts).filter(([name, text]) => text !== (texts[name] ?? ""));
  }

  #hasEditedSchedule(): boolean {
    return this.schedule.isEdited(this.#seen.environment.schedule);
  }

  isEdited(): boolean {
    const { otherState, followsWeather } = this.#seen;
    return (
      this.#typedOver().length > 0 ||
      this.#hasEditedSchedule() ||
      this.otherState !== otherState ||
      this.followsWeather !== followsWeather ||
      !!this.#climateAnswer() ||
      !isSame(this.picks, {})
    );
  }

  /** Takes in what has been changed elsewhere, in every field that is not changed here. Returns whether anything was. */
  follow(): boolean {
    const [before, now] = [this.#seen, storedOn(this.place)];
    if (isSame(before, now)) return false;
    const typed = this.#typedOver();
    this.hasClash ||= typed.some(([name, text]) => ![before.texts[name] ?? "", text].includes(now.texts[name] ?? ""));
    const { merged: both } = mergeEdits(before.environment, this.form.read().environment, now.environment);
    this.form = new EnvironmentForm(both);
    Object.assign(this.form.texts, Object.fromEntries(typed));
    for (const key of ["otherState", "followsWeather"] as const)
      if (this[key] === before[key]) Object.assign(this, { [key]: now[key] });
    const [had, has] = [before, now].map(({ environment: { schedule } }) => [schedule?.steps, schedule?.repeatSeconds]);
    if (this.#hasEditedSchedule()) this.hasClash ||= !isSame(had, has);
    else this.schedule = new ScheduleForm(now.environment.schedule);
    this.#seen = now;
    return true;
  }

  pick(key: keyof Picks, value: string): void {
    this.picks = { ...this.picks, [key]: value === setting(key) ? undefined : value };
  }

  /** The climate rules to recommend for the world, while that question is open and bears on this place. */
  offeredClimate(): ClimateRules | undefined {
    const outer: Place[] = ["world", ...(this.scene ? [this.scene] : [])];
    const layers = [this.form.read().environment, ...outer.filter((place) => place !== this.place).map(ownEnvironment)];
    if (layers.some((layer) => layer?.climateRules)) return undefined;
    // Once answered it stays on show, so that a change of preset does not lose the answer.
    return this.worldClimate ? openRecommendation() : climateToOffer(this.#layered());
  }

  /** An answer counts only while its question is on show. */
  #climateAnswer(): ClimateRules | undefined {
    return this.worldClimate && this.offeredClimate() && this.worldClimate;
  }

  /** What can be read so far, and the reason for each field that cannot. */
  read(): { environment: Environment; errors: Record<string, string> } {
    const { environment, errors } = this.form.read();
    delete environment.schedule;
    const { schedule, errors: more } = this.schedule.read(this.#seen.environment.schedule);
    return { environment: { ...environment, ...(schedule && { schedule }) }, errors: { ...errors, ...more } };
  }

  labelOf(name: string): string {
    return (name.startsWith("schedule.") ? this.schedule : this.form).labelOf(name);
  }

  /** What the place would be like if this were saved. */
  resolved(): Environment {
    return this.#withAnswer(this.#layered());
  }

  /** What a blank field would be if this were saved. */
  inherited(): Environment {
    return this.#withAnswer(inheritedEnvironment(this.place));
  }

  #withAnswer(environment: Environment): Environment {
    const climateRules = this.#climateAnswer();
    return { ...environment, ...(climateRules && { climateRules }) };
  }

  #layered(): Environment {
    const weather = this.followsWeather && this.scene ? weatherAt(this.scene) : undefined;
    const own = { ...this.read().environment, ...(weather !== undefined && { temperatureF: weather }) };
    return layered(inheritedEnvironment(this.place), own);
  }

  /** Lays an entry of the library over what the place has. */
  add(entry: LibraryEntry): void {
    const { schedule, ...fields } = entry.environment;
    this.form = this.form.with(fields);
    if (schedule) this.schedule = new ScheduleForm(schedule, true);
    this.#added.push(entry);
  }

  /** Throws for the first field that cannot be read. */
  environment(): Environment {
    const { environment, errors } = this.read();
    for (const [name, cause] of Object.entries(errors)) {
      throw refusal("HOSTILE.console.editor.badField", { field: this.labelOf(name), cause });
    }
    return environment;
  }

  async save(): Promise<void> {
    if (this.follow() && this.hasClash) throw refusal("HOSTILE.console.editor.unseen", { name: nameOf(this.place) });
    const { place, otherState, followsWeather, picks } = this;
    const seen = this.#seen;
    const environment = this.environment();
    if (this.offeredClimate()) {
      if (this.worldClimate) await changeSetting("climateRules", this.worldClimate);
      await changeSetting("climateAsked", true);
    }
    for (const [key, value] of Object.entries(picks))
      if (value !== undefined) await changeSetting(key as keyof Picks, value);
    // A write that changes nothing brings no card, and the GM who saves expects one.
    const isUnchanged = isSame(environment, seen.environment) && !environmentFault(place);
    await editPlace(place, {
      before: seen.environment,
      after: environment,
      ...(followsWeather !== seen.followsWeather && { followsWeather }),
      ...(otherState !== seen.otherState &&
        otherState !== "kept" && { otherState: otherState ? (findEntry(otherState)?.environment ?? {}) : null }),
    });
    for (const entry of this.#added.splice(0))
      if (isSame(merged(environment, entry.environment), environment)) await addTerrain(entry, place);
    if (isUnchanged) await announcePlace(place);
  }
}
