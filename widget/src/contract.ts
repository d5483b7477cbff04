// All that the loader and the lazily loaded chat know of each other.
import type { AskshelfErrorCode, Message, Page, Product } from "@askshelf/sdk";

/** The `detail` of each `askshelf:…` event. */
export interface WidgetEvents {
  ready: undefined;
  open: undefined;
  close: undefined;
  /** A message from either side was stored. */
  message: { message: Message };
  "card-click": { product: Product };
  error: { code: AskshelfErrorCode };
}

export interface Host {
  server: string;
  shop: string;
  inline: boolean;
  shadow: ShadowRoot;
  /** Holds the launcher and the panel, and carries the theme. */
  frame: HTMLElement;
  /** The page's language tag. */
  language(): string;
  page(): Page;
  close(): void;
  emit<Name extends keyof WidgetEvents>(name: Name, detail?: WidgetEvents[Name]): void;
}

export interface MountedChat {
  /** The chat talks to the server only while it is shown. */
  setShown(shown: boolean): void;
  send(text: string): Promise<void>;
  reset(): void;
  identify(identity: string | null): Promise<void>;
}

export interface ChatChunk {
  mount(host: Host): MountedChat;
}
