import type { Page } from "@askshelf/sdk";
import { adoptStyles } from "../adopt-styles.ts";
import type { ChatChunk, Host, MountedChat } from "../contract.ts";
import css from "../styles/loader.css?inline";
import { createLauncher, type LauncherState } from "./launcher.ts";

/** Defines `<askshelf-chat>`. Its attributes, methods, events and parts are in docs/widget.md. */
export function defineElement(scriptUrl?: string): void {
  class AskshelfChat extends HTMLElement {
    #shadow = this.attachShadow({ mode: "open" });
    #frame = this.#shadow.appendChild(document.createElement("div"));
    #launcher = createLauncher(this.#frame);
    #loading?: Promise<MountedChat>;
    #chat?: MountedChat;
    #failedLoads = 0;
    #isOpen = false;
    #wasConnected = false;
    #page: Page = {};

    constructor() {
      super();
      adoptStyles(this.#shadow, css);
      this.#frame.className = "frame";
      this.#launcher.button.onclick = () => (this.#isOpen ? this.close() : this.open());
      // The page sees only the host as the target, and would take typing for its shortcuts.
      for (const type of ["keydown", "keypress", "keyup"]) {
        this.#frame.addEventListener(type, (event) => event.stopPropagation());
      }
    }

    connectedCallback(): void {
      this.#chat?.setShown(this.#isOpen);
      if (this.#wasConnected) return;
      this.#wasConnected = true;
      this.#show("closed");
      // Later, so that a script which has just added the element can still set it up.
      queueMicrotask(() => {
        this.#emit("ready");
        if (this.#isInline()) void this.open();
      });
    }

    disconnectedCallback(): void {
      this.#chat?.setShown(false);
    }

    async open(): Promise<void> {
      if (!this.#isOpen) {
        this.#show("open");
        this.#emit("open");
      }
      try {
        (await this.#load()).setShown(this.#isOpen && this.isConnected);
      } catch (error) {
        console.error("Askshelf: the chat did not load.", error);
        this.#show("failed");
        this.#emit("error", { code: "network_error" });
      }
    }

    close(): void {
      if (!this.#isOpen || this.#isInline()) return;
      this.#show("closed");
      this.#chat?.setShown(false);
      this.#emit("close");
    }

    /** Opens the chat and asks. Resolves when the turn ends; the chat itself shows a failure. */
    async send(text: string): Promise<void> {
      await this.open();
      await this.#chat?.send(text);
    }

    /** Overrides the address, title or language sent with each message. */
    setPage(page?: Page | null): void {
      this.#page = page ?? {};
    }

    async reset(): Promise<void> {
      (await this.#load()).reset();
    }

    async identify(identity: string | null): Promise<void> {
      await (await this.#load()).identify(identity);
    }

    #load(): Promise<MountedChat> {
      this.#loading ??= this.#mount().catch((error) => {
        this.#loading = undefined;
        this.#failedLoads++;
        throw error;
      });
      return this.#loading;
    }

    async #mount(): Promise<MountedChat> {
      const address = this.getAttribute("server") ?? new URL(".", scriptUrl).href;
      const server = address.replace(/\/$/, "");
      const url = new URL(CHAT_CHUNK, scriptUrl ?? `${server}/`);
      // Browsers remember a failed import by its address.
      if (this.#failedLoads) url.search = `retry=${this.#failedLoads}`;
      const chunk: ChatChunk = await import(url.href);
      this.#chat = chunk.mount({
        server,
        shop: this.getAttribute("shop") ?? "",
        inline: this.#isInline(),
        shadow: this.#shadow,
        frame: this.#frame,
        language: () => this.#language(),
        page: () => this.#page,
        close: () => this.close(),
        emit: this.#emit,
      });
      return this.#chat;
    }

    #show(state: LauncherState): void {
      this.#isOpen = state === "open";
      this.#launcher.show(state, this.#language());
    }

    #isInline(): boolean {
      return this.getAttribute("mode") === "inline";
    }

    #language(): string {
      return this.closest("[lang]")?.getAttribute("lang") || navigator.language;
    }

    #emit: Host["emit"] = (name, detail) => {
      const init = { detail, bubbles: true, composed: true };
      this.dispatchEvent(new CustomEvent(`askshelf:${name}`, init));
    };
  }

  customElements.define("askshelf-chat", AskshelfChat);
}
