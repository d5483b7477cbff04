import {
  type AskshelfError,
  createChat,
  createClient,
  type Page,
  type ShopInfo,
} from "@askshelf/sdk";
import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Host } from "../contract.ts";
import { en, type Strings } from "../text/en.ts";
import { localeOf } from "../text/locale.ts";
import { zh } from "../text/zh.ts";
import { announcementFor, newsBetween } from "./news.ts";
import { describeProblem, hintForOwner } from "./problems.ts";

export type Model = ReturnType<typeof createModel>;

export const ModelContext = createContext<Model | null>(null);
export const useModel = (): Model => useContext(ModelContext) as Model;
export const useStrings = (): Strings => useModel().strings.value;

/** The SDK's chat as signals, with what only a view needs: language, draft and problems. */
export function createModel(host: Host) {
  const client = createClient({ server: host.server, shop: host.shop });
  const chat = createChat(client);
  const snapshot = signal(chat.getSnapshot());
  const locale = signal(localeOf(host.language()));
  const strings = computed(() => ({ en, zh })[locale.value]);
  const shop = signal<ShopInfo | null>(null);
  const shown = signal(false);
  const loaded = signal(false);
  const draft = signal("");
  const problem = signal<{ text: string; retry?: () => void } | null>(null);
  const announcement = signal("");
  const busy = computed(() => Boolean(snapshot.value.sending || snapshot.value.reply));

  chat.subscribe((next) => {
    const news = newsBetween(snapshot.peek(), next);
    snapshot.value = next;
    if (next.sending) announcement.value = "";
    for (const message of news) {
      announcement.value = announcementFor(message, strings.peek());
      if (message.error) host.emit("error", { code: message.error.code });
      else host.emit("message", { message });
    }
  });

  function report(error: AskshelfError, retry?: () => void): void {
    const text = describeProblem(error, strings.value, shop.value?.maxMessageLength);
    problem.value = { text, retry };
    host.emit("error", { code: error.code });
  }

  async function load(): Promise<void> {
    locale.value = localeOf(host.language());
    if (problem.value?.retry) problem.value = null;
    const loadShop = async () => {
      shop.value = await client.getShop({ locale: locale.value });
    };
    try {
      await Promise.all([loadShop(), chat.load()]);
    } catch (error) {
      console.warn(hintForOwner(error as AskshelfError, host.server, host.shop));
      report(error as AskshelfError, load);
    }
    loaded.value = true;
  }

  function currentPage(): Page {
    const { url = location.href, title = document.title, locale = host.language() } = host.page();
    // The server's limits: a long address must not cost the shopper an answer.
    return { url: url.slice(0, 2000), title: title.slice(0, 500), locale: locale.slice(0, 35) };
  }

  /** A hidden tab gives up its connection to staff, and catches up when it is seen again. */
  function syncWithVisibility(): void {
    if (shown.value && !document.hidden) void load();
    else if (!busy.value) chat.disconnect();
  }

  function clearView(): void {
    problem.value = null;
    announcement.value = "";
  }

  return {
    host,
    snapshot,
    locale,
    strings,
    shop,
    shown,
    loaded,
    draft,
    problem,
    announcement,
    busy,

    setShown(value: boolean): void {
      if (shown.value === value) return;
      shown.value = value;
      if (value) document.addEventListener("visibilitychange", syncWithVisibility);
      else document.removeEventListener("visibilitychange", syncWithVisibility);
      if (value) void load();
      else syncWithVisibility();
    },

    async send(text: string): Promise<void> {
      if (!text.trim()) return;
      problem.value = null;
      try {
        await chat.send(text.trim(), currentPage());
        if (!shop.value) await load();
      } catch (error) {
        if (draft.value !== text) draft.value = `${text}\n${draft.value}`.trim();
        report(error as AskshelfError);
      }
    },

    retry(messageId: string): void {
      problem.value = null;
      chat.retry(messageId, currentPage()).catch(report);
    },

    reset(): void {
      clearView();
      chat.reset();
    },

    identify(identity: string | null): Promise<void> {
      clearView();
      draft.value = "";
      return chat.identify(identity);
    },
  };
}
