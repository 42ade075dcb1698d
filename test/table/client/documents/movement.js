// Token movement. Sources: types, documents/token; the API's TokenMovementOperation; foundryvtt#11627, #12162, #13572.
import { deepClone, objectsEqual } from "../common/objects.js";
import { randomID } from "../common/random.js";
import { giveWay, notModelled, session } from "../session.js";
import { addCheckpoints, sendRegionEvents } from "./region-events.js";
import { constrainPath } from "./walls.js";

const POSITION = ["x", "y", "elevation", "width", "height", "shape", "depth", "level"];
const ANIMATION_MS = 250;

/** The moves that this client is making, by the key that their update options carry. */
const journeys = new Map();

export function positionOf(data) {
  return Object.fromEntries(POSITION.filter((key) => data[key] !== undefined).map((key) => [key, data[key]]));
}

/** Omitted fields carry over from the waypoint before. */
function completeWaypoints(token, waypoints) {
  let previous = { ...positionOf(token._source), action: token.movementAction ?? token._inferMovementAction() };
  return waypoints.map(
    ({ action = previous.action, snapped = false, explicit = false, checkpoint = false, ...given }) => {
      if (!CONFIG.Token.movement.actions[action]) throw new Error(`Invalid movement action "${action}"`);
      const { x, y, ...rest } = { ...positionOf(previous), ...positionOf(given) };
      if (![x, y, rest.elevation].every(Number.isFinite)) throw new Error("A waypoint's position must be finite");
      if (session.generation < 14) for (const key of ["depth", "level"]) delete rest[key];
      return (previous = { x: Math.round(x), y: Math.round(y), ...rest, action, snapped, explicit, checkpoint });
    },
  );
}

function section(token, start, waypoints, movementId) {
  const { distance, cost, spaces, diagonals, segments } = token.measureMovementPath([start, ...waypoints]);
  const extra = { intermediate: false, terrain: null, userId: game.user.id, movementId };
  const measured = waypoints.map((waypoint, i) => ({ ...waypoint, ...extra, cost: segments[i].cost }));
  return { waypoints: measured, distance, cost, spaces, diagonals };
}

function describeLeg(token, journey, options) {
  const origin = positionOf(token._source);
  const { constrainOptions = {}, autoRotate = false, showRuler = false } = options;
  const method = options.method ?? (options.isUndo ? "undo" : options.isPaste ? "paste" : "api");
  const exempt = method === "undo" || method === "paste";
  const [clear, constrained] = exempt
    ? [journey.ahead, false]
    : constrainPath(token, origin, journey.ahead, constrainOptions);
  const path = exempt || journey.isPlain ? clear : addCheckpoints(token, origin, clear);
  const passed = path.slice(0, path.findIndex(({ checkpoint }) => checkpoint) + 1 || path.length);
  if (passed.length === 0) return null;
  const id = randomID();
  const history = token.movementHistory;
  const recorded = section(token, history[0] ?? origin, history, id);
  // UNCONFIRMED: that `passed` leaves out the origin, and that history is kept in a started combat only.
  const repeated = session.unconfirmed ? [{ ...passed[0], ...origin, checkpoint: false }] : [];
  return {
    ...{ id, chain: journey.chain, origin, destination: positionOf(passed.at(-1)), method, constrained },
    ...{ constrainOptions, autoRotate, showRuler },
    recorded:
      !session.unconfirmed &&
      game.combats.some((combat) => combat.started && combat.getCombatantsByToken(token).length > 0),
    passed: section(token, origin, [...repeated, ...passed], id),
    pending: section(token, passed.at(-1), path.slice(passed.length), null),
    history: { ...recorded, waypoints: undefined, recorded, unrecorded: section(token, origin, [], id) },
  };
}

/** Turns a change of position into one leg of movement. A plain `update({ x, y })` counts too, and is never cut here. */
export function planMovement(token, changes, options) {
  let journey = journeys.get(options._journey);
  if (!journey) {
    const target = positionOf(changes);
    if (Object.keys(target).every((key) => target[key] === token._source[key])) return true;
    const action = options.isUndo || options.isPaste ? "displace" : undefined;
    journey = { ahead: completeWaypoints(token, [{ ...target, action }]), chain: [], isPlain: true };
  }
  for (const key of POSITION) delete changes[key];
  const leg = describeLeg(token, journey, options);
  if (!leg || !Hooks.call("preMoveToken", token, deepClone(leg), options)) return true;
  journey.leg = leg;
  Object.assign(changes, leg.destination, { _regions: token._identifyRegions(leg.destination) });
  if (leg.recorded) changes._movementHistory = [...token.movementHistory, ...leg.passed.waypoints];
  options._movement = { ...options._movement, [token.id]: leg };
  return true;
}

async function takeLeg(token, journey, options) {
  journey.leg = null;
  await token.update({}, { ...options, _journey: journey.key });
  const { leg } = journey;
  journey.constrained ||= leg?.constrained;
  journey.ahead = leg ? completeWaypoints(token, leg.pending.waypoints) : [];
  if (leg) journey.chain = [...journey.chain, leg.id];
  return leg !== null;
}

