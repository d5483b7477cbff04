import { setImmediate } from "node:timers/promises";
import { untilAborted } from "@askshelf/agent";
import type { TurnEvent } from "@askshelf/protocol";
import type { TurnRef } from "./turn-rows.ts";

type Listener = (event: TurnEvent) => void;
type MessageRef = Omit<TurnRef, "id">;

interface LiveTurn {
  events: TurnEvent[];
  listeners: Set<Listener>;
  ended: Promise<void>;
}

/** The turns that this process is running. They go on whether or not anyone is listening. */
export class LiveTurns {
  /** Each is told of every turn as it begins, and returns a listener for it. */
  readonly watchers: ((message: MessageRef) => Listener)[] = [];
  private readonly turns = new Map<string, LiveTurn>();

  get count(): number {
    return this.turns.size;
  }

  has(message: MessageRef): boolean {
    return this.turns.has(keyOf(message));
  }

  /** `work` resolves to the turn's last event. */
  run(message: MessageRef, work: (emit: Listener) => Promise<TurnEvent>): void {
    const key = keyOf(message);
    const events: TurnEvent[] = [];
    const listeners = new Set(this.watchers.map((watch) => watch(message)));
    const emit: Listener = (event) => {
      events.push(event);
      for (const listener of listeners) listener(event);
    };
    const ended = work(emit).then((last) => {
      // A retry may have taken the key already.
      if (this.turns.get(key)?.events === events) this.turns.delete(key);
      emit(last);
    });
    this.turns.set(key, { events, listeners, ended });
  }

  /** Sends the turn's events from its start to its end. False if it is not running here. */
  async follow(message: MessageRef, left: AbortSignal, listener: Listener): Promise<boolean> {
    const turn = this.turns.get(keyOf(message));
    if (!turn) return false;
    for (const event of turn.events) listener(event);
    turn.listeners.add(listener);
    await untilAborted(turn.ended, left).catch(() => {});
    turn.listeners.delete(listener);
    return true;
  }

  async finished(): Promise<void> {
    while (this.turns.size > 0)
      await Promise.all([...this.turns.values()].map(({ ended }) => ended));
    // Their followers have yet to send the last event.
    await setImmediate();
  }
}

function keyOf({ conversationId, messageId }: MessageRef): string {
  return `${conversationId} ${messageId}`;
}
