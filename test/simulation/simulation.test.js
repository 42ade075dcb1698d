import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { buildChanged } from "../changed-module.js";
import { playCampaign } from "./campaign.js";

/** Each client's code runs too briefly for the optimising compiler to earn its keep. */
const NODE_FLAGS = [
  "--experimental-vm-modules",
  "--no-warnings",
  "--max-semi-space-size=64",
  "--no-opt",
  "--no-maglev",
];

test("30 random campaigns repeat, lose and leak nothing", { timeout: 480_000 }, async () => {
  const { error, output } = await new Promise((resolve) => {
    execFile(process.execPath, [...NODE_FLAGS, "test/simulation/run.js", "30"], (error, ...streams) =>
      resolve({ error, output: streams.join("") }),
    );
  });
  expect(output).toMatch(/played: 30,\s+failed: 0,/);
  expect(error, output).toBeNull();
});

test("the simulation fails when the step key is broken on purpose", async () => {
  // All of a creature's steps get the same key.
  const folder = await buildChanged("-${++record.serial}`", "-1`");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const miscount = /steps were made, and \d+ owed/;
  let faults = "";
  for (let number = 1; number <= 10 && !miscount.test(faults); number++)
    faults += (await playCampaign(number, folder)).faults.join("\n");
  expect(faults).toMatch(miscount);
});
