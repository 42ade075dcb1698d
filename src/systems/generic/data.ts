import { foreignSetting } from "../../foundry/storage/settings.ts";
import type { Message } from "../../core/message.ts";
import type { SelfCheck } from "../../foundry/game-system.ts";

/** An actor, an item, or the stored source of one. */
export interface Holder {
  system: unknown;
}

/** What is at a path under `system`. These sheets change between releases, so nothing is assumed of its type. */
export function at({ system }: Holder, path: string | undefined): unknown {
  return path ? foundry.utils.getProperty(system as object, path) : undefined;
}

/** Null for anything but a number, or text that spells one, such as "+3". */
export function numberAt(holder: Holder, path: string | undefined): number | null {
  const value = at(holder, path);
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : null;
}

export function listAt<T = Record<string, unknown>>(holder: Holder, path: string | undefined): T[] {
  const value = at(holder, path);
  return Array.isArray(value) || value instanceof Set ? [...(value as Iterable<T>)] : [];
}

export function itemsOf(actor: Actor, type: string): Item[] {
  return actor.items.contents.filter((item) => item.type === type);
}

export async function write(actor: Actor, path: string, value: unknown): Promise<void> {
  await actor.update({ [`system.${path}`]: value });
}

/** A system's own world setting. Asking Foundry for one that this release lacks would throw. */
export function systemSetting(key: string): Holder {
  return { system: foreignSetting(game.system.id, key) ?? false };
}

export function missingPath(actor: Actor, path: string, instead: Message): Message {
  return { key: "HOSTILE.systems.missing", data: { type: actor.type, path: `system.${path}`, instead } };
}

export function checkPaths(actor: Actor, paths: string[]): SelfCheck[] {
  return paths.map((path) => ({ name: `system.${path}`, ok: at(actor, path) !== undefined }));
}

export function checkPresent(holder: object, label: string, paths: string[]): SelfCheck[] {
  return paths.map((path) => ({ name: label + path, ok: foundry.utils.getProperty(holder, path) !== undefined }));
}

/** An item that its sheet does not count is one. */
export const quantityOf = (item: Item): number => numberAt(item, "quantity") ?? 1;
