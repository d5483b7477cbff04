import {
  type AskshelfError,
  createChat,
  createClient,
  type IdentitySource,
  type Product,
  type ShopInfo,
} from "@askshelf/sdk";
import { signal } from "@preact/signals-core";
import type { Host } from "../contract.ts";
import { importChunk } from "../import-chunk.ts";
import type { ScreenName } from "../screens/contract.ts";
import { recall } from "../tab-memory.ts";
import type { Language } from "../text/en.ts";
import { announcementFor, newsBetween } from "./news.ts";
import { describePage } from "./page.ts";
import { describeProblem, hintForOwner } from "./problems.ts";
import type { State } from "./state.ts";

/** As components see it: the state of the moment in place of its signal. */
export type Model = Omit<ReturnType<typeof createModel>, "state"> & { state: State };

const CLEARED = { problem: undefined, screen: undefined, announcement: "" };

/** The SDK's chat, with what only a view needs: language, draft and problems. */
export function createModel(host: Host, language: Language) {
  const client = createClient(host);
  const chat = createChat(client);
  const { session } = client;
  const state = signal<State>({
    ...language,
    ...CLEARED,
    snapshot: chat.getSnapshot(),
    shown: false,
    loaded: false,
    draft: recall(session.key).draft ?? "",
  });

  let isConnected = false;
  let saved: ShopInfo | undefined;
  let unsaved: Partial<ShopInfo> | undefined;
  let stored = session.stored();
  /** Settles when the latest `identify` has. */
  let identified: Promise<unknown> | undefined;

  function set(change: Partial<State>): void {
    state.value = { ...state.peek(), ...change };
  }

  /** Perhaps by signing out, or in as someone else, in another tab. */
  function clearIfVisitorLeft(): void {
    const before = stored;
    stored = session.stored();
    if (before.token && (before.person ?? before.token) !== (stored.person ?? stored.token)) {
      set({ ...CLEARED, draft: "" });
    }
  }

  chat.subscribe((snapshot) => {
    if (snapshot === state.value.snapshot) return;
    const news = newsBetween(state.value.snapshot, snapshot);
    clearIfVisitorLeft();
    set({ snapshot, announcement: snapshot.sending ? "" : state.value.announcement });
    for (const message of news) {
      set({ announcement: announcementFor(message, state.value.strings) });
      if (!message.error) host.emit("message", { message });
      else if (message.error.code !== "turn_stopped")
        host.emit("error", { code: message.error.code });
    }
  });

  function report(error: AskshelfError, retry?: () => void): void {
    set({ problem: { text: describeProblem(error, state.value), retry } });
    host.emit("error", { code: error.code });
  }

  /** Shows an action's failure above the input. */
  function attempt(action: Promise<unknown>): Promise<unknown> {
    set({ problem: undefined });
    return action.catch(report);
  }

  async function loadShop(): Promise<void> {
    saved = await client.getShop({ locale: state.value.locale });
    preview(unsaved);
  }

  function preview(look?: Partial<ShopInfo>): void {
    unsaved = look;
    const shop = saved && { ...saved, ...look };
    set({ shop, strings: { ...language.strings, ...shop?.strings } });
  }

  async function load(): Promise<void> {
    if (state.value.problem?.retry) set({ problem: undefined });
    try {
      await Promise.all([loadShop(), identified?.then(chat.load) ?? chat.load()]);
    } catch (error) {
      console.warn(hintForOwner(error as AskshelfError, host));
      report(error as AskshelfError, load);
    }
    set({ loaded: true });
  }

  return {
    host,
    client,
    chat,
    state,
    /** The screens whose styles have been adopted. */
    styled: new Set<ScreenName>(),
    set,
    attempt,
    preview,

    setShown(shown: boolean): void {
      if (!isConnected || (shown && !state.value.shown)) void load();
      isConnected = true;
      set({ shown });
    },

    disconnect(): void {
      isConnected = false;
      chat.disconnect();
      set({ shown: false });
    },

    setLanguage(next: Language): void {
      if (next.locale === state.value.locale) return;
      language = next;
      set(next);
      void load();
    },

    async send(text: string): Promise<void> {
      if (!text.trim()) return;
      set(CLEARED);
      try {
        await identified;
        await chat.send(text.trim(), describePage(host));
        if (!state.value.shop) await load();
      } catch (error) {
        if (state.value.draft !== text) set({ draft: `${text}\n${state.value.draft}`.trim() });
        report(error as AskshelfError);
      }
    },

    retry: (messageId: string) => attempt(chat.retry(messageId, describePage(host))),

    cardClicked(product: Product): void {
      host.emit("card-click", { product });
      const path = `/conversations/${chat.getSnapshot().conversationId}/clicks`;
      client.call(path, { body: { productId: product.id } }).catch(() => {});
    },

    reset(): void {
      set(CLEARED);
      chat.reset();
    },

    async identify(identity: IdentitySource | null): Promise<void> {
      if (!identity || session.customer) set({ ...CLEARED, draft: "" });
      if (!identity) {
        session.replace({});
        chat.reset();
        if (!identified) return;
      }
      const chunk = importChunk<typeof import("../chunks/identity.ts")>(IDENTITY_CHUNK);
      const identifying = chunk.then(({ identify }) => identify(chat, identity));
      identified = identifying.then(clearIfVisitorLeft, clearIfVisitorLeft);
      return identifying;
    },
  };
}
