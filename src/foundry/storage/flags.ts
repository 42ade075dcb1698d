import * as v from "valibot";
import type { InputError } from "../../core/message.ts";
import { type Migrations, type Opened, seal, unseal } from "../../engine/stored.ts";
import { MODULE_ID } from "../module-id.ts";
import { tellGmOnce } from "../problems.ts";
import { refusal, t } from "../text.ts";
import { inTime } from "../writer/writer.ts";

/** The little that the gateway needs of a Foundry document. */
export interface Flagged {
  flags: object;
  name?: string | null;
  parent?: unknown;
  update(data: object, options?: object): Promise<unknown>;
}

type HasFlags = Pick<Flagged, "flags" | "name">;

export interface Flag<T> {
  open(document: HasFlags): Opened<T>;
  /** Undefined if absent. A damaged or newer value also reads so, and the GM is told. Never change what it returns. */
  read(document: HasFlags): T | undefined;
  /** As `read`, but throws an error that names the cause if the value is damaged or newer. */
  demand(document: HasFlags): T | undefined;
  /** False if a damaged or newer value is there, which must be kept. */
  usable(document: HasFlags): boolean;
  /** Update data, for sending in one write with other changes. Null clears the flag. */
  update(value: T | null): Record<string, unknown>;
  /** Call it inside a job of the writer's. */
  write(document: Flagged, value: T | null): Promise<void>;
}

const scopeOf = ({ flags }: HasFlags): unknown => (flags as Record<string, unknown>)[MODULE_ID];

export function rawFlag(document: HasFlags, key: string): unknown {
  return (scopeOf(document) as Record<string, unknown> | undefined)?.[key];
}

/** All our flags are damaged at once if something has put a text, a number or a list where they belong. */
export function scopeDamage(document: HasFlags): Opened<never> | undefined {
  const scope = scopeOf(document) ?? {};
  const isObject = typeof scope === "object" && !Array.isArray(scope);
  return isObject ? undefined : { state: "damaged", cause: t("HOSTILE.problem.badScope") };
}

/** Why a stored value cannot be used, or null if it can. */
export function storedFault(opened: Opened<unknown>, nameOf: () => string): InputError | null {
  if (opened.state === "newer") return refusal("HOSTILE.problem.newer", { name: nameOf() });
  return opened.state === "damaged"
    ? refusal("HOSTILE.problem.damaged", { name: nameOf(), cause: opened.cause })
    : null;
}

/** The value, if it can be used. The GM is told of one that cannot. */
export function usableValue<T>(opened: Opened<T>, nameOf: () => string): T | undefined {
  if (opened.state === "good") return opened.value;
  const fault = storedFault(opened, nameOf);
  if (fault) tellGmOnce(fault.message);
  return undefined;
}

/** Foundry puts every change to a token or Region in the user's Ctrl+Z history, unless it is marked as an undo. */
export async function writeTo(document: Flagged, data: object, options: object = {}): Promise<void> {
  await inTime(document.update(data, { ...options, ...(document.parent instanceof Scene && { isUndo: true }) }));
}

/** The gateway to our sealed flags: each is versioned, and validated on the way in and out. */
export function defineFlag<T>(key: string, schema: v.GenericSchema<unknown, T>, migrations?: Migrations): Flag<T> {
  const parsed = new WeakMap<HasFlags, { raw: unknown; opened: Opened<T> }>();
  const nameOf = (document: HasFlags) => (): string => document.name ?? key;
  const faultOf = (document: HasFlags): InputError | null => storedFault(flag.open(document), nameOf(document));

  const flag: Flag<T> = {
    open(document) {
      const raw = rawFlag(document, key);
      if (raw == null) return scopeDamage(document) ?? { state: "absent" };
      const known = parsed.get(document);
      if (known?.raw === raw) return known.opened;
      const opened = unseal(raw, schema, migrations);
      parsed.set(document, { raw, opened });
      return opened;
    },
    read: (document) => usableValue(flag.open(document), nameOf(document)),
    demand(document) {
      const fault = faultOf(document);
      if (fault) throw fault;
      return flag.read(document);
    },
    usable: (document) => !faultOf(document),
    update: (value) => ({ [`flags.${MODULE_ID}.${key}`]: value === null ? null : seal(v.parse(schema, value)) }),
    async write(document, value) {
      flag.demand(document);
      await writeTo(document, flag.update(value));
    },
  };
  return flag;
}
