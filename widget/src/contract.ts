// All that the loader and the lazily loaded chat know of each other. After an upgrade, an open
// page's old loader meets the new chat, so members may be added here but never changed.
import type {
  AskshelfErrorCode,
  IdentitySource,
  Message,
  Page,
  Product,
  Rating,
  ShopInfo,
  Source,
} from "@askshelf/sdk";
import type { Language } from "./text/en.ts";

/** The `detail` of each `askshelf:…` event. */
export interface WidgetEvents {
  ready: undefined;
  open: undefined;
  close: undefined;
  /** A message from either side was stored. */
  message: { message: Message };
  "card-click": { product: Product };
  "source-click": { source: Source };
  rate: { message: Message; rating: Rating | null };
  /** The shopper asked for a person. */
  handoff: undefined;
  /** The shopper erased their data. */
  erase: undefined;
  /** The number of replies that came while the chat was closed has changed. */
  unread: { count: number };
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
  /** Gives the launcher its badge, and the owner's replacements for its texts. */
  setLauncher(unread: number, strings?: Record<string, string>): void;
  emit<Name extends keyof WidgetEvents>(name: Name, detail?: WidgetEvents[Name]): void;
}

export interface MountedChat {
  /** A closed chat goes on following its conversation, for the badge. */
  setShown(shown: boolean): void;
  setLanguage(language: Language): void;
  /** The element has left the page. `setShown` picks up again. */
  disconnect(): void;
  send(text: string): Promise<void>;
  reset(): void;
  preview?(look?: Partial<ShopInfo>): void;
  identify(identity: IdentitySource | null): Promise<void>;
}

export interface ChatChunk {
  language: Language;
  mount(host: Host, language: Language): MountedChat;
}

declare global {
  interface GlobalEventHandlersEventMap extends DomEvents {}
}

type DomEvents = {
  [Name in keyof WidgetEvents as `askshelf:${Name}`]: CustomEvent<WidgetEvents[Name]>;
};
