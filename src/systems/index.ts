import { d20System } from "./d20/index.ts";
import { D35E, PF1 } from "./d20/dialects.ts";
import { dbuSystem } from "./dbu/index.ts";
import { DBU_SCHEMAS } from "./dbu/schemas.ts";
import { dnd5eSystem } from "./dnd5e/index.ts";
import type { GameSystem } from "../foundry/game-system.ts";
import { genericSystem } from "./generic/index.ts";
import { unlessOutdated } from "./generic/outdated.ts";
import { pf2eSystem } from "./pf2e/index.ts";
import { pf1Travel } from "./d20/travel.ts";
import { installD35eHooks, installPf1Hooks } from "./d20/hooks.ts";

export function adapterFor(id: string): GameSystem {
  // Before these releases, each kept speeds in another shape. Every release of Starfinder 2e came later.
  if (id === "dnd5e") return unlessOutdated(dnd5eSystem, "5.2.0");
  if (id === "pf2e") return unlessOutdated(pf2eSystem, "7.5.0");
  if (id === "sf2e") return pf2eSystem;
  if (id === "D35E") return d20System(D35E, installD35eHooks);
  if (id === "pf1") return { ...d20System(PF1, installPf1Hooks), travel: pf1Travel };
  if (id === "sfrpg") return { ...genericSystem(), climateRules: "d20" };
  const schema = DBU_SCHEMAS[id];
  return schema ? dbuSystem(schema) : genericSystem();
}