/** Each checkpoint is an update of its own. v13 resolves after the first; v14 after the last, however long a pause lasts. */
export async function move(token, waypoints, options = {}) {
  const journey = { key: randomID(), token, ahead: completeWaypoints(token, waypoints), chain: [], pauses: new Map() };
  const origin = positionOf(token._source);
  if (journey.ahead.every((waypoint) => objectsEqual(positionOf(waypoint), origin))) return false;
  journeys.set(journey.key, journey);
  const first = takeLeg(token, journey, options);
  // UNCONFIRMED: that custom options reach later legs.
  const { method, constrainOptions, animate } = options;
  const later = session.unconfirmed ? { method, constrainOptions, animate } : options;
  const whole = first
    .then(async (moved) => {
      while (moved && journey.ahead.length && !journey.stopped) {
        await Promise.all([...journey.pauses.values()].map(({ promise }) => promise));
        journey.pauses.clear();
        if (!journey.stopped) moved = await takeLeg(token, journey, later);
      }
      return moved && !journey.stopped && !journey.constrained;
    })
    .finally(() => journeys.delete(journey.key));
  if (session.generation >= 14) return whole;
  whole.catch(giveWay);
  return first;
}

/** What `movement` holds until the token first moves. */
export function restingMovement(token) {
  const origin = positionOf(token._source);
  const none = section(token, origin, [], "");
  const leg = { id: "", chain: [], origin, destination: origin, passed: none, pending: none, method: "api" };
  return { ...leg, constrained: false, recorded: false, state: "completed", user: game.user, updateOptions: {} };
}

const journeyOf = (token) =>
  [...journeys.values()].find(({ token: moved, leg, stopped }) => moved === token && leg && !stopped);

/** Tells every client, by an update that changes nothing. */
function broadcast(token, options) {
  token.update({ _regions: token._regions }, { diff: false, noHook: true, ...options }).catch(giveWay);
}

function abandon(journey) {
  journey.stopped = true;
  for (const { resolve } of journey.pauses.values()) resolve(false);
}

export function stopMovement(token) {
  if (!token.movement.user.isSelf) throw new Error("Only the User that initiated the movement can stop it.");
  const journey = [...journeys.values()].find((candidate) => candidate.token === token);
  if (!journey) return false;
  abandon(journey);
  broadcast(token, { _stopped: true });
  return true;
}

export function pauseMovement(token, key) {
  if (!token.movement.user.isSelf) throw new Error("Only the User that initiated the movement can pause it.");
  if (key === undefined) notModelled("pauseMovement without a key");
  const journey = journeyOf(token);
  if (!journey || !token.movement.pending.waypoints.length) return null;
  const pause = {};
  pause.promise = new Promise((resolve) => (pause.resolve = resolve));
  journey.pauses.set(key, pause);
  broadcast(token, { _paused: true });
  return pause.promise;
}

export function resumeMovement(token, movementId, key) {
  broadcast(token, { _resumeMovement: [movementId, key] });
}

/** Headless clients lag as if they were drawing the token: the table is stricter than Foundry. */
function lagBehind(token, { x, y, elevation }) {
  clearTimeout(token._animation);
  Object.assign(token, (token._animatedFrom ??= { x, y, elevation }));
  token._animation = setTimeout(() => {
    token._animatedFrom = undefined;
    token.reset();
  }, ANIMATION_MS);
}

/** Records an update's movement on the token, and returns the step that fires its hooks. */
export function announceMovement(token, changes, options, user) {
  const leg = options._movement?.[token.id];
  const journey = journeyOf(token);
  const [resumedId, resumedKey] = options._resumeMovement ?? [];
  if (resumedId === token.movement.id) journey?.pauses.get(resumedKey)?.resolve(true);
  // UNCONFIRMED: that a new move ends a paused one with no `stopToken`.
  if (leg && journey?.pauses.size && journey.leg.id !== leg.id) abandon(journey);
  if (leg) {
    const state = leg.pending.waypoints.length ? "pending" : "completed";
    const animated = options.animate !== false && leg.passed.waypoints.some(({ action }) => action !== "displace");
    if (animated || token._animatedFrom) lagBehind(token, leg.origin);
    if (session.generation >= 14) {
      const ended = new Promise((resolve) => setTimeout(resolve, animated ? ANIMATION_MS : 0));
      leg.animation = { started: Promise.resolve(), ended, duration: animated ? ANIMATION_MS : 0 };
    }
    token._lastMovement = { ...leg, user, state, updateOptions: options };
  } else if (options._stopped) token._lastMovement = { ...token.movement, state: "stopped" };
  else if (options._paused) token._lastMovement = { ...token.movement, state: "paused" };
  return () => {
    if (leg) Hooks.callAll("moveToken", token, Object.freeze(leg), options, user);
    if (leg) sendRegionEvents(token, leg, user);
    // UNCONFIRMED: that these three reach every client.
    if (session.unconfirmed && !user.isSelf) return;
    if (options._paused) Hooks.callAll("pauseToken", token);
    if (options._stopped) Hooks.callAll("stopToken", token);
    if (changes._movementHistory) Hooks.callAll("recordToken", token);
  };
}
