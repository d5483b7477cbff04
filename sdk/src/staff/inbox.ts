import type { InboxRow, InboxView, Suggestion } from "@askshelf/protocol";
import { AskshelfError } from "../errors.ts";
import { createStore, type Store } from "../store.ts";
import { uuid } from "../uuid.ts";
import type { StaffClient } from "./client.ts";
import { followInbox } from "./follow-inbox.ts";
import {
  type InboxFilter,
  type InboxSnapshot,
  type Outgoing,
  unconfirmed,
} from "./inbox-snapshot.ts";
import { createListReader, type ListReader } from "./live-list.ts";
import { watchCalls } from "./new-calls.ts";
import { createConversationKeeper } from "./open-conversation.ts";
import { createOutbox } from "./outbox.ts";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const TYPING_PAUSE_MS = 3000;
const SUGGESTION_TIMEOUT_MS = 120_000;

export interface InboxOptions {
  shop: string;
  /** Default: "waiting". */
  view?: InboxView;
  /** An earlier inbox's `outbox`. Its items come back as failed, for `resend`. */
  outbox?: Outgoing[];
  /** Called once for each request or owed reply that arises while the inbox is open. */
  onCall?(call: InboxRow): void;
}

/** From `reply` on, the methods act on the open conversation. */
export interface Inbox extends Store<InboxSnapshot>, ListReader<InboxFilter> {
  /** Follows that conversation, or none. */
  open(conversationId?: string): void;
  /** Ends the connection for good. */
  close(): void;
  /** Tries a failed item of the outbox again, under the same id. */
  resend(id: string): Promise<boolean>;
  /** Drops a failed item. */
  discard(id: string): void;
  /** Resolves with whether it was stored. If not, it stays in the outbox with its `failure`. */
  reply(text: string, productIds?: string[]): Promise<boolean>;
  note(text: string): Promise<boolean>;
  /** Rejects with `held_by_colleague` if someone was first, unless `takeOver` is set. */
  claim(options?: { takeOver?: boolean }): Promise<void>;
  transfer(userId: string): Promise<void>;
  /** Ends the service, or marks a missed request as dealt with. */
  release(): Promise<void>;
  /** Drafts a reply, and sends nothing. */
  suggest(): Promise<Suggestion>;
  markRead(): Promise<void>;
  /** Call it on every key: the shopper is told at most every three seconds. */
  typing(): void;
}

/** One shop's inbox. It connects at once. */
export function createInbox(client: StaffClient, options: InboxOptions): Inbox {
  const { shop, view = "waiting", outbox: earlier = [], onCall } = options;
  const [store, update] = createStore<InboxSnapshot>({
    connection: "connecting",
    counts: { waiting: 0, mine: 0, missed: 0 },
    calls: [],
    list: { view, query: "", rows: [], hasMore: false, loading: true },
    outbox: earlier.map((item) => ({ ...item, failure: item.failure ?? "network_error" })),
  });
  const now = store.getSnapshot;
  const life = new AbortController();
  const newCalls = watchCalls();
  let stream: AbortController | undefined;
  let typedAt = 0;

  const list = createListReader<InboxRow, InboxFilter>(
    ({ view, query: q }) =>
      async (paging) => {
        const input = { shop, query: { view, q, ...paging } };
        const page = await client.call("GET /shops/:shop/conversations", input, {
          signal: life.signal,
        });
        return { rows: page.conversations, next: page.next };
      },
    life.signal,
    () => now().list,
    (list) => update({ list }),
  );
  const conversation = createConversationKeeper(
    client,
    () => now().open,
    (change) => {
      const before = now().open;
      const open = before && { ...before, ...change };
      if (open) update({ open, outbox: unconfirmed(now().outbox, open) });
    },
  );
  const outbox = createOutbox(
    (item) => conversation.deliver(item, life.signal),
    life.signal,
    () => now().outbox,
    (items) => update({ outbox: items }),
  );

  async function follow(conversationId?: string): Promise<void> {
    stream?.abort();
    if (life.signal.aborted) return;
    stream = new AbortController();
    const { signal } = stream;
    try {
      for await (const event of followInbox(client, shop, conversationId, signal)) {
        if (signal.aborted) return;
        if (event.type === "broken") update({ connection: "reconnecting" });
        else if (event.type !== "status") conversation.take(event);
        else {
          update({
            connection: "live",
            error: undefined,
            counts: event.counts,
            calls: event.calls,
          });
          void list.refresh();
          for (const call of newCalls(event.calls)) onCall?.(call);
        }
      }
    } catch (error) {
      if (!signal.aborted) update({ connection: "closed", error: error as AskshelfError });
    }
  }

  function openId(): string {
    const id = now().open?.id;
    if (!id) throw new AskshelfError("invalid_request", "Open a conversation first.");
    return id;
  }

  async function send(
    kind: Outgoing["kind"],
    text: string,
    productIds: string[] = [],
  ): Promise<boolean> {
    typedAt = 0;
    return outbox.send({ id: uuid(), conversationId: openId(), kind, text, productIds });
  }

  void follow();
  return {
    ...store,
    ...list,

    open(conversationId) {
      const id = conversationId?.toLowerCase();
      if (id === now().open?.id) return;
      const gone = !UUID.test(id ?? "");
      typedAt = 0;
      update({ open: id ? { id, messages: [], shopperTyping: false, gone } : undefined });
      void follow(gone ? undefined : id);
    },

    close() {
      life.abort();
      stream?.abort();
      update({ connection: "closed" });
    },

    async resend(id) {
      const item = now().outbox.find((one) => one.id === id);
      return item?.failure ? outbox.send(item) : false;
    },

    discard: outbox.discard,
    reply: (text, productIds) => send("reply", text, productIds),
    note: (text) => send("note", text),

    async claim(body) {
      const id = openId();
      await conversation.change(id, () =>
        client.call("POST /conversations/:id/claim", { id, body }),
      );
    },

    async transfer(userId) {
      const input = { id: openId(), body: { userId } };
      await conversation.change(input.id, () =>
        client.call("POST /conversations/:id/transfer", input),
      );
    },

    async release() {
      const id = openId();
      await conversation.change(id, () => client.call("POST /conversations/:id/release", { id }));
    },

    async suggest() {
      const patiently = { timeout: SUGGESTION_TIMEOUT_MS };
      return client.call("POST /conversations/:id/suggestion", { id: openId() }, patiently);
    },

    async markRead() {
      const position = now().open?.messages.at(-1)?.position ?? 0;
      await client.call("POST /conversations/:id/read", { id: openId(), body: { position } });
      await list.refresh();
    },

    typing() {
      const id = now().open?.id;
      if (!id || Date.now() - typedAt < TYPING_PAUSE_MS) return;
      typedAt = Date.now();
      // A lost hint is not worth an error.
      client.call("POST /conversations/:id/typing", { id }).catch(() => {});
    },
  };
}
