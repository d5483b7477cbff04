import type { ShopInfo } from "@askshelf/sdk";
import { h, type Ref, type VNode } from "preact";
import { theme } from "./preferences.ts";
import { useShop } from "./screen.ts";
import { SERVER } from "./session.ts";

/** The methods of `<askshelf-chat>` that the console calls. */
export interface ChatElement extends HTMLElement {
  open(): Promise<void>;
  reset(): void;
  preview(look: Partial<ShopInfo>): Promise<void>;
}

interface Props {
  mode: "inline" | "inbox";
  /** The widget reads it once, so a change mounts it anew. */
  lang: string;
  elementRef?: Ref<ChatElement>;
  "address-bar"?: boolean;
}

/** The real widget, which the page loads by its script tag. */
export function Widget({ elementRef, ...attributes }: Props): VNode {
  return h("askshelf-chat", {
    ...attributes,
    key: attributes.lang,
    ref: elementRef,
    server: SERVER,
    shop: useShop().id,
    theme: theme.value === "auto" ? undefined : theme.value,
  }) as VNode;
}
