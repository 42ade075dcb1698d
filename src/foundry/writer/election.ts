import { listen } from "../hooks/listen.ts";
import { report } from "../problems.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { emit, nextSignal } from "./socket.ts";

const PING_EVERY_MS = 5000;
const ANSWER_WITHIN_MS = 2000;
/** Long enough for a rival's claim, or the old writer's last write, to arrive. */
const CLAIM_SETTLES_MS = 300;

const claimSettles = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, CLAIM_SETTLES_MS));

/** One GM client does all the writing. It is a client, not a user, because a user can have two tabs. */
export class Election {
  #clientId = "";
  #isLeading = false;
  #isNewcomer = true;
  #joinedAt = 0;
  #standing: Promise<void> | null = null;
  /** How many clients that joined before this one are standing too. */
  #seniors = 0;

  isWriter(): boolean {
    return this.#isLeading && setting("writer") === this.#clientId;
  }

  /** Asked for rather than sent on a timer, because browsers slow the timers of a tab in the background. */
  async writerAnswers(): Promise<boolean> {
    const writer = setting("writer");
    const [userId = ""] = writer.split(":");
    if (writer === this.#clientId || !game.users.get(userId)?.active) return false;
    const heartbeat = nextSignal("heartbeat", writer, ANSWER_WITHIN_MS);
    const resignation = nextSignal("resign", writer, ANSWER_WITHIN_MS).then(() => null);
    emit({ type: "ping", id: writer });
    return (await Promise.race([heartbeat, resignation])) !== null;
  }

  /** Resolves once there is reason to think that some client is the writer. A GM's client takes over if none is. */
  ensureWriter(isWriterGone = false): Promise<void> {
    if (this.isWriter() || !game.user.isGM || !this.#clientId) return Promise.resolve();
    this.#standing ??= this.#stand(isWriterGone)
      .catch(report)
      .finally(() => {
        this.#standing = null;
        this.#seniors = 0;
      });
    return this.#standing;
  }

  join(): void {
    if (!game.user.isGM) return;
    const clientId = (this.#clientId = `${game.user.id}:${foundry.utils.randomID()}`);
    this.#joinedAt = game.time.serverTime;
    listen("hostile-worlds.internal.signal", ({ type, id, joinedAt = Infinity }) => {
      if (type === "ping" && id === clientId) emit({ type: "heartbeat", id });
      if (type !== "resign" || id !== setting("writer")) return;
      if (joinedAt < this.#joinedAt) this.#seniors++;
      void this.ensureWriter(true);
    });
    listen("hostile-worlds.internal.settingChanged", (key) => {
      if (key === "writer" && setting("writer") !== clientId) this.#isLeading = false;
    });
    listen("userConnected", () => this.ensureWriter());
    window.addEventListener("pagehide", () => emit({ type: "resign", id: clientId }));
    setInterval(() => void this.ensureWriter(), PING_EVERY_MS);
    void this.ensureWriter();
  }

  async #stand(isWriterGone: boolean): Promise<void> {
    const incumbent = setting("writer");
    const givesWay = this.#isNewcomer && incumbent !== "";
    this.#isNewcomer = false;
    if (!isWriterGone && (await this.writerAnswers())) return;
    // A client that was here before may have seen a rewind that the lost writer never stored, so it claims first.
    if (givesWay) {
      emit({ type: "resign", id: incumbent, joinedAt: this.#joinedAt });
      for (let turn = 0; turn <= this.#seniors; turn++) await claimSettles();
    }
    if (setting("writer") !== incumbent) return;
    await setSetting("writer", this.#clientId);
    const hasRivals = incumbent !== "" || game.users.some((user) => user.isGM && user.active && !user.isSelf);
    if (hasRivals) await claimSettles();
    this.#isLeading = setting("writer") === this.#clientId;
    if (this.#isLeading) Hooks.callAll("hostile-worlds.internal.tookOver");
  }
}
