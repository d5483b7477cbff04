import { effect } from "@preact/signals";
import { render } from "preact";
import { adoptStyles } from "../adopt-styles.ts";
import { Panel } from "../components/panel.tsx";
import type { Host, MountedChat } from "../contract.ts";
import css from "../styles/chat.css?inline";
import { createModel, ModelContext } from "./model.ts";
import { applyShopColor } from "./shop-color.ts";

/** The entry of the chat chunk. */
export function mount(host: Host): MountedChat {
  const model = createModel(host);
  adoptStyles(host.shadow, css);
  effect(() => applyShopColor(host.frame, model.shop.value?.color));
  render(
    <ModelContext.Provider value={model}>
      <Panel />
    </ModelContext.Provider>,
    host.frame.appendChild(document.createElement("div")),
  );
  return model;
}
