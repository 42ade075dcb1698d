import { cpSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";

/** Builds a copy of the module with one piece of its source replaced. Returns its folder. */
export async function buildChanged(text, replacement) {
  const folder = mkdtempSync(join(tmpdir(), "hostile-worlds-"));
  for (const path of ["module.json", "lang", "templates"]) cpSync(path, join(folder, path), { recursive: true });
  let isChanged = false;
  const change = {
    name: "change",
    enforce: "pre",
    transform: (code) => {
      isChanged ||= code.includes(text);
      return code.replace(text, () => replacement);
    },
  };
  await build({ logLevel: "silent", plugins: [change], build: { outDir: join(folder, "dist") } });
  if (!isChanged) throw new Error(`No source file has "${text}", so nothing was changed.`);
  return folder;
}
