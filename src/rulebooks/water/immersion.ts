import type { Book } from "../../core/book.ts";
import { MOST_DICE } from "../../core/dice.ts";
import type { Environment } from "../../core/environment.ts";
import { bookFrom } from "../../core/rulebook/book.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { CLIMATE_RULES, type ClimateRules, HOUR_SECONDS, MINUTE_SECONDS } from "../../core/vocabulary.ts";
import { under } from "../climate.ts";
import { FORTITUDE } from "../d20/temperature.ts";
import { spared, SUITED } from "../sw5e/gear.ts";
import { ourTable, type TableRow } from "../table.ts";

const IN_WATER = ["swimming", "submerged"];
const TIRING: Pick<TableRow, "save" | "onFail"> = { save: { roll: "con", dc: 10 }, onFail: [{ exhaustion: 1 }] };

const FRIGID = {
  id: "frigid",
  when: { immersion: IN_WATER, temperatureF: { atMost: 40 } },
  every: MINUTE_SECONDS,
  adjust: spared(SUITED, { resists: "cold" }, { trait: "coldAdapted" }),
};

/** Pathfinder 2e has no rule for cold or deep water. */
export function frigidTable(climate: ClimateRules): Rulebook {
  const row: TableRow =
    climate === "d20"
      ? { ...FRIGID, onFail: [{ damage: "1d6", type: "cold", nonlethal: true }] }
      : { ...FRIGID, ...TIRING, onset: { score: "con", times: MINUTE_SECONDS } };
  return ourTable("water", "temperature", climate === "pf2e" ? [] : [row]);
}

function deepBook(row: Partial<TableRow>): Book {
  const when = { immersion: IN_WATER, depthFeet: { above: 100 }, ...row.when };
  return bookFrom(ourTable("water", undefined, [{ id: "deep", adjust: spared({ swims: true }), ...row, when }]));
}

/** A die for each full 100 ft, which a table cannot say. */
function pressureBook({ depthFeet = 0 }: Environment): Book {
  const damage = `${Math.min(MOST_DICE, Math.floor(depthFeet / 100))}d6`;
  const when = { immersion: "submerged" };
  return deepBook({ when, every: MINUTE_SECONDS, save: FORTITUDE, onFail: [{ damage, type: "untyped" }] });
}

export const immersionBooks = [
  ...CLIMATE_RULES.map((climate) => under([climate], bookFrom(frigidTable(climate)))),
  under(["sw5e", "srd"], deepBook({ ...TIRING, every: HOUR_SECONDS })),
  under(["d20"], { ...pressureBook({}), assess: (place, ...rest) => pressureBook(place).assess(place, ...rest) }),
];
