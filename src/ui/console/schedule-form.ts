import { daySeconds, firstMidnight, isDaily, readTimeOfDay, writeTimeOfDay } from "../../foundry/calendar.ts";
import { newRun, type ScheduleTiming } from "../../foundry/storage/countdowns.ts";
import { reasonOf, refusal, t } from "../../foundry/text.ts";
import {
  type Environment,
  layered,
  MOST_SCHEDULE_STEPS,
  parseEnvironment,
  type Schedule,
} from "../../core/environment.ts";
import { isHeld } from "../../core/schedule.ts";
import { readDuration, writeDuration } from "../../core/typed-input.ts";
import { MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { type FormField, selectField, textField } from "../field.ts";
import { EnvironmentForm } from "./environment-form.ts";

const KINDS = ["none", "dayAndNight", "countdown", "cycle"] as const;
type Kind = (typeof KINDS)[number];

interface TypedStep {
  /** Stays the same when a step before it is removed. */
  id: number;
  time: string;
  /** What `time` was written from. The text may be rounded, and must not come back so. */
  seconds: number;
  name: string;
  form: EnvironmentForm;
}

function kindOf(schedule: Schedule | undefined): Kind {
  if (!schedule) return "none";
  return !schedule.repeatSeconds ? "countdown" : isDaily(schedule) ? "dayAndNight" : "cycle";
}

/** The editor's "Changes over time" as it is being typed. Its controls are named `schedule.…`. */
export class ScheduleForm {
  #kind: Kind = "none";
  #steps: TypedStep[] = [];
  #every = "";
  #startsHeld: boolean;
  /** Whether saving starts it, as opposed to editing the steps of one that is under way. */
  #isNew: boolean;
  #lastId = 0;
  /** The steps of the other kinds that have been tried, so that a slip in the list loses nothing. */
  readonly #tried = new Map<Kind, TypedStep[]>();
  readonly #opened: { kind: Kind; isNew: boolean; typed: string; repeatSeconds?: number };

  /** `isNew` is for a schedule that the place does not have yet, such as a preset's. */
  constructor(schedule?: Schedule, isNew = false) {
    this.#kind = kindOf(schedule);
    this.#isNew = isNew;
    this.#startsHeld = !!schedule && isHeld(schedule);
    this.#steps = schedule?.steps.map(({ afterSeconds, name, set }) => this.#newStep(afterSeconds, name, set)) ?? [];
    this.#every = writeDuration(schedule?.repeatSeconds ?? 10 * MINUTE_SECONDS);
    this.#opened = { kind: this.#kind, isNew, typed: this.#typed(), repeatSeconds: schedule?.repeatSeconds };
  }

  #write = (seconds: number): string => (this.#kind === "dayAndNight" ? writeTimeOfDay : writeDuration)(seconds);

  #newStep(seconds: number, name = "", set: Environment = {}): TypedStep {
    return { id: ++this.#lastId, time: this.#write(seconds), seconds, name, form: new EnvironmentForm(set) };
  }

  #typed(): string {
    const filled = ({ texts }: EnvironmentForm): unknown => Object.entries(texts).filter(([, text]) => text);
    return JSON.stringify([
      this.#kind,
      this.#every,
      this.#steps.map(({ time, name, form }) => [time, name, filled(form)]),
    ]);
  }

  isEdited(stored: Schedule | undefined): boolean {
    return this.#kind === "none" ? !!stored : this.#isNew || this.#typed() !== this.#opened.typed;
  }

  #firstSteps(): TypedStep[] {
    if (this.#kind === "countdown") return [this.#newStep(MINUTE_SECONDS)];
    if (this.#kind === "cycle") return [this.#newStep(0), this.#newStep(5 * MINUTE_SECONDS)];
    const [dawn, dusk] = [daySeconds() / 4, (daySeconds() * 3) / 4];
    return [this.#newStep(dawn, t("HOSTILE.schedule.day")), this.#newStep(dusk, t("HOSTILE.schedule.night"))];
  }

  #choose(kind: Kind): void {
    this.#tried.set(this.#kind, this.#steps);
    this.#kind = kind;
    this.#isNew = this.#opened.isNew || kind !== this.#opened.kind;
    this.#steps = kind === "none" ? [] : (this.#tried.get(kind) ?? this.#firstSteps());
  }

  /** The step that a control belongs to, and the control's name within it. */
  #find(name: string): [TypedStep | undefined, string] {
    const [, id, part = ""] = /^schedule\.(\d+)\.(.+)$/.exec(name) ?? [];
    return [this.#steps.find((step) => step.id === Number(id)), part];
  }

  /** Returns whether the form must be drawn again. `own` is what the place is like before any step is laid over it. */
  input(name: string, value: unknown, own: Environment): boolean {
    const text = String(value ?? "");
    const [step, part] = this.#find(name);
    if (name === "schedule.kind") this.#choose(KINDS.find((kind) => kind === text) ?? "none");
    if (name === "schedule.every") this.#every = text;
    if (name === "schedule.held") this.#startsHeld = !!value;
    if (step && (part === "time" || part === "name")) step[part] = text;
    else step?.form.enter(part, value, own);
    return name === "schedule.kind";
  }

  /** Lays an entry of the library over the step that this control belongs to. */
  addTo(name: string, { schedule, ...fields }: Environment): void {
    const [step] = this.#find(name);
    if (step) step.form = step.form.with(fields);
  }

  removeHazard(name: string): void {
    const [step, part] = this.#find(name);
    step?.form.remove(part);
  }

  press(name: string): void {
    const [step, part] = this.#find(name);
    if (part === "remove") this.#steps = this.#steps.filter((other) => other !== step);
    if (name !== "schedule.add") return;
    if (this.#steps.length >= MOST_SCHEDULE_STEPS) throw refusal("HOSTILE.schedule.invalid.count");
    this.#steps.push({ ...this.#newStep(0), time: "" });
  }

  #secondsOf({ time, seconds }: TypedStep): number {
    if (time === this.#write(seconds)) return seconds;
    if (!time.trim()) throw refusal("HOSTILE.schedule.invalid.noTime");
    return (this.#kind === "dayAndNight" ? readTimeOfDay : readDuration)(time);
  }

  #repeatSeconds(): number | undefined {
    if (this.#kind !== "cycle") return this.#kind === "dayAndNight" ? daySeconds() : undefined;
    const { repeatSeconds } = this.#opened;
    return repeatSeconds && this.#every === writeDuration(repeatSeconds) ? repeatSeconds : readDuration(this.#every);
  }

  #timing(stored: Schedule | undefined): ScheduleTiming {
    if (stored && !this.#isNew) return stored;
    if (this.#kind === "dayAndNight") return firstMidnight() ? { startSeconds: firstMidnight() } : {};
    return newRun(stored, 0, this.#kind === "countdown" && this.#startsHeld);
  }

  /** The schedule that would replace the `stored` one, or the reason for each control that cannot be read. */
  read(stored: Schedule | undefined): { schedule?: Schedule; errors: Record<string, string> } {
    const errors: Record<string, string> = {};
    if (this.#kind === "none") return { errors };
    const attempt = <T>(name: string, work: () => T): T | undefined => {
      try {
        return work();
      } catch (error) {
        errors[name] = reasonOf(error);
        return undefined;
      }
    };
    const steps = this.#steps.map((step) => {
      const { environment: set, errors: faults } = step.form.read();
      for (const [name, fault] of Object.entries(faults)) errors[`schedule.${step.id}.${name}`] = fault;
      const afterSeconds = attempt(`schedule.${step.id}.time`, () => this.#secondsOf(step)) ?? 0;
      return { afterSeconds, ...(step.name.trim() && { name: step.name.trim() }), set };
    });
    const repeatSeconds = attempt("schedule.every", () => this.#repeatSeconds());
    if (Object.keys(errors).length) return { errors };
    steps.sort((a, b) => a.afterSeconds - b.afterSeconds);
    const typed = { ...this.#timing(stored), ...(repeatSeconds !== undefined && { repeatSeconds }), steps };
    return { schedule: attempt("schedule.kind", () => parseEnvironment({ schedule: typed }).schedule), errors };
  }

  labelOf(name: string): string {
    const [step, part] = this.#find(name);
    if (!step) return t(name === "schedule.every" ? "HOSTILE.schedule.every" : "HOSTILE.schedule.title");
    if (part === "name") return t("HOSTILE.schedule.name");
    return part === "time" ? t(`HOSTILE.schedule.time.${this.#kind}`) : step.form.labelOf(part);
  }

  /** `own` is what the place is like before any step is laid over it. */
  shows(name: string, own: Environment, isRegion: boolean): boolean {
    const [step, part] = this.#find(name);
    return !step || step.form.shows(part, layered(own, step.form.read().environment), isRegion);
  }

  view(own: Environment, inherited: Schedule | undefined): object {
    const box = (name: string, text: string, placeholder?: string): FormField =>
      textField(name, this.labelOf(name), text, { placeholder });
    const labelOfKind = (kind: Kind): string =>
      t(kind === "none" && inherited ? "HOSTILE.schedule.inherited" : `HOSTILE.schedule.kind.${kind}`);
    const options = KINDS.map((value) => ({ value, label: labelOfKind(value) }));
    const steps = this.#steps.map(({ id, time, name, form }, index) => {
      const timeBlank = t(`HOSTILE.schedule.example.${this.#kind}`);
      return {
        legend: t("HOSTILE.schedule.step", { number: index + 1 }),
        fields: [box(`schedule.${id}.name`, name), box(`schedule.${id}.time`, time, timeBlank)],
        place: form.view(own, `schedule.${id}.`),
        remove: this.#steps.length > 1 && `schedule.${id}.remove`,
      };
    });
    const isSet = this.#kind !== "none";
    return {
      kind: selectField("schedule.kind", this.labelOf("schedule.kind"), options, this.#kind),
      every: this.#kind === "cycle" && box("schedule.every", this.#every),
      hint: isSet && t(`HOSTILE.schedule.hint.${this.#kind}`),
      replaces: isSet && !!inherited,
      start: this.#kind === "countdown" && this.#isNew && { isHeld: this.#startsHeld },
      steps,
    };
  }
}
