import { listen } from "../foundry/hooks/listen.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { notify } from "../foundry/problems.ts";
import { caches } from "../foundry/runtime.ts";
import { reasonOf } from "../foundry/text.ts";
import { OURS } from "./focus.ts";

const PRESSABLE = "button, summary, label, input[type=checkbox], input[type=radio]";
/** The usual limits of a double click. A pointer event does not say that it is part of one. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 6;

/** Runs something that a person asked for, and tells them why if it fails. Resolves to whether it worked. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    notify("error", reasonOf(error));
    return false;
  }
}

function raiseQuestions(): void {
  for (const window of foundry.applications.instances.values())
    if (window instanceof foundry.applications.api.DialogV2 && window.options.classes.includes(MODULE_ID))
      window.bringToFront();
}

/**
 * Runs a button's action once, however often it is clicked meanwhile. `key` names the action, since the button may be
 * drawn again, or be on screen twice.
 */
export async function press(key: string, action: () => unknown, event?: Event, button?: Element): Promise<void> {
  const { pressed } = caches();
  // Foundry's own controls, such as a scene tool, are beyond `ignoreSecondClicks`.
  if (event && "detail" in event && Number(event.detail) > 1) return;
  // The action may be waiting for an answer, behind the window that was just clicked.
  if (pressed.has(key)) return raiseQuestions();
  pressed.add(key);
  // Not `disabled`, which would take the keyboard's focus away.
  button?.setAttribute("aria-busy", "true");
  await attempt(action);
  button?.removeAttribute("aria-busy");
  pressed.delete(key);
}

/**
 * Makes a double click on any button or tick of ours count as one click. The second would otherwise undo a tick, raise
 * its window over what the first had opened, or press whatever had come to lie under the pointer.
 */
export function ignoreSecondClicks(): void {
  let first: MouseEvent | undefined;
  function onMouse(event: MouseEvent): void {
    if (event.detail > 1 && first) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.detail)
      first = (event.target as Element).closest(PRESSABLE)?.closest(OURS) ? event : undefined;
  }
  function onPointerDown(event: PointerEvent): void {
    const isSoon = first && event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
    const pixels = first ? Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) : Infinity;
    if (isSoon && pixels < DOUBLE_CLICK_PIXELS) event.stopPropagation();
  }
  function watch(page: Document): void {
    page.addEventListener("pointerdown", onPointerDown, true);
    for (const type of ["mousedown", "click", "dblclick"] as const) page.addEventListener(type, onMouse, true);
  }
  watch(document);
  // Foundry 14 can move a window to a page of its own. A listener that a page already has is not added again.
  listen("renderApplicationV2", (_window, element) => watch(element.ownerDocument));
}
