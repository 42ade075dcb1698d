import { emptyRulebook, type HazardRule, type Rulebook } from "../core/rulebook/format.ts";
import type { HazardKind } from "../core/vocabulary.ts";

export type TableRow = Omit<HazardRule, "label">;

/** One of our own tables, in the format that GMs use. Its labels are empty, since `lang/` names each id. */
export function ourTable(
  id: string,
  kind: HazardKind | undefined,
  rows: TableRow[],
  rest: Partial<Rulebook> = {},
): Rulebook {
  return { ...emptyRulebook(id, ""), kind, hazards: rows.map((row) => ({ ...row, label: "" })), ...rest };
}
