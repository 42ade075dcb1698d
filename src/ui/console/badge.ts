import { environmentAt, scheduledAt } from "../../foundry/storage/places.ts";
import { setting } from "../../foundry/storage/settings.ts";
import { hidesWhatIsComing } from "../../foundry/players-see.ts";
import { ruleOptions } from "../../foundry/ports.ts";
import { t } from "../../foundry/text.ts";
import { sayRules, sayUnusual } from "../../foundry/describe.ts";
import { registry } from "../../foundry/storage/rulebooks.ts";
import { installPanel } from "../panel.ts";
import { recordOf, statusOf } from "../../foundry/creatures/status.ts";
import { sayNextChange, saySupply } from "../../foundry/describe-changes.ts";
import type { Environment } from "../../core/environment.ts";
import { isSame } from "../../core/plain-data.ts";
import { listen } from "../../foundry/hooks/listen.ts";

/** A player learns only of the Region that their own creature stands in: the selected one, or else their character. */
function hereFor(scene: Scene): Scene | TokenDocument {
  const own = game.user.isGM ? [] : scene.tokens.filter((token) => !token.hidden && !!token.actor?.isOwner);
  const selected = (canvas.ready && canvas.tokens?.controlled.map(({ document }) => document)) || [];
  return (
    selected.findLast((token) => own.includes(token)) ??
    own.find(({ actorId }) => actorId === game.user.character?.id) ??
    own[0] ??
    scene
  );
}

/** The record is asked first, since a status reads the whole sheet and the badge is drawn at every tick. */
function suppliesInUse(token: TokenDocument): string[] {
  const status = token.actor && recordOf(token.actor)?.situation.supplies && statusOf(token);
  return status?.supplies.filter(({ isInUse }) => isInUse).map(saySupply) ?? [];
}

/** A place in words. `place` is empty if nothing is out of the ordinary. */
interface Said {
  environment: Environment;
  place: string;
  rules: string[];
  isOrdinary: boolean;
}

function sayEnvironment(environment: Environment): Said {
  const place = sayUnusual(environment);
  // A rulebook may act even where nothing is set.
  const isOrdinary = !place && registry().isOrdinary({ ...environment, features: undefined });
  return { environment, place, isOrdinary, rules: sayRules(environment, ruleOptions()) };
}

function badgeView(say: (environment: Environment) => Said): object | undefined {
  if (hidesWhatIsComing()) return undefined;
  const scene = game.scenes.current;
  if (!scene || !setting("showBadge")) return undefined;
  const here = hereFor(scene);
  const { place, rules, isOrdinary } = say(environmentAt(here));
  const next = sayNextChange(scheduledAt(here), scene);
  if (isOrdinary && !next) return undefined;
  const inUse = here instanceof Scene ? [] : suppliesInUse(here);
  return {
    place: place || t("HOSTILE.console.ordinary"),
    coming: [...(next ? [next] : []), ...inUse],
    rules,
  };
}

/** Says what the place in view is like, unless it is like home. It opens to show the rules. */
export function installBadge(): void {
  // The badge is looked at after every tick and move, and putting a place into words is most of its cost.
  let said: Said | undefined;
  listen("hostile-worlds.internal.placesChanged", () => void (said = undefined));
  const say = (environment: Environment): Said =>
    said && isSame(said.environment, environment) ? said : (said = sayEnvironment(environment));
  installPanel(Object.assign(document.createElement("details"), { className: "hw-badge" }), "console/badge", () =>
    badgeView(say),
  );
}
