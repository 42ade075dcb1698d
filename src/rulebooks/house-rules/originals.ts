import type { HazardId } from "../../core/hazard.ts";
import type { RuleOptions } from "../../core/options.ts";
import type { Rulebook } from "../../core/rulebook/format.ts";
import { type ClimateRules, DAY_SECONDS, HOUR_SECONDS, MONTH_SECONDS, ROUND_SECONDS } from "../../core/vocabulary.ts";
import { contactTable } from "../contact.ts";
import { D20_TABLES } from "../d20/temperature.ts";
import { PF2E_TABLE } from "../pf2e/index.ts";
import { SRD_TABLES } from "../srd/index.ts";
import { AIR, OWN_SUPPLY } from "../sw5e/air.ts";
import { bandsTable } from "../sw5e/bands.ts";
import { spared, SUITED } from "../sw5e/gear.ts";
import { temperatureTables } from "../sw5e/temperature.ts";
import { ourTable, type TableRow } from "../table.ts";
import { frigidTable } from "../water/immersion.ts";
import { TRAVEL_TABLES } from "../travel/tables.ts";

/** The nearest that a table comes to the hazards of ours that need code. */
function nearestAir({ suffocation }: RuleOptions): Rulebook {
  const choking: Pick<TableRow, "trigger" | "onset" | "onFail"> =
    suffocation === "exhaustion"
      ? { trigger: "turn", onFail: [{ exhaustion: 1 }] }
      : { trigger: "turn", onset: ROUND_SECONDS, onFail: [{ dropToZero: true }] };
  const rows: TableRow[] = [
    ...AIR.hazards.filter(({ id }) => id === "thin"),
    ...AIR.hazards.filter(({ id }) => id === "severelyThick").map((row) => ({ ...row, onFail: choking.onFail })),
    {
      id: "toxic",
      when: { atmosphere: "toxic" },
      every: HOUR_SECONDS,
      save: { roll: "con", dc: 10 },
      adjust: [...OWN_SUPPLY, ...spared({ immune: "poison" })],
      onFail: [{ ailment: "poisoned" }],
    },
    { id: "suffocation", when: { atmosphere: "toxic", breathable: false }, adjust: OWN_SUPPLY, ...choking },
    { id: "vacuum", when: { atmosphere: "vacuum" }, adjust: spared(SUITED, { trait: "breathless" }), ...choking },
  ];
  return ourTable("air", "air", rows, { ailments: AIR.ailments });
}

const LONG_STAY = { every: 120 * HOUR_SECONDS, ignoresShelter: true };

const NEAREST_GRAVITY = ourTable(
  "gravity",
  "gravity",
  [
    {
      id: "longTerm.low",
      when: { gravityRules: "bands", gravity: { atMost: 1 / 3 } },
      ...LONG_STAY,
      adjust: spared({ trait: "lowGravityNative" }),
      onFail: [{ ailment: "strengthLoss" }],
    },
    {
      id: "longTerm.high",
      when: { gravityRules: "bands", gravity: { atLeast: 2 } },
      ...LONG_STAY,
      adjust: spared({ trait: "highGravityNative" }),
      onFail: [{ ailment: "dexterityLoss" }],
    },
    {
      id: "acclimation",
      when: { gravityRules: "increments", gravity: { atLeast: 1.1 } },
      every: MONTH_SECONDS,
      ignoresShelter: true,
      save: { roll: "con", dc: 14, dcStep: -1 },
      onFail: [{ ailment: "drainHigh" }],
    },
    {
      id: "check",
      when: { gravityRules: "degrees", gravity: { atLeast: 10 } },
      trigger: "round",
      ignoresShelter: true,
      save: { roll: "con", dc: 13 },
      onFail: [{ status: "prone" }, { damage: "10", type: "untyped" }],
    },
  ],
  {
    ailments: {
      strengthLoss: { label: "", perLevel: { abilities: { str: -3 } }, recovery: 3 * DAY_SECONDS },
      dexterityLoss: { label: "", perLevel: { abilities: { dex: -3 } }, recovery: 3 * DAY_SECONDS },
      drainHigh: { label: "", maxLevel: 4, perLevel: { abilities: { str: -1, dex: -1, con: -1 } }, recovery: "never" },
    },
  },
);

/** A copy must keep to its own set, or it would run on top of another game's weather. */
function within(climateRules: ClimateRules, table: Rulebook): Rulebook {
  return { ...table, hazards: table.hazards.map((row) => ({ ...row, when: { ...row.when, climateRules } })) };
}

function weatherTables(options: RuleOptions, climate: ClimateRules): Rulebook[] {
  const tables = { sw5e: temperatureTables(options), srd: SRD_TABLES, d20: D20_TABLES, pf2e: [PF2E_TABLE] };
  return [...tables[climate], frigidTable(climate), contactTable(climate), TRAVEL_TABLES[climate]].map((table) =>
    within(climate, table),
  );
}

export interface Original {
  id: HazardId;
  table: Rulebook;
  row: Rulebook["hazards"][number];
}

/** Each hazard of ours that can be copied under this set, as its copy first reads. */
export function originals(options: RuleOptions, climate: ClimateRules): Original[] {
  const thickAir = { ...AIR, hazards: AIR.hazards.filter(({ id }) => id === "thick") };
  const tables = [
    ...weatherTables(options, climate),
    thickAir,
    nearestAir(options),
    bandsTable(options),
    NEAREST_GRAVITY,
  ];
  return tables.flatMap((table) =>
    table.hazards.filter((row) => !row.while).map((row) => ({ id: `${table.id}.${row.id}`, table, row })),
  );
}
