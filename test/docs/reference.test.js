// The pages that are made from the module's own data. After a change to that data, `npm run docs` writes them again.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { dump } from "js-yaml";
import { format, resolveConfig } from "prettier";
import { expect, test } from "vitest";
import { SETTINGS } from "../../src/foundry/storage/settings.ts";
import { parseRulebook } from "../../src/rulebooks/index.ts";
import { english, librarySections, ruleSections } from "./sections.js";

const MOST_WORDS_FOR_A_GM = 14_000;
const NOTE = "This page is made from the module's own data, by `npm run docs`.";

async function expectFile(path, text) {
  await expect(await format(text, { ...(await resolveConfig(path)), filepath: path })).toMatchFileSnapshot(
    resolve(path),
  );
}

const markdownTable = (head, rows) =>
  [head, head.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const markdown = (title, intro, sections) =>
  [
    `# ${title}`,
    `${intro} ${NOTE}`,
    ...sections.flatMap(({ title, head, rows }) => [`## ${title}`, markdownTable(head, rows)]),
  ].join("\n\n");

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const htmlRow = (tag, cells) => `<tr>${cells.map((cell) => `<${tag}>${escaped(cell)}</${tag}>`).join("")}</tr>`;

test("the rule tables are up to date", () => {
  const intro =
    "What each set of rules does. Where a creature's scores matter, they are taken as 10. [Rules and rulings](rules.md) has the rest.";
  return expectFile("docs/rule-tables.md", markdown("Rule tables", intro, ruleSections()));
});

test("the library's reference is up to date", () => {
  const intro =
    "Everything that you can [put on the map](hazards.md). Heat, cold, water and travel have their numbers in the [rule tables](rule-tables.md), and each book has its [notice](../licenses/NOTICE.md).";
  return expectFile("docs/library.md", markdown("The library", intro, librarySections()));
});

test("the page of settings is up to date", () => {
  const rows = Object.entries(SETTINGS).flatMap(([key, { default: initial, hidden }]) => {
    const words = english.settings[key];
    const shown = { true: "On", false: "Off", "": "Blank" }[initial] ?? words?.[initial] ?? initial;
    return hidden ? [] : [[words.name, shown, words.hint]];
  });
  const intro =
    "These are in Foundry's settings, and apply to the whole world. One that belongs to a set of rules is listed only while some place uses that set.";
  return expectFile(
    "docs/settings.md",
    `# Settings\n\n${intro} ${NOTE}\n\n${markdownTable(["Setting", "Default", "What it does"], rows)}`,
  );
});

test("the Rules compendium is up to date", () => {
  const id = "hwRulesJournal00";
  const pages = ruleSections().map(({ title, head, rows }, index) => {
    const pageId = `hwRulesPage${String(index).padStart(5, "0")}`;
    const content = ["<table>", htmlRow("th", head), ...rows.map((row) => htmlRow("td", row)), "</table>"].join("\n");
    return {
      _id: pageId,
      _key: `!journal.pages!${id}.${pageId}`,
      name: title,
      type: "text",
      sort: 100 * (index + 1),
      text: { format: 1, content },
    };
  });
  const journal = { _id: id, _key: `!journal!${id}`, name: "Rules of hostile worlds", pages };
  return expectFile(
    "packs/_source/rules/rules.yml",
    `# ${NOTE}\n${dump(journal, { lineWidth: -1, forceQuotes: false }).replaceAll(/'(![\w.!]+)'/g, '"$1"')}`,
  );
});

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
].filter((path) => path.endsWith(".md"));
const textOf = (path) => readFileSync(path, "utf8");

test("a GM's pages are short enough", () => {
  const forGms = pages.filter((path) => !/dev|api|format|rule-tables|library/.test(path));
  const words = forGms.flatMap((path) => textOf(path).split(/\s+/)).filter((word) => /[\p{L}\d]/u.test(word));
  expect(words.length).toBeLessThanOrEqual(MOST_WORDS_FOR_A_GM);
});

test("every link leads to a page, a heading or a picture", () => {
  const anchorsOf = (path) =>
    textOf(path)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .replace(/^#+ /, "")
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const broken = pages.flatMap((page) =>
    [...textOf(page).matchAll(/]\((?!http)([^)#]*)(?:#([^)]+))?\)/g)].flatMap(([link, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return existsSync(path) && (!anchor || anchorsOf(path).includes(anchor)) ? [] : `${page}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the format's example books are accepted", () => {
  const examples = [...textOf("docs/rulebook-format.md").matchAll(/```json\n([^]*?)```/g)].map(([, json]) =>
    JSON.parse(json),
  );
  expect(examples.filter(({ hazards }) => hazards).map((book) => parseRulebook(book).id)).toEqual(["jungle", "tar"]);
});
