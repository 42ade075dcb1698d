// How many steps are owed, worked out from what a player's client saw and from the manual alone.
import { DAY, ID, MINUTE } from "../scenarios/make-world.js";
import { Dive } from "./reef.js";

const LONGEST_TIME_JUMP = 1000 * 365 * DAY;
const LONGEST_ROUND_JUMP = 100;
const LONGEST_ROUND_REWIND = 10;
const ROUND = 6;
const CLOCK = `${ID}.clock`;
/** A write that reaches the host within this time of an event may have been sent before its client knew of it. */
const IN_FLIGHT_MS = 2;

/** `needsStoring` is called for each change that a client which joins later could not work out. */
function followTime(witness, needsStoring, dive, noteRebase, noteJump) {
  const time = { seconds: 0, most: 0 };
  let offset = 0;
  witness.Hooks.on("updateWorldTime", (worldTime, delta) => {
    const step = worldTime + offset - time.seconds;
    const rebases = step < -MINUTE || step > LONGEST_TIME_JUMP;
    const wasAtHighest = step === delta;
    if (rebases || (delta < 0 && wasAtHighest)) needsStoring();
    if (rebases) noteRebase();
    else dive.pass(time.seconds - offset, step);
    if (rebases) offset -= step;
    else time.seconds += Math.max(step, 0);
    dive.standAt(time.seconds - offset);
    if (delta > LONGEST_TIME_JUMP) return;
    time.most += Math.max(delta, 0);
    if (delta >= MINUTE) noteJump(rebases ? 0 : Math.max(step, 0), delta);
  });
  return time;
}

/** Counts the turns that each of the duel's combatants has begun, by the name of its token. */
function followDuel(witness, uuid, needsStoring) {
  const duel = { turns: { Gladiator: 1, Drifter: 0 }, most: 1, jumped: 0, mostJumped: 0 };
  /** Seconds of the jumps so far that are still short of a round. */
  let spare = 0;
  /** A minute or more on the calendar counts in a combat too, as a turn for each 6 seconds. */
  duel.jump = (seconds, most) => {
    duel.jumped += Math.floor((spare + seconds) / ROUND);
    duel.mostJumped += Math.ceil(most / ROUND);
    spare = (spare + seconds) % ROUND;
    needsStoring();
  };
  const lastRound = { ...duel.turns };
  let [current, round, highest, offset] = ["Gladiator", 1, 1, 0];
  /** Moved above the turn in progress before it had its own, and so to have none in this round. */
  let passedOver;
  const orderOf = ({ combatants }) =>
    combatants.contents.sort((a, b) => b.initiative - a.initiative).map(({ token }) => token.name);

  witness.Hooks.on("updateCombat", (combat) => {
    if (combat.uuid !== uuid) return;
    const before = round;
    const step = combat.round + offset - highest;
    const renumbers = step > LONGEST_ROUND_JUMP || step < -LONGEST_ROUND_REWIND;
    if (renumbers) offset -= step > 0 ? step - 1 : step;
    round = combat.round + offset;
    const order = orderOf(combat);
    const goesBack = round < before || (round === before && combat.turn < order.indexOf(current));
    if (renumbers || (goesBack && before === highest)) needsStoring();
    highest = Math.max(highest, round);
    current = order[combat.turn];
    duel.most += Math.max(round - before, 0) + Number(renumbers);
    if (passedOver && round > before) lastRound[passedOver] = before;
    if (round !== before || passedOver === current) passedOver = undefined;
    order.forEach((name, index) => {
      if (name === passedOver) return;
      const begun = Math.max((index <= combat.turn ? round : round - 1) - lastRound[name], 0);
      duel.turns[name] += begun;
      lastRound[name] += begun;
    });
  });

  witness.Hooks.on("updateCombatant", ({ parent }, changes) => {
    if (parent.uuid !== uuid || !("initiative" in changes)) return;
    const order = orderOf(parent);
    const isMisleading = (name, index) => index <= order.indexOf(current) !== lastRound[name] >= round;
    if (order.some(isMisleading)) needsStoring();
    passedOver = order.slice(0, order.indexOf(current)).find((name) => lastRound[name] < round);
  });
  return duel;
}

export function watchSteps({ table, witness, uuids, gms }) {
  /** False once something has happened that excuses another count. */
  const exact = { time: true, combat: true, traveller: true, reef: true };
  /** Changes that only the GMs who saw them know of, until the clock is next stored. */
  let unstored = [];
  const needsStoring = (what) => () =>
    unstored.push({ what, at: table.now(), worldTime: witness.game.time.worldTime, seenBy: [...gms.online()] });
  function noteLosses() {
    for (const { what, seenBy } of unstored) if (!seenBy.some(table.isConnected)) exact[what] = false;
  }

  // The text of a write serves only to tell when it was sent.
  const arrivals = new Map();
  for (const hook of ["createSetting", "updateSetting"]) {
    witness.Hooks.on(hook, ({ key, _source }) => {
      if (key !== CLOCK) return;
      const [arrival, { value }] = [arrivals.get(_source.value), JSON.parse(JSON.parse(_source.value))];
      // Of two changes of the time in one instant, the write may have been sent between them.
      const isEarlier = ({ at, worldTime }) => worldTime !== value.worldTime && at + 3 * IN_FLIGHT_MS > arrival;
      unstored = unstored.filter((change) => change.at + IN_FLIGHT_MS > arrival || isEarlier(change));
      noteLosses();
    });
  }

  let hasJustArrived = false;
  function arrive(scene) {
    oracle.travellerScene = scene.uuid;
    hasJustArrived = true;
  }
  witness.Hooks.on("updateScene", (scene, { active }) => active && arrive(scene));
  witness.Hooks.on("moveToken", (token, _movement, _operation, user) => {
    if (token.name === "Traveller" && !user.isGM) arrive(token.parent);
  });

  const dive = new Dive();
  /** When the calendar was last reset, until the diver's record has had time to say at what point of its schedule. */
  let rebasedAt;

  const oracle = {
    exact,
    dive,
    time: followTime(
      witness,
      needsStoring("time"),
      dive,
      () => (rebasedAt = table.now()),
      (...jump) => oracle.duel.jump(...jump),
    ),
    duel: followDuel(witness, uuids.duel, needsStoring("combat")),
    travellerScene: uuids.home,

    hasLastWitness: () => unstored.some(({ seenBy }) => seenBy.filter(table.isConnected).length === 1),
    writeArrived({ type, data }) {
      if (type !== "Setting" || data.key !== CLOCK) return;
      noteLosses();
      arrivals.set(data.value, table.now());
    },
    /** A GM's client came or went, so an arrival that was only in a client's memory may be gone. */
    gmChanged() {
      if (hasJustArrived) exact.traveller = false;
      if (rebasedAt !== undefined) exact.reef = false;
    },
    /** What changed between these times is stored by now, or needed no storing. */
    hadTime(from, to) {
      noteLosses();
      unstored = unstored.filter(({ at }) => at < from || at > to);
      if (rebasedAt >= from && rebasedAt <= to) rebasedAt = undefined;
    },
    /** A writer has had time to store all that it means to. */
    calmed() {
      noteLosses();
      unstored = [];
      hasJustArrived = false;
      rebasedAt = undefined;
    },
  };
  return oracle;
}
