import * as v from "valibot";
import { defineCommand } from "../writer/commands.ts";
import { documentAt } from "../uuids.ts";
import { setting } from "../storage/settings.ts";
import { asSeconds, type Message, verbatim } from "../../core/message.ts";
import { hazardName } from "../../core/names.ts";
import { ruleOptions } from "../ports.ts";
import { asItIsNow, isEverHazardous, nameOf, ownEnvironment, type Place, scheduledAt } from "../storage/places.ts";
import { creaturesInPlay, type ActorStatus } from "../creatures/status.ts";
import { joined, say, sayValue, t } from "../text.ts";
import { enqueue, isWriter } from "../writer/writer.ts";
import { nameList } from "./name-list.ts";
import { postCard } from "./notices.ts";
import { renderCard } from "./render.ts";
import { layered } from "../../core/environment.ts";
import { sayPlace, sayRules } from "../describe.ts";
import { sayNextChange } from "../describe-changes.ts";

/** What the place does to one creature, or why it does nothing. */
function fateOf({ affected, assessment, clocks, dead, waiting }: ActorStatus): Message {
  if (setting("paused")) return { key: "HOSTILE.heldUp.paused" };
  if (waiting) return { key: "HOSTILE.place.waiting" };
  if (!affected) return { key: dead ? "HOSTILE.place.dead" : "HOSTILE.place.unaffected" };
  const spared = assessment.spared.map(({ reason, ...hazard }) => ({
    key: "HOSTILE.place.spared",
    data: { hazard: hazardName(hazard), reason },
  }));
  const checks = clocks
    .filter(({ running }) => running)
    .map(({ secondsToNext, nextDc, isEachRound, ...hazard }) => {
      const timed = secondsToNext === null ? "noCheck" : nextDc === undefined ? "strikes" : "firstCheck";
      const data = { hazard: hazardName(hazard), time: asSeconds(secondsToNext ?? 0) };
      return { key: `HOSTILE.place.${isEachRound ? "eachRound" : timed}`, data };
    });
  const text = joined("sentences", [...checks, ...spared].map(say));
  return text ? verbatim(text) : { key: "HOSTILE.place.noHazards" };
}

async function post(place: Place): Promise<void> {
  if (!ownEnvironment(place) && !isHazardous(place)) return;
  const scene = place === "world" ? undefined : place instanceof Scene ? place : (place.parent ?? undefined);
  const scheduled = layered(scene ? scheduledAt(scene) : {}, place === scene ? {} : ownEnvironment(place));
  const environment = asItIsNow(scheduled, scene);
  const isHere = (status: ActorStatus): boolean =>
    place instanceof RegionDocument
      ? status.scene === scene && !!status.token?.regions?.has(place)
      : !scene || status.scene === scene;
  const names = new Map<string, string[]>();
  for (const status of creaturesInPlay().filter(isHere)) {
    const fate = say(fateOf(status));
    names.set(fate, [...(names.get(fate) ?? []), status.name]);
  }
  const content = await renderCard("place", {
    name: nameOf(place),
    summary: sayPlace(environment),
    next: sayNextChange(scheduled, scene),
    rules: sayRules(environment, ruleOptions()),
    affects: t(
      `HOSTILE.place.affects.${environment.localsAreNatives ? "party" : (environment.affects ?? "encountered")}`,
    ),
    groups: [...names].map(([fate, group]) => ({ fate, names: sayValue(nameList(group)) })),
  });
  await postCard(content, { audience: "gm" });
}

const isHazardous = (place: Place): boolean => place instanceof Scene && isEverHazardous(place);

const announceCommand = defineCommand("announcePlace", v.string(), {
  async run(id) {
    const place = id === "world" ? id : documentAt(id);
    if (place === "world" || place instanceof Scene || place instanceof RegionDocument) await post(place);
  },
});

/** Posts a place's card although nothing has changed. */
export function announcePlace(place: Place): Promise<void> {
  return announceCommand.send(place === "world" ? place : place.uuid);
}

/** Tells the GMs what a place does, to whom, and when. Players find out by living there. */
export function placeAnnouncer(): (place: Place) => void {
  const pending = new Set<Place>();
  async function postPending(): Promise<void> {
    const places = [...pending];
    pending.clear();
    for (const place of places) await post(place);
  }
  return (place) => {
    if (isWriter()) pending.add(place);
    enqueue(postPending);
  };
}
