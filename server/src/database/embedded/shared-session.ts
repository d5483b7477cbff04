import type { Socket } from "node:net";
import type { PGlite } from "@electric-sql/pglite";
import { Mutex } from "async-mutex";
import { frame, splitFrames, textOf, typeOf } from "./wire.ts";

/** A client that stalls inside a transaction would stop everyone, so it is cut off. */
const IDLE_TRANSACTION_MS = 30_000;

export interface SessionClient {
  /** Runs messages that end in a Sync or a Query, and sends the client the answer. */
  run(request: Buffer): Promise<void>;
  /** Does what PostgreSQL does when a connection ends: rolls back and drops its locks. */
  leave(): Promise<void>;
}

/** Lends PGlite's one session to many connections, a whole transaction at a time. */
export class SharedSession {
  private readonly turn = new Mutex();
  private readonly listeners = new Set<Socket>();

  constructor(private readonly engine: PGlite) {}

  exclusively<Result>(work: (engine: PGlite) => Promise<Result>): Promise<Result> {
    return this.turn.runExclusive(() => work(this.engine));
  }

  join(socket: Socket): SessionClient {
    let release: (() => void) | undefined;
    let stallTimer: NodeJS.Timeout | undefined;
    const advisoryLocks: string[] = [];

    const execute = async (request: Buffer): Promise<Buffer> => {
      clearTimeout(stallTimer);
      release ??= await this.turn.acquire();
      const answer = await this.execute(request, socket);
      // Each answer ends in ReadyForQuery, whose last byte is "I" outside a transaction.
      if (answer.at(-1) === "I".charCodeAt(0)) {
        release();
        release = undefined;
      } else {
        stallTimer = setTimeout(() => socket.destroy(), IDLE_TRANSACTION_MS);
      }
      return answer;
    };

    return {
      run: async (request) => {
        const text = typeOf(request) === "Q" ? textOf(request) : "";
        if (/^listen /i.test(text)) this.listeners.add(socket);
        const lock = /^select pg_advisory_lock\((\d+)\)$/.exec(text)?.[1];
        if (lock) advisoryLocks.push(lock);
        socket.write(await execute(request));
      },
      leave: async () => {
        this.listeners.delete(socket);
        if (release) await execute(query("rollback"));
        for (const lock of advisoryLocks) {
          await execute(query(`select pg_advisory_unlock(${lock})`));
        }
      },
    };
  }

  private async execute(request: Buffer, sender: Socket): Promise<Buffer> {
    const pieces: Buffer[] = [];
    await this.engine.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => pieces.push(Buffer.from(bytes)),
    });
    const answer = Buffer.concat(pieces);
    // After a panic, as when its log meets a full disk, PGlite falls silent and throws nothing.
    // The host must end, so that the next one recovers from the log.
    if (answer.at(-6) !== "Z".charCodeAt(0)) {
      sender.write(answer);
      throw new Error(`The engine has stopped: ${/\0M([^\0]*)/.exec(answer.toString())?.[1]}`);
    }

    // The session hears its own notifications, in the answer to whoever committed them.
    for (const message of splitFrames(answer)) {
      if (typeOf(message) !== "A") continue;
      for (const listener of this.listeners) if (listener !== sender) listener.write(message);
    }
    return answer;
  }
}

function query(text: string): Buffer {
  return frame("Q", Buffer.from(`${text}\0`));
}
