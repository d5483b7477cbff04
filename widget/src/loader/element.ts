import type { IdentitySource, Page, ShopInfo } from "@askshelf/sdk";
import { adoptStyles } from "../adopt-styles.ts";
import type { ChatChunk, Host, MountedChat } from "../contract.ts";
import { importChunk } from "../import-chunk.ts";
import css from "../styles/loader.css?inline";
import { recall, sharedKey, storageKey } from "../tab-memory.ts";
import { localeOf } from "../text/locale.ts";
import { takeCommands } from "./commands.ts";
import { forget, forgetMarks, storedSession } from "./forget.ts";
import { createLauncher, type LauncherView } from "./launcher.ts";

/** Defines `<askshelf-chat>`. Its attributes, methods, events and parts are in docs/widget.md. */
export function defineElement(scriptUrl?: string): void {
  class AskshelfChat extends HTMLElement {
    #shadow = this.attachShadow({ mode: "open" });
    #frame = this.#shadow.appendChild(document.createElement("div"));
    #drawLauncher = createLauncher(this.#frame, () =>
      this.#isOpen() ? this.close() : this.open(),
    );
    #view: LauncherView = { state: "closed", unread: 0 };
    #chat?: MountedChat;
    #isStarted = false;
    #page: Page = {};
    /** Held back until the chat opens, so that a shopper who never asks leaves no record. */
    #identity: IdentitySource | null = null;

    constructor() {
      super();
      adoptStyles(this.#shadow, css);
      this.#frame.className = "frame";
      // The page sees only the host as the target, and would take typing for its shortcuts.
      for (const type of ["keydown", "keypress", "keyup"]) {
        this.#frame.addEventListener(type, (event) => event.stopPropagation());
      }
    }

    connectedCallback(): void {
      this.#chat?.setShown(this.#isOpen());
      this.#show({});
      // Later, so that a script which has just added the element can still set it up.
      queueMicrotask(() => this.#start());
    }

    /** Runs once, and sends `ready` before any other event. */
    #start(): void {
      if (this.#isStarted) return;
      this.#isStarted = true;
      addEventListener("storage", ({ key, newValue }) => {
        // Erased or signed out in another tab.
        if (key === this.#key() && !newValue) forgetMarks(key);
        this.#identifyIfUsed();
        this.#loadIfAwaited();
      });
      // The queue and the stored session belong to a shopper's chat, which may share the page.
      if (this.#isInbox()) this.#emit("ready");
      else takeCommands(this, () => this.#emit("ready"));
      if (this.#isInline()) void this.open();
      else this.#loadIfAwaited();
    }

    #loadIfAwaited(): void {
      const key = this.#key();
      const marks = { ...recall(key), ...recall(sharedKey(key), "localStorage") };
      if (!this.#chat && "seen" in marks) this.#load().catch(console.warn);
    }

    disconnectedCallback(): void {
      this.#chat?.disconnect();
    }

    async open(): Promise<void> {
      if (this.isConnected) this.#start();
      if (!this.#isOpen()) {
        this.#show({ state: "open" });
        this.#emit("open");
      }
      try {
        await this.#load();
      } catch (error) {
        console.error("Askshelf: the chat did not load.", error);
        this.#show({ state: "failed" });
        this.#emit("error", { code: "network_error" });
      }
    }

    close(): void {
      if (!this.#isOpen() || this.#isInline()) return;
      this.#show({ state: "closed" });
      this.#chat?.setShown(false);
      this.#emit("close");
    }

    /** Opens the chat and asks. Resolves when the turn ends; the chat itself shows a failure. */
    async send(text: string): Promise<void> {
      await this.open();
      await this.#chat?.send(text);
    }

    /** Opens the chat with these in place of the shop's settings, on this page only. */
    async preview(look?: Partial<ShopInfo>): Promise<void> {
      await this.open();
      this.#chat?.preview?.(look);
    }

    /** Overrides what is sent about the page with each message. */
    setPage(page?: Page | null): void {
      this.#page = page ?? {};
    }

    reset(): void {
      if (this.#chat) this.#chat.reset();
      else forget(this.#key(), "conversation", this.#server());
    }

    async identify(identity: IdentitySource | null): Promise<void> {
      if (!identity) forget(this.#key(), "visitor", this.#server());
      // Only the inbox's own code knows its stored session.
      if (!identity && this.#isInbox()) await this.#load();
      if (this.#chat) return this.#chat.identify(identity);
      this.#identity = identity;
      this.#identifyIfUsed();
    }

    /** Once this browser has a session, it cannot wait: that may be another customer's. */
    #identifyIfUsed = (): void => {
      if (this.#identity && storedSession(this.#key()).token) this.#load().catch(console.warn);
    };

    async #load(): Promise<void> {
      const server = this.#server();
      const name = this.#isInbox() ? "inbox" : localeOf(this.#language());
      const address = new URL(CHUNKS[name], scriptUrl ?? `${server}/`);
      const chunk = await importChunk<ChatChunk>(address.href);
      const host: Host = {
        server,
        shop: this.#shop(),
        inline: this.#isInline(),
        shadow: this.#shadow,
        frame: this.#frame,
        language: () => this.#language(),
        page: () => this.#page,
        close: () => this.close(),
        setLauncher: (unread, strings) => this.#show({ unread, strings }),
        emit: this.#emit,
      };
      this.#chat ??= chunk.mount(host, chunk.language);
      // A single-page app may have changed its language since the chat was mounted.
      this.#chat.setLanguage(chunk.language);
      if (this.#identity) this.#chat.identify(this.#identity).catch(console.warn);
      this.#identity = null;
      if (this.isConnected) this.#chat.setShown(this.#isOpen());
    }

    #show(change: Partial<LauncherView>): void {
      Object.assign(this.#view, change);
      this.#drawLauncher(this.#view, localeOf(this.#language()), this.getAttribute("label"));
    }

    #isOpen = () => this.#view.state === "open";
    #isInbox = () => this.getAttribute("mode") === "inbox";
    #isInline = () => this.getAttribute("mode") === "inline" || this.#isInbox();
    #language = () => this.closest("[lang]")?.getAttribute("lang") || navigator.language;
    #shop = () => this.getAttribute("shop") ?? "";
    #key = () => storageKey(this.#isInbox() ? "" : this.#shop(), this.#server());
    #server = () =>
      (this.getAttribute("server") ?? new URL(".", scriptUrl ?? location.href).href).replace(
        /\/$/,
        "",
      );

    #emit: Host["emit"] = (name, detail) => {
      const init = { detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`askshelf:${name}`, init));
    };
  }

  customElements.define("askshelf-chat", AskshelfChat);
}
