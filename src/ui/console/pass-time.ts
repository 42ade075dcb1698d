import { demandSecondsToNextCheck, passTime, secondsToNextCheck } from "../../foundry/actions/time.ts";
import { reasonOf, refusal, sayValue, t } from "../../foundry/text.ts";
import { asSeconds } from "../../core/message.ts";
import { readDuration, writeDuration } from "../../core/typed-input.ts";
import { HOUR_SECONDS } from "../../core/vocabulary.ts";
import { daySeconds } from "../../foundry/calendar.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { partyOdds } from "./odds.ts";
import { HostileWindow, openWindowsOf } from "../window.ts";

class PassTimeDialog extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-pass-time"],
    window: { title: "HOSTILE.console.time.title", icon: "fa-solid fa-hourglass-half" },
    position: { width: 440, top: 70 },
  };

  static override PARTS = {
    form: { template: `${TEMPLATES}/console/pass-time.hbs` },
    odds: { template: `${TEMPLATES}/console/odds.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/console/pass-time-footer.hbs` },
  };

  readonly texts: Record<string, string> = { time: writeDuration(HOUR_SECONDS), sheltered: "" };

  readonly #oddsSoon = this.refreshAfterTyping(["odds"]);

  #read(): { seconds: number; sheltered: number } {
    const { time = "", sheltered = "" } = this.texts;
    const seconds = readDuration(time, daySeconds());
    if (!seconds) throw refusal("HOSTILE.console.time.none");
    const inShelter = sheltered.trim() ? readDuration(sheltered, daySeconds()) : 0;
    if (inShelter > seconds) throw refusal("HOSTILE.console.time.tooSheltered");
    return { seconds, sheltered: inShelter };
  }

  protected override async onSubmit(): Promise<void> {
    const { seconds, sheltered } = this.#read();
    await passTime(seconds, sheltered);
    await this.close();
  }

  /** What was understood and what it would do, or why nothing was. */
  #outlook(): object {
    try {
      const { seconds, sheltered } = this.#read();
      const echo = t(sheltered ? "HOSTILE.console.time.echoSheltered" : "HOSTILE.console.time.echo", {
        time: asSeconds(seconds),
        sheltered: asSeconds(sheltered),
      });
      return { echo, odds: partyOdds(seconds, sheltered) };
    } catch (error) {
      return { echo: reasonOf(error) };
    }
  }

  protected view(): object {
    const usual = [600, HOUR_SECONDS, 8 * HOUR_SECONDS, daySeconds()].map((seconds) => ({
      value: writeDuration(seconds, daySeconds()),
      label: sayValue(asSeconds(seconds)),
    }));
    return { ...this.texts, usual, next: !!secondsToNextCheck(), ...this.#outlook() };
  }

  protected override onInput(name: string, value: unknown): void {
    this.texts[name] = String(value);
    this.#oddsSoon();
  }

  protected override onPress({ name, value }: HTMLButtonElement): unknown {
    this.texts.time = name === "next" ? writeDuration(demandSecondsToNextCheck(), daySeconds()) : value;
    return this.render();
  }
}

export async function openPassTime(): Promise<void> {
  await (openWindowsOf(PassTimeDialog)[0] ?? new PassTimeDialog()).render({ force: true });
}
