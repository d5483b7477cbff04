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
  let isStale = false;
  // Changes that come together are drawn once.
  const model = createModel(host, language, () => {
    if (!isStale) queueMicrotask(draw);
    isStale = true;
  });
  const { state } = model;
  let unread: Unread = { count: 0, seen: recall(model.key).seen };

  function draw(): void {
    isStale = false;
    const countBefore = unread.count;
    if (state.loaded) unread = countUnread(state, unread.seen);
    const { count, seen } = unread;
    remember(model.key, { draft: state.draft || undefined, seen });
    applyShopColor(host.frame, state.shop?.color);
    host.setLauncher(count, state.shop?.strings);
    render(
      <ModelContext.Provider value={model}>
        <Panel />
      </ModelContext.Provider>,
      root,
    );
    if (count !== countBefore) host.emit("unread", { count });
  }

  adoptStyles(host.shadow, css);
  return model;
}
