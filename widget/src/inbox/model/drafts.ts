import type { Outgoing, Product } from "@askshelf/sdk/staff";
import type { Signal } from "@preact/signals-core";
import { remembered } from "./remembered.ts";

/** A reply and a note are kept apart, so that switching can never send a note to the shopper. */
export interface Draft {
  kind: Outgoing["kind"];
  reply: string;
  note: string;
  products: Pick<Product, "id" | "title">[];
  /** The AI wrote some of the reply. */
  suggested: boolean;
}

export const MOST_CARDS = 6;

const BLANK: Draft = { kind: "reply", reply: "", note: "", products: [], suggested: false };

/** What one user has written in this tab and the server does not have yet. */
export class Drafts {
  readonly byConversation: Signal<Record<string, Draft>>;
  readonly outboxByShop: Signal<Record<string, Outgoing[] | undefined>>;
  /** Of the products added on this page, since the outbox holds only their ids. */
  readonly titles = new Map<string, string>();

  constructor(key: string) {
    this.byConversation = remembered("sessionStorage", `${key}:drafts`, {});
    this.outboxByShop = remembered("sessionStorage", `${key}:outbox`, {});
  }

  of(conversationId: string): Draft {
    return this.byConversation.peek()[conversationId] ?? BLANK;
  }

  change(conversationId: string, change: Partial<Draft>): void {
    const { [conversationId]: before = BLANK, ...others } = this.byConversation.peek();
    const draft = { ...before, ...change };
    const isBlank = draft.kind === "reply" && !draft.reply && !draft.note && !draft.products[0];
    this.byConversation.value = isBlank ? others : { ...others, [conversationId]: draft };
  }

  /** Goes after what is there: nothing typed is ever replaced. */
  add(id: string, kind: Draft["kind"], text: string, more: Draft["products"] = []): void {
    const draft = this.of(id);
    for (const product of more) this.titles.set(product.id, product.title);
    const products = new Map([...draft.products, ...more].map(({ id, title }) => [id, title]));
    this.change(id, {
      kind,
      [kind]: [draft[kind].trimEnd(), text].filter(Boolean).join("\n"),
      products: [...products].slice(0, MOST_CARDS).map(([id, title]) => ({ id, title })),
    });
  }

  keepOutbox(shop: string, outbox: Outgoing[]): void {
    const { [shop]: before = [], ...others } = this.outboxByShop.peek();
    if (before === outbox || before.length + outbox.length === 0) return;
    this.outboxByShop.value = outbox.length > 0 ? { ...others, [shop]: outbox } : others;
  }

  clear(): void {
    this.byConversation.value = {};
    this.outboxByShop.value = {};
  }
}
