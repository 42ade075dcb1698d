import { demandActor, partyIsHere, resetClocks, restoreDrain } from "../../foundry/actions/creatures.ts";
import { flipRegion } from "../../foundry/actions/places.ts";
import { setProfileField } from "../../foundry/actions/profiles.ts";
import { skipToNextCheck } from "../../foundry/actions/time.ts";
import { profileFlag } from "../../foundry/storage/profiles.ts";
import { statusOf } from "../../foundry/creatures/status.ts";
import { refusal } from "../../foundry/text.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { changeSetting } from "../../foundry/writer/edits.ts";
import { confirm } from "../forms.ts";
import { openCreature } from "../creature/index.ts";
import { pressRemove, pressSetOff } from "./traps.ts";
import { openTravel } from "./travel.ts";
import { TEMPLATES } from "../../foundry/chat/render.ts";
import { HostileWindow } from "../window.ts";
import { monitorView } from "./monitor-view.ts";
import { openPassTime } from "./pass-time.ts";
import { pressCountdown } from "./countdowns.ts";

function toggleExemption(actor: Actor, kind: string): Promise<void> {
  return setProfileField(actor, `exempt.${kind}`, !profileFlag.demand(actor)?.exempt?.includes(kind));
}

function toggleShelter(actor: Actor): Promise<void> {
  return setProfileField(actor, "sheltered", !profileFlag.demand(actor)?.sheltered);
}

function sceneInView(): Scene {
  const scene = game.scenes.current;
  if (!scene) throw refusal("HOSTILE.console.monitor.noScene");
  return scene;
}

function regionAt(uuid: string): RegionDocument {
  const region = documentAt(uuid);
  if (!(region instanceof RegionDocument)) throw refusal("HOSTILE.problem.notAPlace");
  return region;
}

async function confirmReset(actor: Actor): Promise<void> {
  if (await confirm("HOSTILE.reset.title", "HOSTILE.reset.question", { name: statusOf(actor)?.name ?? actor.name }))
    await resetClocks(actor);
}

/** By the button's `data-do`. One that is about a document has its uuid as its value. */
const BUTTONS: Record<string, (uuid: string, kind: string) => unknown> = {
  passTime: openPassTime,
  nextCheck: skipToNextCheck,
  partyIsHere: () => partyIsHere(sceneInView()),
  travel: openTravel,
  setOff: pressSetOff,
  removeRegion: (uuid) => pressRemove(uuid),
  countdown: pressCountdown,
  flip: (uuid) => flipRegion(regionAt(uuid)),
  creature: (uuid) => openCreature(demandActor(uuid)),
  shelter: (uuid) => toggleShelter(demandActor(uuid)),
  exempt: (uuid, kind) => toggleExemption(demandActor(uuid), kind),
  reset: (uuid) => confirmReset(demandActor(uuid)),
  restore: (uuid) => restoreDrain(demandActor(uuid)),
};

export class ExposureMonitor extends HostileWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["hw-console", "hw-monitor"],
    window: { title: "HOSTILE.console.monitor.title", icon: "fa-solid fa-heart-pulse", resizable: true },
    position: { width: 760, height: 520 },
  };

  static override PARTS = {
    monitor: {
      template: `${TEMPLATES}/console/monitor.hbs`,
      templates: [`${TEMPLATES}/console/change.hbs`, `${TEMPLATES}/console/trap.hbs`],
      scrollable: [".hw-roster"],
    },
  };

  protected view(): object {
    return monitorView();
  }

  protected override onChange(name: string, value: unknown): Promise<void> {
    return changeSetting(name as "paused" | "partySheltered", !!value);
  }

  protected override onPress({ value, dataset }: HTMLButtonElement): unknown {
    return BUTTONS[dataset.do ?? ""]?.(value, dataset.kind ?? "");
  }
}
