import type { SkipQuestion } from "../../app/ports.ts";
import { holdUps } from "../../app/status.ts";
import { ANSWER_BUTTONS } from "../../foundry/chat/skip-question.ts";
import { buttonViews } from "../../foundry/chat/render.ts";
import { runner } from "../../foundry/runtime.ts";
import { say, t } from "../../foundry/text.ts";
import { installPanel } from "../panel.ts";
import { latestJourney, stopCommand } from "../../foundry/actions/travel.ts";
import { isUnderWay } from "../../engine/journey/journey.ts";

function heldUpView(openQuestion: () => SkipQuestion | undefined): object | undefined {
  const lines = (game.user.isGM ? holdUps(runner(), openQuestion()) : []).map((message) => ({
    text: say(message),
    buttons: message.key === "HOSTILE.heldUp.question" ? buttonViews(ANSWER_BUTTONS) : [],
  }));
  const journey = game.user.isGM ? latestJourney() : undefined;
  if (isUnderWay(journey)) {
    const text = t("HOSTILE.travel.underWay", { day: journey.daysDone + 1, days: journey.plan.days });
    lines.push({ text, buttons: buttonViews([stopCommand.button({ key: "HOSTILE.travel.button.stop" }, journey.id)]) });
  }
  return lines.length ? { lines } : undefined;
}

/** A strip on the GM's screen for as long as anything keeps hazards from running. */
export function installHeldUp(openQuestion: () => SkipQuestion | undefined): void {
  const strip = Object.assign(document.createElement("aside"), { className: "hw-held-up", role: "status" });
  installPanel(strip, "held-up", () => heldUpView(openQuestion));
}
