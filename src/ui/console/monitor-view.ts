import { secondsToNextCheck } from "../../foundry/actions/time.ts";
import { getMomentum } from "../../foundry/actions/motion.ts";
import { viewOf } from "../../foundry/map/scene-view.ts";
import { profileOf } from "../../foundry/storage/profiles.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { creaturesInPlay, type ActorStatus } from "../../foundry/creatures/status.ts";
import { say, t } from "../../foundry/text.ts";
import { ailmentName, hazardName } from "../../core/describe.ts";
import { asFeet, asSeconds, asSigned } from "../../core/message.ts";
import { registry } from "../../foundry/storage/rulebooks.ts";
import { HAZARD_KINDS } from "../../core/vocabulary.ts";
import { sayOtherState } from "./editor-view.ts";
import { sayUnusual } from "../../foundry/describe.ts";
import { saySupply } from "../../foundry/describe-changes.ts";
import { changeView } from "./countdowns.ts";
import { trapView } from "./traps.ts";

function sayWhen({ isEachRound, secondsToNext }: ActorStatus["clocks"][number]): string {
  if (setting("paused")) return t("HOSTILE.console.monitor.stopped");
  if (isEachRound) return t("HOSTILE.describe.eachRound");
  if (secondsToNext === null) return t("HOSTILE.console.monitor.running");
  return t("HOSTILE.console.monitor.due", { time: asSeconds(secondsToNext) });
}

function sayClock(clock: ActorStatus["clocks"][number]): string {
  const { nextDc } = clock;
  const data = { hazard: hazardName(clock), when: sayWhen(clock), dc: nextDc ?? 0 };
  return t(nextDc === undefined ? "HOSTILE.console.monitor.clock" : "HOSTILE.console.monitor.clockWithDc", data);
}

const dueIn = ({ running, secondsToNext }: ActorStatus["clocks"][number]): number =>
  running ? (secondsToNext ?? 0) : Number.MAX_SAFE_INTEGER;

/** Seconds until its next check. One who waits for an answer comes before all. */
const urgencyOf = ({ waiting, clocks }: ActorStatus): number =>
  waiting ? -1 : Math.min(Number.MAX_SAFE_INTEGER, ...clocks.map(dueIn));

function sayRecovery({ ailment, secondsToRecovery }: ActorStatus["afflictions"][number]): string {
  const name = ailmentName(ailment);
  return Number.isFinite(secondsToRecovery)
    ? t("HOSTILE.console.monitor.recovers", { name, time: asSeconds(secondsToRecovery) })
    : say(name);
}

function sayMomentum(token: TokenDocument | null): string | null {
  const momentum = token && getMomentum(token);
  if (!momentum || !token.parent) return null;
  const amount = viewOf(token).scene.measure(momentum);
  return t("HOSTILE.console.monitor.drifting", { speed: asFeet(amount) });
}

function rowOf({
  actor,
  token,
  name,
  environment,
  affected,
  waiting,
  clocks,
  afflictions,
  assessment,
  supplies,
}: ActorStatus): object {
  const { sheltered, exempt } = profileOf(actor);
  return {
    uuid: actor.uuid,
    name,
    place: sayUnusual(environment),
    affected,
    waiting,
    clocks: clocks
      .filter(({ running }) => running)
      .sort((a, b) => dueIn(a) - dueIn(b))
      .map(sayClock),
    supplies: supplies.map(saySupply),
    spared: (affected ? assessment.spared : []).map(({ reason, ...hazard }) =>
      t("HOSTILE.place.spared", { hazard: hazardName(hazard), reason }),
    ),
    helps: afflictions.flatMap(({ ailment: { bonus }, secondsToRecovery }) =>
      bonus ? t("HOSTILE.console.monitor.helps", { bonus: asSigned(bonus), time: asSeconds(secondsToRecovery) }) : [],
    ),
    // That one only marks that a save has been made.
    recoveries: afflictions.filter(({ ailment }) => ailment.id !== "air.tested" && !ailment.bonus).map(sayRecovery),
    momentum: sayMomentum(token),
    drained: afflictions.some(({ ailment }) => registry().isPermanent(ailment)),
    sheltered: !!sheltered,
    menu: t("HOSTILE.console.monitor.menuOf", { name }),
    exemptions: HAZARD_KINDS.map((kind) => ({
      kind,
      label: t(`HOSTILE.console.monitor.exempt.${kind}`),
      pressed: !!exempt?.includes(kind),
    })),
  };
}

/** Everyone in play by scene, the one in view, the party and the next to be checked first, and the quick switches of those scenes. */
export function monitorView(): object {
  const statuses = creaturesInPlay().toSorted(
    (a, b) =>
      +b.isParty - +a.isParty ||
      urgencyOf(a) - urgencyOf(b) ||
      a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }),
  );
  const isInView = (scene: Scene | null | undefined): number => Number(scene === game.scenes.current);
  const scenes = [...new Set(statuses.map(({ scene }) => scene))].sort((a, b) => isInView(b) - isInView(a));
  const next = secondsToNextCheck(statuses);
  const stop = statuses.some(({ ahead }) => Math.ceil(ahead?.warning ?? 0) === next) ? "nextWarningIn" : "nextCheckIn";
  const shown = [...new Set([game.scenes.current, ...scenes])].flatMap((scene) => scene ?? []);
  return {
    paused: setting("paused"),
    partySheltered: setting("partySheltered"),
    isWaiting: statuses.some(({ waiting }) => waiting),
    next: next && t(`HOSTILE.console.monitor.${stop}`, { time: asSeconds(next) }),
    scenes: scenes.map((scene) => ({
      name: scene?.name ?? t("HOSTILE.console.monitor.nowhere"),
      rows: statuses.filter((status) => status.scene === scene).map(rowOf),
    })),
    changes: (["world", ...shown.flatMap((scene) => [scene, ...scene.regions])] as const).flatMap(
      (place) => changeView(place) ?? [],
    ),
    traps: shown.flatMap((scene) => [scene, ...scene.regions]).flatMap((place) => trapView(place) ?? []),
    switches: shown
      .flatMap((scene) => scene.regions.contents)
      .flatMap((region) => {
        const state = sayOtherState(region);
        return state
          ? { uuid: region.uuid, label: t("HOSTILE.console.monitor.flip", { name: region.name, state }) }
          : [];
      }),
  };
}
