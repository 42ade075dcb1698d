const QUIET_MS = 1000;
const SETTLE_LIMIT_MS = 30 * 60_000;
const CALL_MS = 5000;
const STEPS_PER_INSTANT = 1_000_000;

/**
 * Virtual time. It moves by itself while a message is in flight, and otherwise only when asked. Each task runs in a
 * turn of the real event loop of its own, so promises settle in between, as they do in a browser.
 */
export class Clock {
  now = 0;
  #tasks = [];
  #settlers = [];
  #calls = new Set();
  #holds = 0;
  #steps = 0;
  #waking = false;
  #stopped = false;

  /** `kind` is "message", which pulls time forward, "timeout" or "interval". */
  schedule(run, delay, kind) {
    const task = { run, kind, due: this.now + delay };
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    this.#wake();
    return task;
  }

  cancel(task) {
    const index = this.#tasks.indexOf(task);
    if (index >= 0) this.#tasks.splice(index, 1);
  }

  wait(ms) {
    return new Promise((resolve) => this.schedule(resolve, ms, "message"));
  }

  /** Intervals run while it waits, but do not keep it waiting. */
  settle() {
    return new Promise((resolve, reject) => {
      this.#settlers.push({ resolve, reject, deadline: this.now + SETTLE_LIMIT_MS });
      this.#wake();
    });
  }

  /** Stops time during real work, such as compiling, so that a run does not depend on the machine. */
  async hold(work) {
    this.#holds++;
    try {
      return await work;
    } finally {
      this.#holds--;
      this.#wake();
    }
  }

  /** Lets short timers fire while someone awaits this call, as they would in a browser. */
  async during(promise) {
    const call = { until: this.now + CALL_MS };
    this.#calls.add(call);
    this.#wake();
    await promise.catch(() => undefined);
    this.#calls.delete(call);
  }

  stop() {
    this.#stopped = true;
    this.#tasks = [];
  }

  #wake() {
    if (this.#waking || this.#stopped) return;
    this.#waking = true;
    setImmediate(() => {
      this.#waking = false;
      if (this.#holds === 0) this.#step();
    });
  }

  #hasWork() {
    const quietUntil = this.now + (this.#settlers.length ? QUIET_MS : 0);
    const horizon = Math.max(quietUntil, ...[...this.#calls].map(({ until }) => until));
    return this.#tasks.some(({ kind, due }) => kind === "message" || due <= (kind === "timeout" ? horizon : this.now));
  }

  #step() {
    if (!this.#hasWork()) return this.#settlers.splice(0).forEach(({ resolve }) => resolve());
    if (this.#settlers[0]?.deadline < this.now || ++this.#steps > STEPS_PER_INSTANT) {
      const error = new Error("The table never settles: something keeps writing or setting timers.");
      this.stop();
      if (this.#settlers.length === 0) throw error;
      return this.#settlers.splice(0).forEach(({ reject }) => reject(error));
    }
    const task = this.#tasks.shift();
    if (task.due > this.now) this.#steps = 0;
    this.now = task.due;
    this.#wake();
    task.run();
  }
}
