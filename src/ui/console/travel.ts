import { PACES } from "../../core/travel.ts";
import { readNumber } from "../../core/typed-input.ts";
import { CAMPS, type JourneyPlan } from "../../engine/journey/journey.ts";
import {
  checkedPlan,
  fillVesselCommand,
  journeyFrom,
  latestJourney,
  startJourney,
} from "../../foundry/actions/travel.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { listen } from "../../foundry/hooks/listen.ts";
import { reasonOf, refusal, t } from "../../foundry/text.ts";
import { provisionsOn } from "../../foundry/travel/provisions.ts";
import { FIELD_TEMPLATES, selectField, textField, tickField } from "../field.ts";
import { HostileWindow, openWindowsOf } from "../window.ts";
import { outlookOf } from "./travel-outlook.ts";

const label = (name: keyof JourneyPlan): string => t(`HOSTILE.travel.field.${name}`);

class TravelDialog extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-travel"],
    window: { title: "HOSTILE.travel.title", icon: "fa-solid fa-person-hiking" },
    position: { width: 460, top: 40 },
  };

  static override PARTS = {
    form: { template: `${TEMPLATES}/console/travel.hbs`, templates: FIELD_TEMPLATES },
    odds: { template: `${TEMPLATES}/console/odds.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/console/travel-footer.hbs` },
  };

  /** It opens on the choices of the last journey. */
  readonly #entered: Record<string, unknown> = { ...(latestJourney()?.plan ?? checkedPlan({ days: 3 })) };

  readonly #oddsSoon = this.refreshAfterTyping(["odds"]);

  protected override async _onRender(_context: object, { isFirstRender }: { isFirstRender?: boolean }): Promise<void> {
    const days = isFirstRender ? this.element.querySelector<HTMLInputElement>("[name=days]") : null;
    days?.focus();
    days?.select();
  }

  #read(): JourneyPlan {
    const { days, marchHours } = this.#entered;
    return checkedPlan({
      ...this.#entered,
      days: readNumber(String(days)),
      marchHours: readNumber(String(marchHours)),
    });
  }

  #outlook(): object {
    try {
      return outlookOf(journeyFrom(this.#read()));
    } catch (error) {
      return { echo: reasonOf(error) };
    }
  }

  protected view(): object {
    const entered = this.#entered;
    const list = (name: "pace" | "camp", choices: readonly string[]): object => {
      const options = choices.map((value) => ({ value, label: t(`HOSTILE.travel.${name}.${value}`) }));
      return selectField(name, label(name), options, String(entered[name]));
    };
    const fields = [
      ...(["days", "marchHours"] as const).map((name) => textField(name, label(name), String(entered[name]))),
      list("pace", PACES),
      list("camp", CAMPS),
      ...(["rest", "trackFood", "trackWater"] as const).map((name) => tickField(name, label(name), !!entered[name])),
    ];
    return { fields, ...this.#outlook() };
  }

  protected override onInput(name: string, value: unknown): void {
    this.#entered[name] = value ?? "";
    this.#oddsSoon();
  }

  protected override async onSubmit(): Promise<void> {
    await startJourney(this.#read());
    await this.close();
  }
}

export async function openTravel(): Promise<void> {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  await (openWindowsOf(TravelDialog)[0] ?? new TravelDialog()).render({ force: true });
}

/** Lets a creature's owners refill its waterskins. */
export function installVessels(): void {
  listen("hostile-worlds.internal.creatureWindow", ({ actions }, { actor }) => {
    for (const { item, name, room } of provisionsOn(actor))
      if (room > 0)
        actions.push({
          id: `fill-${item.split(".").at(-1)}`,
          label: t("HOSTILE.supply.refill", { name }),
          run: () => fillVesselCommand.send(item),
        });
  });
}
