// The rules and the library, in the module's own sentences, as tables of plain text.
import { readFileSync } from "node:fs";
import { describePlace } from "../../src/core/describe.ts";
import { describeEffectRule, describeHazardRule } from "../../src/core/rulebook/describe.ts";
import { ATMOSPHERES, CLIMATE_RULES } from "../../src/core/vocabulary.ts";
import { describeRules } from "../../src/rulebooks/describe.ts";
import { copyableHazards, copyHazard } from "../../src/rulebooks/house-rules/copy.ts";
import { POISON_PRESETS } from "../../src/rulebooks/index.ts";
import { BOOK_ENTRIES, libraryBooks } from "../../src/rulebooks/library/books.ts";
import { PLACES } from "../../src/rulebooks/library/places.ts";
import { say } from "../rulebooks/words.js";

export const english = JSON.parse(readFileSync("lang/en.json", "utf8")).HOSTILE;

const sayAll = (messages) => messages.map(say).join(" ");
const placeRow = (name, environment) => [name, sayAll(describeRules(environment))];

/** Where it strikes, and then the rest, with all who are spared in one sentence. */
function ruleRow([where, ...rest]) {
  const spared = rest.filter(({ key }) => key === "HOSTILE.rulebook.spared");
  const why = spared.map(({ data }) => say({ key: "HOSTILE.rulebook.spared", data }).replace(/^Spared: |\.$/g, ""));
  const sentences = [
    sayAll(rest.filter((line) => !spared.includes(line))),
    ...(why.length ? [`Spared: ${why.join("; ")}.`] : []),
  ];
  return [say(where).replace(/^Where: |\.$/g, ""), sentences.join(" ")];
}

function climateSection(climateRules) {
  // A copy of an air or a gravity is only the nearest that a table can come, so those are described by their places.
  const copies = copyableHazards(climateRules)
    .filter(({ id }) => !/^(air|gravity)\./.test(id))
    .map(({ id }) => copyHazard(id, say, {}, climateRules));
  const weather = copies.map((book) => {
    const { climateRules: _set, ...when } = book.hazards[0].when;
    return ruleRow(describeHazardRule(book, { ...book.hazards[0], when }));
  });
  const airs = ATMOSPHERES.filter((air) => air !== "normal" && air !== "toxic").map((atmosphere) =>
    placeRow(english.atmosphere[atmosphere], { climateRules, atmosphere }),
  );
  const poisons = Object.entries(POISON_PRESETS).map(([name, poison]) =>
    placeRow(`${english.atmosphere.toxic}, ${name}`, { climateRules, atmosphere: "toxic", poison }),
  );
  const dive = placeRow("Under water, 150 ft deep", { climateRules, immersion: "submerged", depthFeet: 150 });
  return {
    title: english.settings.climateRules[climateRules],
    head: ["Where", "What it does"],
    rows: [...weather, ...airs, ...poisons, dive],
  };
}

const GRAVITIES = {
  bands: [0, 0.3, 2, 5],
  increments: [0, 0.4, 0.8, 1.2, 1.5, 2],
  degrees: [10, 20, 50, 100, 300, 500],
};

export const ruleSections = () => [
  ...CLIMATE_RULES.map(climateSection),
  ...Object.entries(GRAVITIES).map(([gravityRules, gravities]) => ({
    title: `Gravity in ${gravityRules}`,
    head: ["At", "What it does"],
    rows: gravities.map((gravity) => placeRow(`${gravity} g`, { gravityRules, gravity })),
  })),
];

function entryRow({ name, summary, leftToTable, ourChoice }) {
  const notes = Object.entries({ leftToTable, ourChoice }).flatMap(([key, text]) =>
    text ? `${english.library[key]} ${text}` : [],
  );
  return [name, [summary, ...notes].join(" ")];
}

export function librarySections() {
  const books = libraryBooks((key) => say({ key })).flatMap((book) => {
    const words = english.library.book[book.id];
    const entries = BOOK_ENTRIES.filter((entry) => entry.book === book.id).map(({ name }) => entryRow(words[name]));
    const rules = [
      ...book.hazards.map((rule) => describeHazardRule(book, rule)),
      ...book.effects.map((rule) => describeEffectRule(book, rule)),
    ];
    return [
      { title: words.name, head: ["Entry", "In short"], rows: entries },
      { title: `${words.name}: the numbers`, head: ["Where", "What it does"], rows: rules.map(ruleRow) },
    ];
  });
  const places = Object.entries(PLACES).map(([group, entries]) => ({
    title: english.library.source[group],
    head: ["Entry", "In short", "On a scene that sets nothing else"],
    rows: Object.entries(entries).map(([id, { environment }]) => [
      ...entryRow(english.library.places[id]),
      say(describePlace(environment)),
    ]),
  }));
  return [...books, ...places];
}
