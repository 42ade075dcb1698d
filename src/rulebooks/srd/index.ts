import type { Book } from "../../core/book.ts";
import { bookFrom } from "../../core/rulebook/book.ts";
import type { Range, Rulebook } from "../../core/rulebook/format.ts";
import { asClothed, temperatureTables } from "../sw5e/temperature.ts";

/** The SRD is written for weather. Beyond any weather, the fatal bands of Star Wars 5e take over. */
const BANDS: Record<string, Record<string, Range>> = {
  heat: { extreme: { atLeast: 100, atMost: 212 }, fatal: { above: 212 } },
  cold: { extreme: { atLeast: -130, atMost: 0 }, fatal: { below: -130 } },
};

/** Star Wars 5e's mildest bands come from the SRD, where Survival does not help. */
export const SRD_TABLES: Rulebook[] = temperatureTables({}).map((table) => ({
  ...table,
  hazards: table.hazards.flatMap(({ save, ...row }) => {
    const temperatureF = BANDS[table.id]?.[row.id.replace(".exposure", "")];
    return temperatureF ? { ...row, when: { temperatureF }, save: save && { ...save, survivalHelps: undefined } } : [];
  }),
}));

export const srdBooks = SRD_TABLES.map((table): Book => {
  const book = bookFrom(table);
  if (table.id !== "heat") return book;
  return {
    ...book,
    assess: (environment, creature, options) => book.assess(environment, asClothed(creature), options),
  };
});
