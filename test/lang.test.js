import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import * as vocabulary from "../src/core/vocabulary.ts";

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));

const isPlural = (entry) => Object.keys(entry).join() === "one,other";

const leavesOf = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" || isPlural(value) ? prefix + name : leavesOf(value, `${prefix}${name}.`),
  );

const languageFiles = filesUnder("lang");
const keys = languageFiles.flatMap((file) => leavesOf(JSON.parse(readFileSync(file, "utf8"))));
const code = ["src", "templates"].flatMap(filesUnder).map((file) => readFileSync(file, "utf8"));

/** Each is a whole key, a template such as `HOSTILE.size.${size}`, or a prefix that ends in a dot. */
const mentions = [...new Set(code.join("\n").match(/(?<=["'`])HOSTILE\.(?:[\w.-]|\$\{[^}]*\})+/g))];
const patternOf = (mention) =>
  new RegExp(
    `^${mention
      .replace(/\.$/, ".${}")
      .split(/\$\{[^}]*\}/)
      .map((literal) => literal.replaceAll(".", "\\."))
      .join("(.*)")}$`,
  );

describe("the English text", () => {
  it("has every key that the code and templates ask for", () => {
    expect(mentions.filter((mention) => !keys.some((key) => patternOf(mention).test(key)))).toEqual([]);
  });

  it("has every key that the Rulebooks window asks for by its short name", () => {
    const source = filesUnder("src/ui/rulebooks")
      .map((file) => readFileSync(file, "utf8"))
      .join("\n");
    const asked = [
      ...[...source.matchAll(/\bwords\("([\w.]+)"/g)].map(([, name]) => name),
      ...[...source.matchAll(/\b(?:row|section|fold|labelled)\(\s*"(\w+)"/g)].map(([, name]) => `label.${name}`),
    ];
    expect(asked).toContain("label.dc");
    expect(asked.filter((name) => !keys.includes(`HOSTILE.bookForm.${name}`))).toEqual([]);
  });

  it("has no key that nothing asks for", () => {
    const patterns = mentions.map(patternOf);
    // What fills a template's gap may be built from parts, but each of its words must be spelt somewhere.
    const wordsOf = (text) => (text.match(/[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
    const spelt = new Set(wordsOf(code.join()));
    const fills = (match) => match && wordsOf(match.slice(1).join()).every((word) => spelt.has(word));
    const isUsed = (key) => patterns.some((pattern) => fills(pattern.exec(key)));
    expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  });

  it.each([
    ["ability", "ABILITIES"],
    ["armor", "ARMORS"],
    ["atmosphere", "ATMOSPHERES"],
    ["condition", "CONDITIONS"],
    ["console.editor.affects", "AFFECTS"],
    ["gravityRules", "GRAVITY_RULES"],
    ["posture", "POSTURES"],
    ["size", "SIZES"],
    ["trait", "TRAITS"],
  ])("names every %s", (group, list) => {
    expect(keys).toEqual(expect.arrayContaining(vocabulary[list].map((id) => `HOSTILE.${group}.${id}`)));
  });

  it("has no key whose template could stand for nearly any name", () => {
    expect(mentions.filter((mention) => mention.startsWith("HOSTILE.$"))).toEqual([]);
  });

  it("is all listed in the manifest", () => {
    const { languages } = JSON.parse(readFileSync("module.json", "utf8"));
    expect(languages.map((language) => path.normalize(language.path)).sort()).toEqual(languageFiles.toSorted());
  });
});
