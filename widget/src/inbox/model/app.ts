import type { Locale } from "@askshelf/sdk";
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals-core";
import type { Host } from "../../contract.ts";
import { localeOf } from "../../text/locale.ts";
import { en, type Strings } from "../text/en.ts";
import { zh } from "../text/zh.ts";
import { Account } from "./account.ts";
import { Alerts } from "./alerts.ts";
import { Drafts } from "./drafts.ts";
import { createRouter, type Router } from "./place.ts";
import { remembered } from "./remembered.ts";

export interface Preferences {
  muted: boolean;
  locale?: Locale;
  theme?: keyof Strings["themes"];
  /** The one last chosen. */
  shop?: string;
}

/** What lasts as long as the element, through signing out and in. */
export class App {
  readonly account: Account;
  readonly alerts = new Alerts();
  readonly router: Router;
  readonly preferences: Signal<Preferences>;
  readonly pageLanguage: Signal<string>;
  readonly locale: ReadonlySignal<Locale>;
  readonly #drafts = new Map<string, Drafts>();

  constructor(readonly host: Host) {
    this.account = new Account(host.server);
    this.router = createRouter(host.shadow.host);
    this.preferences = remembered<Preferences>("localStorage", "askshelf-inbox", { muted: false });
    this.pageLanguage = signal(host.language());
    this.locale = computed(
      () => this.preferences.value.locale ?? localeOf(this.pageLanguage.value),
    );
  }

  get strings(): Strings {
    return this.locale.value === "zh" ? zh : en;
  }

  prefer(change: Partial<Preferences>): void {
    this.preferences.value = { ...this.preferences.peek(), ...change };
  }

  draftsOf(userId: string): Drafts {
    const drafts = this.#drafts.get(userId) ?? new Drafts(`askshelf-inbox:${userId}`);
    this.#drafts.set(userId, drafts);
    return drafts;
  }

  focus(selector: string): void {
    this.host.shadow.querySelector<HTMLElement>(selector)?.focus();
  }
}
