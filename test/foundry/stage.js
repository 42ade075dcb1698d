// These functions run in the GM's page, so each must stand alone, and use only Foundry's calls and the public API.

export function describeWorld() {
  const { active, version } = game.modules.get("hostile-worlds") ?? {};
  return {
    title: game.world.title,
    time: game.time.worldTime,
    versions: `Foundry ${game.version}, ${game.system.id} ${game.system.version}, Hostile Worlds ${version}`,
    system: game.system.id,
    isActive: !!active,
    isGamemaster: game.user.hasRole("GAMEMASTER"),
    others: game.users.filter((user) => user.active && !user.isSelf).map(({ name }) => name),
    // Foundry gives a new world one scene of its own.
    isEmpty: game.scenes.size <= 1 && [game.actors, game.items, game.journal, game.combats].every(({ size }) => !size),
  };
}

/** Installs `window.stage`, which makes a scenario's documents and remembers what to put back. */
export function installStage() {
  const ID = "hostile-worlds";
  const { api } = game.modules.get(ID);
  const undoSteps = [];
  const made = (document) => (undoSteps.push(() => document.delete()), document);

  window.stage = {
    api,
    entries: [],

    /** Sets everything that a scenario depends on, whatever the world's own settings and default environment are. */
    async open(environment, settings, playerId) {
      const [active, messages] = [game.scenes.active, new Set(game.messages.keys())];
      const hook = Hooks.on(`${ID}.outcome`, (actor, entry) => actor === this.actor && this.entries.push(entry));
      undoSteps.push(
        () => ChatMessage.deleteDocuments([...game.messages.keys()].filter((id) => !messages.has(id))),
        () => active?.activate(),
        () => Hooks.off(`${ID}.outcome`, hook),
      );
      for (const [key, value] of Object.entries({ paused: false, partySheltered: false, ...settings })) {
        const before = game.settings.get(ID, key);
        if (before === value) continue;
        undoSteps.push(() => game.settings.set(ID, key, before));
        await game.settings.set(ID, key, value);
      }

      const name = "Hostile Worlds test";
      const grid = { type: 1, size: 100, distance: 5, units: "ft" };
      const scene = made(await Scene.create({ name, width: 3000, height: 2000, padding: 0, grid, tokenVision: false }));
      const mild = { gravity: 1, gravityRules: "bands", atmosphere: "normal", temperatureF: 70, affects: "everyone" };
      await api.setEnvironment(scene, { ...mild, climateRules: "sw5e", openSpace: false, ...environment });
      await scene.activate();
      const system = { attributes: { hp: { value: 50, max: 50 } } };
      const sheet = { name, type: "character", system, prototypeToken: { actorLink: true } };
      this.actor = made(
        await Actor.create({ ...sheet, ownership: { [playerId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } }),
      );
      const unplaced = await this.actor.getTokenDocument({ x: 500, y: 500 });
      [this.token] = await scene.createEmbeddedDocuments("Token", [unplaced.toObject()]);
      this.entries = [];
      await api.idle();
    },

    async fight() {
      const { id: tokenId, actorId, parent } = this.token;
      this.combat = made(await Combat.create({ scene: parent.id, active: true }));
      await this.combat.createEmbeddedDocuments("Combatant", [{ tokenId, actorId, sceneId: parent.id, initiative: 1 }]);
      await this.combat.startCombat();
      await api.idle();
    },

    /** Presses the newest chat button that sends this command. False if there is none. */
    async press(command) {
      for (const message of game.messages.contents.toReversed()) {
        const button = (await message.renderHTML()).querySelector(`button[data-hw-command=${command}]`);
        if (button) return (button.click(), true);
      }
      return false;
    },

    /** Takes every step, even after one fails. Returns what went wrong. */
    async close() {
      const faults = [];
      for (const step of undoSteps.splice(0).reverse()) {
        await api
          .idle()
          .then(step)
          .catch((error) => faults.push(error.message));
      }
      return faults;
    },
  };
}
