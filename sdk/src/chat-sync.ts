import type { TurnEvent } from "@askshelf/protocol";
import { type ChatReader, createChatReader } from "./chat-reader.ts";
import { type ChatSnapshot, changeFor } from "./chat-snapshot.ts";
import type { Client } from "./client.ts";
import type { FollowedEvent } from "./follow.ts";
import { pauseOrThrow } from "./retry.ts";
import type { Update } from "./store.ts";
import { inOneTab, isHidden, joinTabs, type TellTabs } from "./tabs.ts";

/** Keeps a snapshot equal to the stored conversation. One stream at most feeds it. */
export interface ChatSync extends Pick<ChatReader, "conversationToWriteIn"> {
  /** Starts hearing from other tabs. The signal aborts on `disconnect`. */
  connect(): AbortSignal;
  disconnect(): void;
  /** Reads, then watches for changes while any can come. */
  catchUp(): Promise<void>;
  /**
   * Holds a stream while a page is in view; in Node, only while a turn runs or the AI is paused.
   */
  watchIfNeeded(): void;
  /** Puts an event in the snapshot, and tells the other tabs if it was stored. */
  apply(event: TurnEvent | FollowedEvent): void;
  /** Runs this tab's own turn in place of any other stream. */
  stream(work: (signal: AbortSignal) => Promise<void>): Promise<void>;
}

const STORED_EVENTS = ["accepted", "done", "error", "message", "state"];
const TYPING_HOLDS_MS = 5000;

export function createChatSync(
  client: Client,
  current: () => ChatSnapshot,
  update: Update<ChatSnapshot>,
): ChatSync {
  const { dropIfLeft, read, conversationToWriteIn } = createChatReader(
    client,
    current,
    update,
    closeFeed,
  );
  let connection: AbortController | undefined;
  let tellTabs: TellTabs | undefined;
  let feed: AbortController | undefined;
  let isOwnTurn = false;
  let typingEnds: ReturnType<typeof setTimeout> | undefined;

  /** Staff may write at any time, but an idle stream would keep a Node process alive. */
  function expectsNews(): unknown {
    const { conversationId, reply, state } = current();
    return conversationId && (globalThis.document || reply || state !== "ai");
  }

  function connect(): AbortSignal {
    if (!connection) {
      connection = new AbortController();
      tellTabs = joinTabs(
        client.session.key,
        onTabChange,
        () => setTyping(true),
        connection.signal,
      );
    }
    return connection.signal;
  }

  function disconnect(): void {
    connection?.abort();
    connection = tellTabs = undefined;
    closeFeed();
    update({ sending: null, reply: null });
  }

  function onTabChange(): void {
    // Even out of view: another customer may have signed in.
    dropIfLeft();
    // A view may hold more of the visitor than the snapshot does, such as a draft.
    update({});
    if (!isHidden()) catchUp().catch(() => {});
    else if (!isOwnTurn) closeFeed();
  }

  async function catchUp(): Promise<void> {
    const signal = connect();
    try {
      await read(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      watchIfNeeded();
    }
  }

  function setTyping(isTyping: boolean, change?: Partial<ChatSnapshot>): void {
    const staffTyping = isTyping && current().state !== "ai";
    clearTimeout(typingEnds);
    if (staffTyping) typingEnds = setTimeout(setTyping, TYPING_HOLDS_MS, false);
    update({ ...change, staffTyping });
  }

  function apply(event: TurnEvent | FollowedEvent): void {
    const isTyping = event.type === "typing";
    setTyping(isTyping, changeFor(current(), event));
    if (isTyping || STORED_EVENTS.includes(event.type)) tellTabs?.(isTyping);
  }

  function closeFeed(): void {
    feed?.abort();
    feed = undefined;
  }

  async function runFeed(
    work: (signal: AbortSignal) => Promise<void>,
    own: boolean,
  ): Promise<void> {
    closeFeed();
    feed = new AbortController();
    isOwnTurn = own;
    const { signal } = feed;
    try {
      await work(signal);
    } finally {
      if (!signal.aborted) closeFeed();
    }
  }

  /** A browser has six connections to a server, so only one tab watches, and only while in view. */
  function watchIfNeeded(): void {
    if (!connection || feed || isHidden() || !expectsNews()) return;
    const lock = `askshelf:${current().conversationId}`;
    // It fails for good if the visitor was erased from another device.
    void runFeed((signal) => inOneTab(lock, signal, () => watch(signal).catch(dropIfLeft)), false);
  }

  /** It follows on from the snapshot, so that a long conversation is not read after each turn. */
  async function watch(signal: AbortSignal): Promise<void> {
    while (true) {
      try {
        const { conversationId, state, messages, reply, lastEventId } = current();
        const running = state === "ai" && messages.find(({ id }) => id === reply?.replyTo);
        const id = conversationId as string;
        const events = running
          ? client.send(id, running.text, { id: running.id, rejoin: true, signal })
          : client.follow(id, { lastEventId, signal });
        for await (const event of events) {
          apply(event);
          // A turn has begun elsewhere, and only its own stream has the text as it is written.
          const hasBegun =
            event.type === "message" && (event.message.status === "answering" || current().reply);
          if (hasBegun || !expectsNews()) break;
        }
        await read(signal);
        if (!expectsNews()) return tellTabs?.();
      } catch (error) {
        await pauseOrThrow(error, 3, signal);
      }
    }
  }

  return {
    connect,
    disconnect,
    conversationToWriteIn,
    catchUp,
    watchIfNeeded,
    apply,
    stream: (work) => runFeed(work, true).finally(watchIfNeeded),
  };
}
