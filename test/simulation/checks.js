// What must hold once a campaign has settled. Each check yields a sentence for each thing that is wrong.
import { ID } from "../scenarios/make-world.js";
import { isWaiting, opened } from "./cards.js";
import { DRIFTER_START, REGION, SENTINEL_PERIOD } from "./setting.js";
import { isDead, vitalsOf } from "./sheets.js";

const sum = (numbers) => numbers.reduce((total, number) => total + (number ?? 0), 0);

/** The creatures that still have a token, each with its actor and the entries of its rows. */
function creaturesOf({ rows, sheets }) {
  return sheets.creatures.flatMap((creature) => {
    const actor = sheets.actorOf(creature.name);
    const entries = rows.filter((row) => row.actor === creature.uuid).map(({ entry }) => entry);
    return actor ? { ...creature, actor, entries, undone: entries.filter(({ state }) => state === "undone") } : [];
  });
}

function* nothingIsRepeatedOrLeft({ rows, sheets, creatures }) {
  const keys = rows.map(({ entry }) => entry.key);
  if (new Set(keys).size < keys.length) yield "two rows share a step's key";
  if (rows.some(isWaiting)) yield "a row still waits";
  for (const { name } of creatures) {
    const record = opened(sheets.original(name).flags[ID]?.record);
    if (record?.waiting || record?.backlog.length) yield `${name} is still owed something`;
  }
}

function* sheetsEqualTheirRows({ creatures, sheets }) {
  for (const { name, actor, entries, undone, start, imports } of creatures) {
    const applied = entries.filter(({ state }) => state === "done" || state === "undone");
    const recovered = sum(applied.map((entry) => entry.recovered?.exhaustion));
    const now = vitalsOf(actor._source);
    for (const [key, sign, givenBack] of [
      ["hp", -1, 0],
      ["tempHp", -1, 0],
      ["exhaustion", 1, recovered],
    ]) {
      const total = (list, part) => sum(list.map((entry) => entry[part]?.[key]));
      const expected = start[key] + sign * (total(applied, "difference") - total(undone, "restored") - givenBack);
      if (now[key] !== expected) yield `${name} has ${key} ${now[key]}, and the cards say ${expected}`;
      // Undo gives back all that a row took, unless a recovery or an import has done so already.
      const withheld = total(undone, "difference") - total(undone, "restored");
      if (withheld < 0 || (withheld > givenBack && !imports)) yield `Undo withheld ${withheld} ${key} from ${name}`;
    }
    if (vitalsOf(sheets.original(name)._source).exhaustion !== now.exhaustion)
      yield `${name} has one level of exhaustion in its own shape, and another in its form`;
  }
}

function* theDeadStayDead({ creatures }) {
  for (const { name, actor, entries, undone, revivals } of creatures) {
    if (revivals.some(({ undoneBefore }) => undone.every(({ key }) => undoneBefore.includes(key))))
      yield `${name} died, and then recovered with no Undo`;
    const wasKilled = entries.some(({ offer, offerTaken }) => offer === "death" && offerTaken);
    if (wasKilled && !undone.length && !isDead(actor)) yield `${name} died outright, and is alive`;
  }
}

function* airEndsSuffocation({ creatures, find }) {
  if (find("hull").flags[ID]?.environment) return;
  for (const { name, actor } of creatures.filter(({ name }) => name === "spacer" || name === "stowaway")) {
    const { exhaustion } = vitalsOf(actor._source);
    if (exhaustion && !isDead(actor)) yield `${name} breathes again, and still has exhaustion ${exhaustion}`;
  }
}

const checksIn = ({ hazard, tally }, id) =>
  tally ? tally.hazards.find((count) => count.id === id)?.checks : Number(hazard?.id === id);

function* theDiveAddsUp({ creatures, gms, uuids, oracle: { dive, exact } }) {
  if (!exact.time || !exact.reef) return;
  const made = sum(creatures.find(({ name }) => name === "diver").entries.map((entry) => checksIn(entry, "air.toxic")));
  if (made !== dive.checks) yield `${made} scheduled steps were made, and ${dive.checks} owed`;
  const [gm] = gms.online();
  const [{ secondsLeft }] = gm.api.getSupplies(gm.fromUuidSync(uuids.diver));
  if (secondsLeft !== dive.secondsLeft)
    yield `the tank has ${secondsLeft} seconds left, and should have ${dive.secondsLeft}`;
}

function* noStepIsLost({ creatures, find, oracle: { time, duel, exact } }) {
  const stepsOf = (who, id) => sum(creatures.find(({ name }) => name === who).entries.map((e) => checksIn(e, id)));
  const periods = (seconds) => Math.floor(seconds / SENTINEL_PERIOD);
  for (const [what, made, owed, most, isExact] of [
    ["timed steps", stepsOf("sentinel", "air.toxic"), periods(time.seconds), periods(time.most), exact.time],
    [
      "turn steps",
      stepsOf("gladiator", "gravity.crush"),
      duel.turns.Gladiator + duel.jumped,
      duel.most + duel.mostJumped,
      exact.combat && exact.time,
    ],
    ["drifts", (find("drifter")._source.x - DRIFTER_START) / 100, duel.turns.Drifter, duel.most, exact.combat],
  ]) {
    if (isExact && made !== owed) yield `${made} ${what} were made, and ${owed} owed`;
    else if (made > most) yield `${made} ${what} were made, and at most ${most} owed`;
  }
}

function* effectsMatchThePlace({ find, oracle }) {
  const travelling = oracle.travellerScene === find("home").uuid ? "traveller" : "travellerAway";
  for (const token of ["walker", "masked", "hidden", ...(oracle.exact.traveller ? [travelling] : [])].flatMap(
    (name) => find(name) ?? [],
  )) {
    const { x } = token._source;
    const region = token.parent === find("home") && x >= REGION.x && x < REGION.x + REGION.width && find("region");
    const { gravity = 1, affects } = { ...token.parent.flags[ID]?.environment, ...region?.flags?.[ID]?.environment };
    const { actor } = token;
    const isAffected = !isDead(actor) && (actor.hasPlayerOwner || affects);
    const factor = !isAffected || gravity === 1 ? 1 : gravity < 1 ? 2 : 0.5;
    const capacity = actor.system.attributes.encumbrance.max / (15 * actor.system.abilities.str.value);
    if (Math.abs(capacity - factor) > 0.01) yield `${actor.name} carries ×${capacity} at ${gravity} g`;
  }
}

function* nothingHiddenIsShown({ shown, uuids }) {
  const hiddenId = uuids.hidden.split(".").at(-1);
  if (shown.some((text) => text.includes("SECRET") || text.includes(hiddenId)))
    yield "a player was shown something hidden";
}

const CHECKS = [
  nothingIsRepeatedOrLeft,
  sheetsEqualTheirRows,
  theDeadStayDead,
  airEndsSuffocation,
  noStepIsLost,
  theDiveAddsUp,
  effectsMatchThePlace,
  nothingHiddenIsShown,
];

export function check(facts) {
  const creatures = creaturesOf(facts);
  return CHECKS.flatMap((rule) => [...rule({ ...facts, creatures })]);
}
