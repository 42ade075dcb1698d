// Runs tests on dnd5e's own code, from the folders named by DND5E_DIR and SW5E_DIR. See docs/dev/practice-table.md.
import { TestRunner } from "vitest";
import { generationsOf, readPackage } from "./table/harness/package-folder.js";

const STAR_WARS = "sw5e-module";

function packageAt(variable, kind, id) {
  const folder = process.env[variable];
  if (!folder) return null;
  try {
    const manifest = readPackage(kind, folder);
    if (manifest.id === id) return manifest;
    throw new Error(`${manifest.folder} holds "${manifest.id}". Expected the ${kind} "${id}".`);
  } catch (error) {
    throw new Error(`${variable}: ${error.message}`, { cause: error });
  }
}

/** Their manifests, or null. */
export const dnd5e = packageAt("DND5E_DIR", "system", "dnd5e");
export const sw5e = packageAt("SW5E_DIR", "module", STAR_WARS);

if (sw5e && !dnd5e) throw new Error("SW5E_DIR needs DND5E_DIR as well: the folder of the dnd5e that it runs on.");

/** dnd5e may run on a later Foundry than it was verified on, but the tests do not ask that of it. */
export const realGenerations = dnd5e
  ? generationsOf(dnd5e).filter((generation) => generation <= parseFloat(dnd5e.compatibility?.verified ?? Infinity))
  : [];

/** True in the run that repeats the small model's tests on the real code. */
export const isRealRun = process.env.REAL_SYSTEM === "true";

const series = (version) => version.split(".").slice(0, 2).join(".");

function reasonToSkip({ system = "dnd5e", systemVersion = dnd5e.version, generation, modules = [] }) {
  if (system !== "dnd5e") return `It is about ${system}.`;
  if (series(systemVersion) !== series(dnd5e.version)) return `It needs dnd5e ${series(systemVersion)} in DND5E_DIR.`;
  if (generation && !realGenerations.includes(generation)) return `This dnd5e is not for Foundry ${generation}.`;
  if (modules.includes(STAR_WARS) && !sw5e) return "It needs SW5E_DIR.";
}

/** These options of `openTable`, for the real code. Skips the test if the folders hold another edition. */
export function onRealCode(options = {}) {
  const reason = reasonToSkip(options);
  if (reason) TestRunner.getCurrentTest().context.skip(reason);
  const { modules = [], generation = realGenerations.at(-1) } = options;
  const otherModuleDirs = modules.includes(STAR_WARS) ? [sw5e.folder] : [];
  // A checkout of Star Wars 5e has no version to store, and would migrate the world each time a GM joins.
  const migrated = otherModuleDirs.length && {
    [`${STAR_WARS}.moduleMigrationVersion`]: sw5e.flags.needsMigrationVersion,
  };
  const systemSettings = { ...migrated, ...options.systemSettings };
  return { ...options, systemSettings, generation, systemDir: dnd5e.folder, otherModuleDirs };
}

/** For a test that runs on both the small model and the real code. */
export const forThisRun = (options) => (isRealRun ? onRealCode(options) : options);
