import { listen } from "../foundry/hooks/listen.ts";
import { report } from "../foundry/problems.ts";

/** Every hook after which something on screen may be out of date. */
const CHANGES = [
  "ready",
  "canvasReady",
  "controlToken",
  "userConnected",
  "updateWorldTime",
  "updateScene",
  "updateRegion",
  "updateToken",
  "deleteToken",
  "updateActor",
  "deleteActor",
  "updateCombat",
  "deleteCombat",
  "hostile-worlds.internal.changed",
  "hostile-worlds.internal.placesChanged",
] as const;
const BURST_MS = 30;

/** Calls `refresh` once after each burst of changes to the world, or of these hooks. Returns the way to stop. */
export function followWorld(refresh: () => unknown, hooks: readonly Hooks.HookName[] = CHANGES): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = async (): Promise<void> => {
    timer = undefined;
    if (game.ready) await refresh();
  };
  return listen(hooks, () => void (timer ??= setTimeout(() => run().catch(report), BURST_MS)));
}

/** For a costly reading that several things on screen share. It is made once after each change to the world. */
export function oncePerChange<T>(read: () => T): () => T {
  let known: { value: T } | undefined;
  listen(CHANGES, () => void (known = undefined));
  return () => (known ??= { value: read() }).value;
}

/** Foundry 14 can move the chat, or any window, to a browser window of its own. */
export function openPages(): Document[] {
  const windows = [...foundry.applications.instances.values()];
  return [...new Set([document, ...windows.map(({ element }) => element?.ownerDocument ?? document)])];
}

export const keyOf = (control: HTMLElement): string =>
  control.id || control.getAttribute("name") || control.dataset.hwData || control.tagName;

export const controlsIn = (root: Element): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>("input, textarea, select, button, summary"),
];

const isTypedIn = (control: Element): control is HTMLInputElement =>
  control.matches("input[type=text], input[type=number], textarea");

/** Notes the focus, the open folds and perhaps the typing under `root`. Returns the way to put them into its successor. */
export function keepUserState(root: Element, keepsTyping: boolean): (successor: Element) => void {
  const focused = root.ownerDocument.activeElement;
  const old = new Map(controlsIn(root).map((control) => [keyOf(control), control]));
  return (successor) => {
    for (const control of controlsIn(successor)) {
      const before = old.get(keyOf(control));
      if (!before) continue;
      if (before === focused) control.focus({ preventScroll: true });
      if (control.matches("details > summary") && before.parentElement)
        control.parentElement?.toggleAttribute("open", before.parentElement.hasAttribute("open"));
      if (!isTypedIn(before) || !isTypedIn(control)) continue;
      const isUnsaved = before === focused || before.defaultValue === control.defaultValue;
      if (keepsTyping && isUnsaved && before.value !== before.defaultValue) control.value = before.value;
      if (before === focused && before.selectionStart !== null)
        control.setSelectionRange(before.selectionStart, before.selectionEnd);
    }
  };
}
