import { entryOf } from "../../core/plain-data.ts";

type Holder = Record<string, unknown>;

/** What was set aside in each object, so that a GM who changes a choice and changes it back has lost nothing. */
export type SetAside = WeakMap<object, Map<string, unknown>>;

/** One spot in a book's data, which may be empty. A control changes its own slot and so can disturb no other key. */
export class Slot {
  readonly key: string;
  /** As `parseRulebook` names it in an error: `hazards.0.save.dc`. */
  readonly path: string;
  readonly #parent: Slot | { root: object };
  readonly #shelf: SetAside;

  private constructor(parent: Slot | { root: object }, key: string, path: string, shelf: SetAside) {
    this.#parent = parent;
    this.key = key;
    this.path = path;
    this.#shelf = shelf;
  }

  static of(root: object, shelf: SetAside): Slot {
    return new Slot({ root }, "root", "", shelf);
  }

  at(key: string | number): Slot {
    return new Slot(this, String(key), this.path ? `${this.path}.${key}` : String(key), this.#shelf);
  }

  get value(): unknown {
    const holder = this.#parent instanceof Slot ? this.#parent.value : this.#parent;
    return typeof holder === "object" && holder ? entryOf(holder as Holder, this.key) : undefined;
  }

  #holder(): Holder {
    const parent = this.#parent;
    if (!(parent instanceof Slot)) return parent;
    if (parent.value === undefined) parent.set({});
    return parent.value as Holder;
  }

  /** `undefined` takes the key, or the list's entry, away. */
  set(value: unknown): void {
    if (value === undefined && this.value === undefined) return;
    const holder = this.#holder();
    if (value !== undefined) holder[this.key] = value;
    else if (Array.isArray(holder)) holder.splice(Number(this.key), 1);
    else Reflect.deleteProperty(holder, this.key);
  }

  children(): Slot[] {
    return Object.keys(this.value ?? {}).map((key) => this.at(key));
  }

  /** The format takes one value alone for a list of one. */
  entries(): Slot[] {
    if (Array.isArray(this.value)) return this.children();
    return this.value === undefined ? [] : [this];
  }

  append(value: unknown): Slot {
    const list = [...this.entries().map((entry) => entry.value), value];
    this.set(list);
    return this.at(list.length - 1);
  }

  #aside(): Map<string, unknown> {
    const holder = this.#holder();
    const aside = this.#shelf.get(holder) ?? new Map<string, unknown>();
    this.#shelf.set(holder, aside);
    return aside;
  }

  /** Sets the value aside as `from`, and brings back what was set aside as `to`, or else `fresh`. */
  swap(from: string, to: string, fresh?: unknown): void {
    const aside = this.#aside().set(`${this.key} ${from}`, this.value);
    this.set(aside.get(`${this.key} ${to}`) ?? fresh);
  }

  /** Gives this slot's place among its neighbours to another key, holding what it last held or else `fresh`. */
  rekey(key: string, fresh: unknown): void {
    const holder = this.#holder();
    const aside = this.#aside().set(this.key, this.value);
    for (const [name, value] of Object.entries(holder)) {
      Reflect.deleteProperty(holder, name);
      if (name === this.key) holder[key] = aside.get(key) ?? fresh;
      else holder[name] = value;
    }
  }
}
