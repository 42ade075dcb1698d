import { describe, expect, it } from "vitest";
import { checkFileSize, readPresetFile, writePresetFile } from "../../src/engine/preset-file.ts";

const hoth = { name: "Hoth", environment: { gravity: 0, temperatureF: 0 } };
const fileOf = (...presets) => JSON.stringify({ format: 1, presets });

function reasonFor(action) {
  try {
    return action();
  } catch ({ reason }) {
    return { cause: reason.key.split(".").at(-1), data: reason.data };
  }
}

describe("a preset file", () => {
  it("reads back as it was written, zeros too", () => {
    expect(readPresetFile(writePresetFile([hoth]))).toEqual([hoth]);
  });

  it("reads back however many presets were written", () => {
    const many = Array.from({ length: 12_000 }, (_, at) => ({ ...hoth, name: `Ice world number ${at}` }));
    const file = writePresetFile(many);
    expect(file.length).toBeGreaterThan(1_000_000);
    expect(reasonFor(() => checkFileSize(file.length))).toBeUndefined();
    expect(readPresetFile(file)).toEqual(many);
  });

  it("is not read at all if it is over 100 MB", () => {
    expect(reasonFor(() => checkFileSize(100_000_001)).cause).toBe("fileTooLarge");
  });

  it("may start with a byte-order mark", () => {
    expect(readPresetFile(`\ufeff${fileOf(hoth)}\r\n`)).toEqual([hoth]);
  });

  it.each([
    ["", "emptyFile"],
    [fileOf(hoth).slice(0, -5), "notJson"],
    ["null", "notPresets"],
    ['{"name":"An actor"}', "notPresets"],
    ['{"format":99,"presets":[]}', "newer"],
    [fileOf(hoth, { ...hoth, name: " Hoth " }), "twice"],
    ['{"format":"1","presets":[{"name":"x","environment":{"gravity":"heavy"}}]}', "badEntry"],
    [fileOf({ name: "Bare" }), "badShape"],
    [fileOf({ ...hoth, name: "Two\nlines" }), "badShape"],
    ['{"format":1,"presets":[{"name":"x","environment":{"__proto__":{"gravity":9}}}]}', "badEntry"],
  ])("refuses %j", (text, cause) => expect(reasonFor(() => readPresetFile(text)).cause).toBe(cause));

  it("names the entry and the field at fault", () => {
    const misspelt = { name: "Typo", environment: { gravty: 2 } };
    expect(reasonFor(() => readPresetFile(fileOf(hoth, misspelt))).data).toMatchObject({
      name: "Typo",
      cause: { data: { field: "gravty" } },
    });
    expect(reasonFor(() => readPresetFile(fileOf(hoth, { environment: {} }))).data).toEqual({ number: 2 });
  });
});
