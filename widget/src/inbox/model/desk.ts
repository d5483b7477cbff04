import {
  type AskshelfError,
  type Colleague,
  createInbox,
  type Inbox,
  type InboxRow,
  type ShopRole,
  type StaffClient,
  type StaffProfile,
} from "@askshelf/sdk/staff";
import { signal } from "@preact/signals-core";
import type { App } from "./app.ts";
import type { Drafts } from "./drafts.ts";

export type DialogName = "settings" | "shortcuts" | "transfer" | "end" | "replies" | "products";

/** One user at work in one shop. */
export class Desk {
  readonly client: StaffClient;
  readonly inbox: Inbox;
  readonly drafts: Drafts;
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The code of the last action that failed in the open conversation. */
  readonly problem = signal<string | undefined>(undefined);
  /** Where there is no room beside the conversation. */
  readonly showsDetails = signal(false);
  readonly #stops: (() => void)[];

  constructor(
    readonly app: App,
    readonly profile: StaffProfile,
    readonly shop: ShopRole,
  ) {
    this.client = app.account.client;
    this.drafts = app.draftsOf(profile.user.id);
    this.inbox = createInbox(this.client, {
      shop: shop.id,
      outbox: this.drafts.outboxByShop.peek()[shop.id],
      onCall: (call) => this.#announce(call),
    });
    this.#stops = [
      app.router.place.subscribe(({ conversation }) => {
        this.inbox.open(conversation);
        this.dialog.value = undefined;
        this.problem.value = undefined;
        this.showsDetails.value = false;
      }),
      this.inbox.subscribe(({ outbox, calls }) => {
        this.drafts.keepOutbox(shop.id, outbox);
        app.alerts.showCount(calls.length);
      }),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.inbox.close();
    this.app.alerts.showCount(0);
  }

  open(conversation?: string): void {
    this.app.router.go({ shop: this.shop.id, conversation });
  }

  show(dialog?: DialogName): void {
    this.dialog.value = dialog;
  }

  /** Whoever holds it, unless that is this user. */
  colleagueOn({ assignee }: InboxRow): Colleague | undefined {
    return assignee && assignee.id !== this.profile.user.id ? assignee : undefined;
  }

  /** Shows a failure above the composer. Resolves with whether it worked. */
  async attempt(action: Promise<unknown>): Promise<boolean> {
    const place = this.app.router.place.peek();
    this.problem.value = undefined;
    try {
      await action;
      return true;
    } catch (error) {
      if (place === this.app.router.place.peek())
        this.problem.value = (error as AskshelfError).code;
      return false;
    }
  }

  async claim(takeOver = false): Promise<void> {
    if (await this.attempt(this.inbox.claim({ takeOver }))) this.app.focus(".composer textarea");
  }

  async signOut(): Promise<void> {
    this.close();
    this.drafts.clear();
    await this.app.account.identify(null).catch(console.warn);
  }

  #announce({ id, waitingSince }: InboxRow): void {
    const { alerts, preferences, strings } = this.app;
    const isInView = !document.hidden && document.hasFocus();
    if (isInView && this.inbox.getSnapshot().open?.id === id) return;
    const tag = `${id} ${waitingSince}`;
    if (!preferences.peek().muted) alerts.chimeOnce(tag);
    // It may show on a locked screen, so it holds nothing that the shopper wrote.
    const options = { body: this.shop.name, tag, silent: true };
    alerts.notify(strings.callTitle, options, () => this.open(id));
  }
}
