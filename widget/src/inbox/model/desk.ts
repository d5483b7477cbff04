import {
  type AskshelfError,
  type CaseRow,
  type Cases,
  type CaseView,
  type Colleague,
  createCases,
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

export type DialogName =
  "settings" | "shortcuts" | "transfer" | "end" | "replies" | "products" | "giveCase" | "newCase";

/** One user at work in one shop. */
export class Desk {
  readonly client: StaffClient;
  readonly inbox: Inbox;
  readonly cases: Cases;
  /** Cases that have come to this user, who has not opened them since. */
  readonly newCases = signal<string[]>([]);
  readonly drafts: Drafts;
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The code of the last action that failed in the open conversation. */
  readonly problem = signal<string | undefined>(undefined);
  /** Where there is no room beside the conversation. */
  readonly showsDetails = signal(false);
  readonly #stops: (() => void)[];
  #caseView: CaseView = "mine";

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
      onCall: ({ id, waitingSince }) =>
        this.#announce(app.strings.callTitle, `${id} ${waitingSince}`, id),
    });
    this.cases = createCases(this.client, this.inbox, {
      shop: shop.id,
      onAssigned: (row) => this.#announceCase(row),
    });
    if (app.router.place.peek().case) this.showCases();
    this.#stops = [
      app.router.place.subscribe(({ conversation, case: caseId }) => {
        this.cases.select(caseId);
        this.inbox.open(conversation);
        this.dialog.value = undefined;
        this.problem.value = undefined;
        this.showsDetails.value = Boolean(caseId);
      }),
      this.inbox.subscribe(({ outbox }) => {
        this.drafts.keepOutbox(shop.id, outbox);
        this.#showCount();
      }),
      this.cases.subscribe(({ mine, shopper }) => {
        const isStillNew = (id: string): boolean =>
          mine.some((row) => row.id === id) && (document.hidden || id !== shopper?.selected?.id);
        const ids = this.newCases.peek();
        if (!ids.every(isStillNew)) this.newCases.value = ids.filter(isStillNew);
      }),
      this.newCases.subscribe(() => this.#showCount()),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
    this.inbox.close();
    this.app.alerts.showCount(0);
  }

  open(conversation?: string, caseId?: string): void {
    this.app.router.go({ shop: this.shop.id, conversation, case: caseId });
  }

  /** Puts the cases in the conversations' place. Default: the view last shown. */
  showCases(view = this.#caseView): void {
    this.#caseView = view;
    void this.cases.show({ view });
  }

  showConversations(): void {
    void this.cases.show({ view: undefined });
  }

  showDetails(): void {
    this.showsDetails.value = true;
    requestAnimationFrame(() => this.app.focus(".details"));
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
      if (place === this.app.router.place.peek()) {
        this.problem.value = (error as AskshelfError).code;
      }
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

  #showCount(): void {
    this.app.alerts.showCount(this.inbox.getSnapshot().calls.length + this.newCases.peek().length);
  }

  #announceCase({ id, conversationId, state }: CaseRow): void {
    if (this.#announce(this.app.strings.caseCallTitle, `${id} ${state}`, conversationId, id)) {
      this.newCases.value = [...this.newCases.peek(), id];
    }
  }

  /** Returns false, and stays silent, if the user is looking at that conversation. */
  #announce(title: string, tag: string, conversation: string, caseId?: string): boolean {
    const { alerts, preferences } = this.app;
    const isInView = !document.hidden && document.hasFocus();
    if (isInView && this.inbox.getSnapshot().open?.id === conversation) return false;
    if (!preferences.peek().muted) alerts.chimeOnce(tag);
    // It may show on a locked screen, so it holds nothing that the shopper wrote.
    const options = { body: this.shop.name, tag, silent: true };
    alerts.notify(title, options, () => this.open(conversation, caseId));
    return true;
  }
}
