// Writes release/module.zip and release/module.json from the built module.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { ROOT, runAsCommand } from "./command.js";

/** LevelDB's lock and its diary. The data is in the numbered files. */
const LITTER = /^(\..*|LOCK|LOG|LOG\.old)$/;
const RELATIVE_IMPORT = /\b(?:from|import)\s*\(?\s*["'`](\.\.?\/[^"'`]+)["'`]/g;
/** A fixed date, so that the zip does not depend on when it was made. */
const ZIP_DATE = new Date(2020, 0, 1);

const readJson = (root, file) => JSON.parse(readFileSync(path.join(root, file), "utf8"));

/** Every file of a release: what the manifest names, what its scripts import, the templates, and the rulebooks' licences. */
function filesOf(root, manifest) {
  const files = new Set();
  function add(name, namedBy) {
    const file = path.join(root, name);
    if (!existsSync(file)) throw new Error(`${namedBy} names ${name}, which does not exist.`);
    if (statSync(file).isDirectory()) {
      const children = readdirSync(file).filter((child) => !LITTER.test(child));
      for (const child of children) add(path.posix.join(name, child), name);
    } else if (!files.has(name)) {
      files.add(name);
      const imports = name.endsWith(".js") ? readFileSync(file, "utf8").matchAll(RELATIVE_IMPORT) : [];
      for (const [, target] of imports) add(path.posix.join(name, "..", target), name);
    }
  }
  const { license, readme, esmodules, styles, languages, packs } = manifest;
  const named = [license, readme, ...esmodules, ...styles, ...languages, ...packs];
  for (const entry of named) add(entry.path ?? entry.src ?? entry, "module.json");
  for (const pack of packs) add(`${pack.path}/CURRENT`, `The pack "${pack.name}"`);
  for (const folder of ["templates", "licenses"]) add(folder, "The module");
  return [...files].sort();
}

/** The scripts have their dependencies bundled in, and so must carry those licences. */
function withBundledLicences(licence) {
  const notices = Object.keys(readJson(ROOT, "package.json").dependencies).map((name) => {
    const folder = path.join(ROOT, "node_modules", name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `The scripts include ${name}, under this licence:\n\n${readFileSync(path.join(folder, file), "utf8")}`;
  });
  return Buffer.from([licence, ...notices].join("\n"));
}

/** Foundry polls `manifest` for updates, so it follows the latest release; `download` is this version's own. */
function addresses(repository, tag) {
  if (!/^https?:\/\/[^/\s]+\/\S+$/.test(repository))
    throw new Error(`--repository is a web address, not "${repository}".`);
  const url = repository.replace(/(\.git)?\/*$/, "");
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
  };
}

/** Checks everything before it writes anything. Returns the names in the zip. */
export function packageModule({ root = ROOT, out = path.join(root, "release"), repository, tag } = {}) {
  const source = readJson(root, "module.json");
  const { version } = readJson(root, "package.json");
  if (version !== source.version)
    throw new Error(`module.json has version ${source.version}, package.json ${version}.`);
  if (tag !== undefined && tag !== `v${version}`) throw new Error(`The tag is "${tag}", but it must be "v${version}".`);
  const manifest = { ...source, ...(repository !== undefined && addresses(repository, `v${version}`)) };

  const entries = Object.fromEntries(
    filesOf(root, manifest).map((name) => [name, readFileSync(path.join(root, name))]),
  );
  entries[manifest.license] = withBundledLicences(entries[manifest.license]);
  entries["module.json"] = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  mkdirSync(out, { recursive: true });
  writeFileSync(path.join(out, "module.zip"), zipSync(entries, { level: 9, mtime: ZIP_DATE }));
  writeFileSync(path.join(out, "module.json"), entries["module.json"]);
  return Object.keys(entries);
}

await runAsCommand(import.meta.url, () => {
  const { values } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  console.log(`Wrote release/module.json and release/module.zip, which holds ${packageModule(values).length} files.`);
});
