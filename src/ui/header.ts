import { listen } from "../foundry/hooks/listen.ts";
import { MODULE_ID } from "../foundry/module-id.ts";
import { press } from "./press.ts";

interface HeaderControl<D> {
  icon: string;
  /** A language key. */
  label: string;
  visible(document: D): boolean;
  onClick(document: D): unknown;
}

interface SheetWindow<D> {
  document: D;
  id: string;
  options: { classes: string[]; sheetConfig?: boolean; actions: Record<string, () => void> };
}

/** Adds an entry to the header menu of every window of this class, such as `"SceneConfig"`, that `fits`. */
export function addHeaderControl<D>(
  sheetClassName: string,
  { icon, label, visible, onClick }: HeaderControl<D>,
  fits = (_sheet: SheetWindow<D>): boolean => true,
): void {
  const action = `${MODULE_ID}.${label}`;
  const listener = (sheet: SheetWindow<D>, controls: object[]): void => {
    // Foundry 14's palettes extend the sheets, but hold defaults for new documents instead of a stored one.
    if (sheet.options.classes.includes("placeable-palette") || !fits(sheet) || !visible(sheet.document)) return;
    const open = (): void => void press(sheet.id + action, () => onClick(sheet.document));
    // `onClick` is documented only for Foundry 14, and a named action only for a class's own controls.
    if (game.release.generation >= 14) controls.push({ icon, label, action, onClick: open });
    else {
      sheet.options.actions[action] = open;
      controls.push({ icon, label, action });
    }
  };
  listen(`getHeaderControls${sheetClassName}`, listener);
}

/** Adds it to the sheet of every actor or item, whichever class the game system has built that on. */
export function addToSheets<D extends Actor | Item>(
  type: "Actor" | "Item",
  control: HeaderControl<D>,
  className = "hw-open",
): void {
  const { icon, label, visible, onClick } = control;
  // dnd5e's item sheet is no ItemSheetV2. Small windows, such as Ownership, are told from it by `sheetConfig`.
  const isItsSheet = (sheet: SheetWindow<D>): boolean =>
    sheet.document.documentName === type &&
    (sheet.options.sheetConfig || sheet instanceof foundry.applications.sheets[`${type}SheetV2`]);
  addHeaderControl("DocumentSheetV2", control, isItsSheet);
  // Many systems still have sheets of Foundry's older kind, which ask for their header's buttons by another hook.
  const listener = ({ document, id }: { document: D; id: string }, buttons: object[]): void => {
    const onclick = (): void => void press(id + label, () => onClick(document));
    if (visible(document)) buttons.unshift({ icon, label, class: className, onclick });
  };
  listen(`get${type}SheetHeaderButtons`, listener);
}
