import { computed, effect, signal } from "@preact/signals-core";
import { render } from "preact";
import { adoptStyles } from "../adopt-styles.ts";
import { Panel } from "../components/panel.tsx";
import type { Host, MountedChat } from "../contract.ts";
import css from "../styles/chat.css?inline";
import { recall, remember } from "../tab-memory.ts";
import type { Language } from "../text/en.ts";
import { ModelContext } from "./context.ts";
import { createModel } from "./model.ts";
import { applyShopColor } from "./shop-color.ts";
import { countUnread, type Unread } from "./unread.ts";

export function mount(host: Host, language: Language): MountedChat {
  const root = host.frame.appendChild(document.createElement("div"));
  const model = createModel(host, language);
  const { state } = model;
  const { key } = model.client.session;
  const unread = signal<Unread>({ count: 0, seen: recall(key).seen });
  const shop = computed(() => state.value.shop);
  // A customer's draft stays on its page, as the next page may be a guest's.
  const draft = computed(() => {
    const { draft } = state.value;
    return (!model.client.session.customer && draft) || undefined;
  });

  effect(() => applyShopColor(host.frame, shop.value?.color));
  effect(() => host.setLauncher(unread.value.count, shop.value?.strings));
  effect(() => remember(key, { draft: draft.value, seen: unread.value.seen }));

  // Always the same object, or each change would redraw every earlier reply.
  const view = {
    ...model,
    get state() {
      return state.value;
    },
  };

  let isStale = false;
  // Changes that come together are drawn once.
  state.subscribe(() => {
    if (!isStale) queueMicrotask(draw);
    isStale = true;
  });

  function draw(): void {
    isStale = false;
    const before = unread.value;
    // A conversation that is not read yet, or could not be, must not lose its marks.
    const isPending =
      !state.value.snapshot.conversationId && model.client.session.stored().conversationId;
    if (state.value.loaded && (before.count || !isPending)) {
      unread.value = countUnread(key, state.value, before.seen);
    }
    render(
      <ModelContext.Provider value={view}>
        <Panel />
      </ModelContext.Provider>,
      root,
    );
    const { count } = unread.value;
    if (count !== before.count) host.emit("unread", { count });
  }

  adoptStyles(host.shadow, css);
  return model;
}
