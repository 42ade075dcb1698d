// One random campaign. The same number always plays the same one.
import { ID } from "../scenarios/make-world.js";
import { seededRandom } from "../table/client/common/random.js";
import { hurriedActions, otherActions } from "./actions.js";
import { isWaiting, press, rowsOf } from "./cards.js";
import { check } from "./checks.js";
import { Gms } from "./gms.js";
import { watchSteps } from "./oracle.js";
import { beginPlay, openWorld } from "./setting.js";
import { watchSheets } from "./sheets.js";
import { playExpedition } from "./expedition.js";

const ACTIONS_A_CAMPAIGN = 24;
const MOST_CLOSING_ANSWERS = 40;

async function begin(number, moduleDir) {
  const random = seededRandom(number * 7919);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const options = { seed: number, generation: pick([13, 14]), unconfirmed: pick([false, true]), moduleDir };
  const campaign = { ...(await openWorld(options, pick)), options, random, pick, log: [], deletedRows: [], shown: [] };
  const { table } = campaign;
  campaign.gms = new Gms(campaign);
  const gm = await campaign.gms.join("Gamemaster");
  await table.settle();
  await beginPlay(campaign, gm);
  // The witness owns nothing, so the module has little to do on its client but cost time.
  campaign.witness = await table.join("Player2", { runsModule: pick([true, false, false, false]) });
  if (pick([true, false])) await campaign.gms.join();
  campaign.player = await table.join("Player1");
  await table.settle();
  campaign.oracle = campaign.gms.listener = watchSteps(campaign);
  campaign.sheets = watchSheets(campaign);
  for (const hook of ["createChatMessage", "updateChatMessage"]) {
    campaign.witness.Hooks.on(hook, (message) => {
      if (message.visible) campaign.shown.push(JSON.stringify(message._source));
    });
  }
  return campaign;
}

async function play(campaign) {
  const { uuids, gms, random, pick, log } = campaign;
  const [hurried, others] = [hurriedActions(campaign), otherActions(campaign)];
  for (let count = 0; count < ACTIONS_A_CAMPAIGN; count++) {
    const gm = pick(gms.online());
    const name = gm || random() < 0.5 ? pick(Object.keys({ ...(gm && hurried), ...others })) : "gmJoins";
    log.push(name);
    gms.isStormy = true;
    if (name in others) await others[name]();
    else Promise.resolve(hurried[name](gm, (what) => gm.fromUuidSync(uuids[what]))).catch(() => undefined);
    await gms.pause(pick([0, 12, 30, 200, 8000, 8000]));
  }
}

/** The GM answers all that still waits. */
async function finish({ table, gms, pick }) {
  const gm = await gms.calm();
  await gm.game.settings.set(ID, "saves", "automatic");
  await table.settle();
  const { messages } = gm.game;
  for (let count = 0; count < MOST_CLOSING_ANSWERS; count++) {
    if (!messages.some(({ flags }) => flags[ID]?.question) && !rowsOf(messages).some(isWaiting)) break;
    await press(gm, ["Run it"], pick);
    await press(gm, ["Roll", "Let it happen"], pick);
    await table.settle();
  }
}

/** Returns what went wrong, a log of what was done, which counts had to be exact, and how much was tried. */
export async function playCampaign(number, moduleDir) {
  const campaign = await begin(number, moduleDir);
  const { table, witness, uuids, gms, sheets, deletedRows, oracle, log } = campaign;
  await play(campaign);
  await finish(campaign);

  const rows = [...deletedRows, ...rowsOf(witness.game.messages)].filter(({ entry }) => entry.state !== "interrupted");
  const faults = check({ ...campaign, rows, find: (name) => witness.fromUuidSync(uuids[name]) });
  await table.close();
  const expedition = await playExpedition(campaign.options, campaign.random, campaign.pick, log);
  const tried = {
    ...expedition.tried,
    rows: rows.length,
    undos: rows.filter(({ entry }) => entry.state === "undone").length,
    deaths: sheets.creatures.filter(({ death, revivals }) => death || revivals.length).length,
    outrightDeaths: rows.filter(({ entry }) => entry.offer === "death" && entry.offerTaken).length,
    forms: table.writes.filter(({ action, data }) => action === "create" && data.flags?.dnd5e?.isPolymorphed).length,
    scheduledSteps: oracle.dive.checks,
    emptyTanks: rows.filter(({ entry }) => entry.supply?.secondsLeft === 0).length,
    imports: sheets.creatures.filter(({ imports }) => imports).length,
  };
  return { faults: [...faults, ...gms.unexplainedErrors(), ...expedition.faults], log, exact: oracle.exact, tried };
}
