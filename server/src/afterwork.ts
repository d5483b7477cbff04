import { setMaxListeners } from "node:events";
import type { Logger } from "pino";

/** Work that follows a request. Nobody waits for it, and its failure is only logged. */
export class Afterwork {
  private readonly lines = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(private readonly log: Logger) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Work under one key runs in order. The signal aborts when the server stops. */
  add(key: string, work: (signal: AbortSignal) => Promise<void>): void {
    const { signal } = this.stopping;
    const ended = Promise.resolve(this.lines.get(key))
      .then(() => work(signal))
      .catch(
        (err) => signal.aborted || this.log.error({ err, work: key }, "Work after a turn failed."),
      )
      .then(() => {
        if (this.lines.get(key) === ended) this.lines.delete(key);
      });
    this.lines.set(key, ended);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.lines.values());
  }
}
