// Foundry uses Tab to cycle tokens while nothing has the focus, so someone with no mouse must never be left that way.
import { listen } from "../foundry/hooks/listen.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { controlsIn, keyOf } from "./live.ts";

/** Everything that the module puts on screen. */
export const OURS = `.${MODULE_ID}, .hw-card, .hw-badge, .hw-breath, .hw-held-up, .hw-hud`;
const HOLDERS = ".application, .placeable-hud, .chat-message, .hw-breath, .hw-held-up";

/** The last control that the keyboard reached in one window, card or strip, or else in the rest of the page. */
interface Stop {
  control: HTMLElement;
  holder: HTMLElement | null;
  isOurs: boolean;
}

/** Focuses no button, so that a second Enter presses nothing that was not meant. */
function enter(holder: HTMLElement): void {
  const body = holder.querySelector<HTMLElement>(".window-content, .hw-card, .hw-hud") ?? holder;
  body.tabIndex = -1;
  body.focus({ preventScroll: true });
}

function returnTo({ control, holder }: Stop): void {
  if (control.isConnected) return control.focus();
  // Foundry replaces a whole message when it changes.
  const id = holder?.dataset.messageId;
  const now = id ? document.querySelector<HTMLElement>(`.chat-message[data-message-id="${id}"]`) : holder;
  if (!now?.isConnected) return;
  const successor = controlsIn(now).find((each) => keyOf(each) === keyOf(control) && keyOf(each) !== each.tagName);
  if (successor) successor.focus();
  else enter(now);
}

export function installFocus(): void {
  /** Oldest first. It is empty while the mouse is in use. */
  let trail: Stop[] = [];
  const isLost = (): boolean => document.activeElement === document.body;

  function recover(): void {
    // The last may be a dialog of the game system's, which a button of ours opened.
    if (trail.at(-1)?.control.isConnected || !trail.slice(-2).some(({ isOurs }) => isOurs)) return;
    for (const stop of trail.toReversed()) if (isLost()) returnTo(stop);
  }

  function note(control: HTMLElement): void {
    const holder = control.closest<HTMLElement>(HOLDERS);
    const others = trail.filter((stop) => stop.holder !== holder && stop.holder?.isConnected !== false);
    trail = [...others, { control, holder, isOurs: !!control.closest(OURS) }];
  }

  function onFocus({ target }: Event): void {
    const control = target as HTMLElement;
    const byKeyboard = control.matches(":focus-visible");
    // This mark makes Foundry leave Tab and Space alone. After a click, the arrow keys must still move tokens.
    if (control.closest(OURS)) control.toggleAttribute("data-keyboard-focus", byKeyboard);
    if (byKeyboard) note(control);
  }

  function onKey({ key, target }: KeyboardEvent): void {
    if (key === "Tab") recover();
    if (key === "Enter" && !isLost()) note(target as HTMLElement);
  }

  document.addEventListener("focusin", onFocus);
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("pointerdown", () => (trail = []), true);
  listen("closeApplicationV2", recover);
  listen("renderApplicationV2", (_window, element, _context, { isFirstRender }) => {
    const isBusy = document.activeElement?.matches("input, textarea, select, [contenteditable], dialog *");
    const isNew = isFirstRender && element.matches(`.${MODULE_ID}`) && !element.querySelector("[autofocus]");
    if (isNew && trail.length && !isBusy) enter(element);
    // Other listeners may yet add the control that had the focus.
    else queueMicrotask(recover);
  });
}
