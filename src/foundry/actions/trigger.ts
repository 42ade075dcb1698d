import * as v from "valibot";
import { strikeAll } from "../../app/ailments.ts";
import { verbatim } from "../../core/message.ts";
import { type ManualHazard, manualHazardsIn, setOff } from "../../core/rulebook/by-hand.ts";
import { hasAilments } from "../../core/rulebook/match.ts";
import { holds } from "../../core/rulebook/place.ts";
import { postNotice } from "../chat/notices.ts";
import { actorOfToken, idOf, tokenIn } from "../creatures/identity.ts";
import { recordOf } from "../creatures/status.ts";
import { gameSystem, runner } from "../runtime.ts";
import { placed } from "../storage/places.ts";
import { registry } from "../storage/rulebooks.ts";
import { setting } from "../storage/settings.ts";
import { refusal } from "../text.ts";
import { actorAt, documentAt } from "../uuids.ts";
import { defineCommand } from "../writer/commands.ts";
import { demandActor } from "./creatures.ts";

export const manualHazards = (): ManualHazard[] =>
  manualHazardsIn(registry().books).filter(({ id }) => !registry().isDisabled(id));

function demandManual(id: string): ManualHazard {
  const found = manualHazards().find((hazard) => hazard.id === id);
  if (!found) throw refusal("HOSTILE.trigger.unknown", { id });
  return found;
}

/** With `onlyWhereSet`, it passes by those for whom its `when` does not hold. */
async function strike(id: string, creatures: string[], onlyWhereSet = false): Promise<void> {
  const { book, rule } = demandManual(id);
  if (setting("paused")) throw refusal("HOSTILE.heldUp.paused");
  const struck = await strikeAll(runner(), [...new Set(creatures)], (where) =>
    onlyWhereSet && !holds(book, rule.when, where.environment) ? undefined : setOff({ ...where, book }, rule),
  );
  if (!struck)
    await postNotice({ title: verbatim(rule.label), lines: [{ key: "HOSTILE.trigger.nobody" }], audience: "gm" });
}

/** What a creature can do about an ailment, such as breaking free. */
export const attemptCommand = defineCommand("attempt", v.object({ hazard: v.string(), actor: v.string() }), {
  owner: ({ hazard, actor }) => (manualHazards().find(({ id }) => id === hazard)?.rule.while ? actor : undefined),
  whySpent({ hazard, actor: uuid }) {
    const [actor, found] = [actorAt(uuid), manualHazards().find(({ id }) => id === hazard)];
    const { afflictions, waiting, backlog = [] } = (actor && recordOf(actor)) ?? {};
    const queued = backlog.flatMap(({ events }) => events).filter((event) => typeof event === "object");
    if ([waiting?.step, ...queued].some((step) => step?.hazard.id === hazard)) return "HOSTILE.trigger.alreadyAsked";
    const exposure = found && { book: found.book, environment: {}, creature: { afflictions } };
    return exposure && found.rule.while && !hasAilments(exposure, found.rule.while) && "HOSTILE.trigger.notAiling";
  },
  run: ({ hazard, actor }) => strike(hazard, [idOf(demandActor(actor))]),
});

const tokensCommand = defineCommand(
  "triggerOnCreatures",
  v.object({ hazard: v.string(), actors: v.array(v.string()) }),
  {
    run: ({ hazard, actors }) => strike(hazard, actors.map(demandActor).map(idOf)),
  },
);

const placeCommand = defineCommand("triggerInPlace", v.object({ hazard: v.string(), place: v.string() }), {
  run({ hazard, place: uuid }) {
    const place = documentAt(uuid);
    const region = place instanceof RegionDocument ? place : undefined;
    const scene = region?.parent ?? place;
    if (!(scene instanceof Scene)) throw refusal("HOSTILE.problem.notAPlace");
    const there = [...runner().roster.inPlay()].filter(([id, at]) => {
      const token = tokenIn(at);
      const isInside = !region || (token && token.testInsideRegion(region, placed(token)));
      return at.scene === scene.id && isInside && runner().snapshots.find(id)?.isThing === false;
    });
    return strike(
      hazard,
      there.map(([id]) => id),
      !region,
    );
  },
});

/** Sets off a `manual` hazard: for these tokens, for all in a Region, or wherever on a scene it is set. */
export async function trigger(hazardId: string, at: Scene | RegionDocument | TokenDocument[]): Promise<void> {
  const { id: hazard } = demandManual(String(hazardId));
  if (at instanceof Scene || at instanceof RegionDocument) return placeCommand.send({ hazard, place: at.uuid });
  if (!Array.isArray(at)) throw refusal("HOSTILE.trigger.badTarget");
  const actors = at.map(actorOfToken).filter((actor) => gameSystem().isCreature(actor));
  if (game.user.isGM) return tokensCommand.send({ hazard, actors: actors.map(({ uuid }) => uuid) });
  if (actors.some(({ isOwner }) => !isOwner)) throw refusal("HOSTILE.problem.notYours");
  for (const { uuid: actor } of actors) await attemptCommand.send({ hazard, actor });
}
