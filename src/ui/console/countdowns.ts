import { sayNextChange } from "../../foundry/describe-changes.ts";
import { controlCountdown } from "../../foundry/actions/places.ts";
import { countdownOf, sceneOfPlace } from "../../foundry/storage/countdowns.ts";
import { inheritedEnvironment, nameOf, ownEnvironment, type Place } from "../../foundry/storage/places.ts";
import { refusal, t } from "../../foundry/text.ts";
import { documentAt } from "../../foundry/uuids.ts";
import { layered } from "../../core/environment.ts";
import { isHeld } from "../../core/schedule.ts";

const ACTIONS = ["hold", "resume", "restart"] as const;

/** What changes next in a place that has a schedule of its own, with a countdown's buttons. */
export function changeView(place: Place): object | undefined {
  const own = ownEnvironment(place);
  if (!own?.schedule) return undefined;
  const countdown = countdownOf(place);
  const next = sayNextChange(layered(inheritedEnvironment(place), own), sceneOfPlace(place));
  const id = place === "world" ? place : place.uuid;
  const actions = countdown ? [...(isHeld(countdown) ? ["resume"] : next ? ["hold"] : []), "restart"] : [];
  return {
    name: nameOf(place),
    next: next ?? t("HOSTILE.schedule.over"),
    // Hold and Run share a name, so that the focus stays on the button when it turns from one into the other.
    buttons: actions.map((action) => ({
      name: `countdown-${action === "restart" ? action : "run"}-${id}`,
      id,
      action,
      label: t(`HOSTILE.schedule.button.${action}`),
    })),
  };
}

export function pressCountdown(id: string, pressed: string): Promise<void> {
  const place = id === "world" ? id : documentAt(id);
  const action = ACTIONS.find((each) => each === pressed);
  const isPlace = place === "world" || place instanceof Scene || place instanceof RegionDocument;
  if (!isPlace || !action) throw refusal("HOSTILE.problem.notAPlace");
  return controlCountdown(place, action);
}
