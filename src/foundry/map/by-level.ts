/** Remembers something of each level of each scene, until it is told that the scene has changed. */
export class ByLevel<T> {
  readonly #scenes = new WeakMap<Scene, Map<string | undefined, T>>();

  get(scene: Scene, level: string | undefined, read: () => T): T {
    const levels = this.#scenes.get(scene) ?? new Map<string | undefined, T>();
    const value = levels.get(level) ?? read();
    this.#scenes.set(scene, levels.set(level, value));
    return value;
  }

  forget(scene: Scene | null | undefined): void {
    if (scene) this.#scenes.delete(scene);
  }
}
