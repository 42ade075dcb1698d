import type { SelfCheck } from "../game-system.ts";
import { election, gameSystem, runner } from "../runtime.ts";
import { reasonOf, refusal } from "../text.ts";
import { actorAt } from "../uuids.ts";
import { MODULE_ID } from "../module-id.ts";
import { motionSelfCheck } from "../map/index.ts";
import { environmentFault } from "../storage/places.ts";
import { isWriter } from "../writer/writer.ts";

const CALLS =
  `game.time.advance game.socket.emit game.i18n.getListFormatter CONFIG.time.roundTime CONFIG.Dice.randomUniform
  CONFIG.Token.movement.actions fromUuidSync Roll.prototype.evaluate Roll.safeEval Actor.prototype.toggleStatusEffect
  TokenDocument.prototype.testInsideRegion TokenDocument.prototype.baseActor RegionDocument.prototype.polygons
  Combat.prototype.started foundry.utils.escapeHTML foundry.applications.api.DialogV2.confirm
  foundry.applications.handlebars.renderTemplate`.split(/\s+/);

/** Uses `in`, since a getter on a prototype would throw if it were read. */
function exists(path: string): boolean {
  const names = path.split(".");
  const last = names.pop() ?? "";
  const holder = names.reduce<unknown>(
    (object, name) => (object as Record<string, unknown> | undefined)?.[name],
    globalThis,
  );
  return last in Object(holder);
}

function attemptCheck(name: string, test: () => unknown): SelfCheck {
  try {
    return { name, ok: test() !== false };
  } catch (error) {
    return { name: `${name}: ${reasonOf(error)}`, ok: false };
  }
}

/** Tests each call and path that the module relies on, and changes nothing. It names documents by id. */
export async function selfCheck(): Promise<{ ok: boolean; report: string }> {
  if (!game.user.isGM) throw refusal("HOSTILE.problem.gmOnly");
  const system = gameSystem();
  const { roster, tracker, snapshots } = runner();
  const creatures = [...new Set([...roster.inPlay().keys(), ...tracker.tracks.keys()])].flatMap(
    (id) => snapshots.find(id) ?? [],
  );
  const places = game.scenes.contents.flatMap((scene) => [scene, ...scene.regions]);
  const checks: SelfCheck[] = [
    ...[...CALLS, ...(game.release.generation >= 14 ? ["_del", "_replace"] : [])].map((name) => ({
      name,
      ok: exists(name),
    })),
    { name: "writer", ok: isWriter() || (await election().writerAnswers()) },
    { name: "SETTINGS_MODIFY", ok: game.user.hasPermission("SETTINGS_MODIFY") },
    ...system.selfCheck(actorAt(creatures[0]?.id ?? "") ?? game.actors.find((actor) => system.isCreature(actor))),
    ...motionSelfCheck(),
    ...[
      ...creatures.map((creature) => attemptCheck(creature.id, () => snapshots.take(creature))),
      ...places.map((place) => attemptCheck(place.uuid, () => !environmentFault(place))),
    ].filter(({ ok }) => !ok),
  ];
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const heading = [
    MODULE_ID,
    `Foundry ${game.version}`,
    `${game.system.id} ${game.system.version}`,
    modules.join(", "),
  ];
  const lines = checks.sort((a, b) => Number(a.ok) - Number(b.ok)).map(({ name, ok }) => `${ok ? "✓" : "✗"} ${name}`);
  return { ok: checks.every(({ ok }) => ok), report: [...heading, "", ...lines].join("\n") };
}
