import { DEFAULT_ENVIRONMENT, layered } from "../../core/environment.ts";
import { verbatim } from "../../core/message.ts";
import { describeAilmentRule, describeEffectRule, describeHazardRule } from "../../core/rulebook/describe.ts";
import { examplePlace } from "../../core/rulebook/example-place.ts";
import type { EffectRule, HazardRule, Rulebook } from "../../core/rulebook/format.ts";
import { holds } from "../../core/rulebook/place.ts";
import { ruleOptions } from "../../foundry/ports.ts";
import { registry } from "../../foundry/storage/rulebooks.ts";
import { environmentAt } from "../../foundry/storage/places.ts";
import { say } from "../../foundry/text.ts";
import { chartOf } from "../console/chart.ts";
import { partyFor } from "../console/party.ts";
import { textOf, words } from "./controls.ts";
import type { BookDraft, Page } from "./draft.ts";
import { findBook, sayHazard } from "./library.ts";
import { usersOf } from "./new-parts.ts";
import { changesToTurnOff, sayChangesToTurnOn } from "./scene-switch.ts";

export function ruleOn(book: Rulebook, page: BookDraft["shown"]): HazardRule | EffectRule | undefined {
  const rules = page?.part === "hazards" ? book.hazards : page?.part === "effects" ? book.effects : [];
  return rules.find(({ id }) => id === page?.id);
}

function sceneView(draft: BookDraft, book: Rulebook, { when }: HazardRule | EffectRule): object | undefined {
  const scene = game.scenes.current;
  if (!scene) return undefined;
  const fits = holds(book, when, environmentAt(scene));
  const isSaved = draft.isStored && !draft.isEdited();
  const isOn = fits && isSaved && !!findBook(book.id)?.enabled;
  const state = isOn ? "isOn" : isSaved && fits ? "bookIsOff" : "onceSaved";
  return {
    isOn,
    text: fits ? words(`scene.${state}`, { scene: scene.name }) : sayChangesToTurnOn(book, when, scene),
    turnOn: !isOn && words(isSaved ? "scene.turnOn" : "scene.saveAndTurnOn"),
    canTurnOff: isOn && !!changesToTurnOff(book, when),
  };
}

function sayUsers(draft: BookDraft, page: Page): string {
  const users = usersOf(draft, page).map(({ slot }) => verbatim(textOf(slot.at("label"))));
  return users.length ? words("partUsedBy", { users }) : words(`partUnused.${page.part}`);
}

/** What the page in view would do, in plain words and to this party. */
export function previewOf(draft: BookDraft, book: Rulebook): object {
  const { page } = draft;
  const rule = ruleOn(book, page);
  if (!page) return { lines: book.hazards.map((each) => sayHazard(book, each)) };
  if (!rule) {
    const ailment = page.part === "ailments" && book.ailments[page.id];
    return { lines: [...(ailment ? [say(describeAilmentRule(ailment))] : []), sayUsers(draft, page)] };
  }
  const scene = sceneView(draft, book, rule);
  if (page.part === "effects") return { lines: describeEffectRule(book, rule).map(say), scene };
  const others = registry().rulebooks.filter(({ id }) => id !== book.id);
  const place = layered(DEFAULT_ENVIRONMENT, examplePlace(book, rule.when));
  const isDisabled = registry().isDisabled(`${book.id}.${rule.id}`);
  return {
    lines: describeHazardRule(book, rule).map(say),
    chart: chartOf(partyFor(game.scenes.current ?? null), place, ruleOptions(), registry().with([...others, book])),
    scene: isDisabled ? { text: words("scene.disabled") } : scene,
  };
}
