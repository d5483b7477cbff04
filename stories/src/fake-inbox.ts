import type { CaseDetails, ConversationDetails, InboxEvent, Message } from "@askshelf/sdk/staff";
import type { Content } from "./content.ts";
import { openStream } from "./fake-conversation.ts";
import { refusal } from "./fake-server.ts";

export const USER = { id: "a1b2", name: "Mei" };
export const COLLEAGUE = { id: "c3d4", name: "Tom" };

export const secondsAgo = (seconds: number): string =>
  new Date(Date.now() - seconds * 1000).toISOString();

/** The staff routes that the inbox reads, with one conversation, behind `fetch`. */
export class FakeInbox {
  readonly details: ConversationDetails;
  readonly messages: Message[] = [];
  case?: CaseDetails;
  isEmpty = false;
  /** Requests whose path matches it fail as if the line were down. */
  broken?: RegExp;

  constructor(private readonly content: Content) {
    const { say, question, answer, magnesium } = content;
    const quote = say("I am allergic to fish.", "我对鱼过敏。");
    const warning = say("The listing does not name its allergens.", "商品资料未列出过敏原。");
    const id = "5eed0000-0000-4000-8000-000000000001";
    const said = { conversationId: id, messageId: "0", saidAt: secondsAgo(90) };
    this.add({ role: "shopper", text: `${quote} ${question}` });
    this.add({
      text: answer,
      cards: [{ ...magnesium, warnings: [{ level: "unknown", text: warning }] }],
    });
    this.details = {
      id,
      kind: "real",
      shopperId: id,
      handedOff: true,
      thumbsDown: false,
      state: "waiting",
      locale: say("en", "zh") as "en" | "zh",
      shopperName: null,
      title: question,
      last: { role: "shopper", text: question },
      updatedAt: secondsAgo(40),
      waitingSince: secondsAgo(40),
      waitingUntil: secondsAgo(-140),
      missed: false,
      emergency: false,
      assignee: null,
      unread: 1,
      contact: null,
      identity: null,
      brief: { wants: [question], health: [], open: [] },
      facts: [{ id: "1", kind: "allergy", subject: say("fish", "鱼"), quote, ...said }],
      page: { url: magnesium.url ?? "", title: magnesium.title },
      notes: [],
      rating: null,
    };
  }

  add(fields: Partial<Message>): void {
    const position = this.messages.length;
    const blank = { text: "", cards: [], sources: [], createdAt: secondsAgo(90 - position) };
    this.messages.push({ id: `${position}`, position, role: "assistant", ...blank, ...fields });
  }

  async answer(path: string, { signal }: RequestInit): Promise<Response> {
    if (this.broken?.test(path)) throw new TypeError("Failed to fetch");
    const { say, shop, magnesium } = this.content;
    const [route = "", query] = path.split("?");
    const name = route.split("/").at(-1) ?? "";
    if (name === "events") return this.follow(Boolean(query), signal);
    if (name === "messages") return refusal(400, "invalid_request");
    if (name === "triggers") return refusal(409, "conflict");
    if (name === this.case?.id) return Response.json(this.case);
    const open = Number(Boolean(this.case));
    const member = { skills: ["support"], available: true, maxCases: 20, openCases: open };
    const text = say("Could you give me your order number?", "请提供一下订单号。");
    const answers: Record<string, object> = {
      me: {
        user: { id: USER.id, username: "mei", displayName: USER.name },
        shops: [{ id: "shop", name: shop.name, role: "support" }],
      },
      conversations: { conversations: this.isEmpty ? [] : [this.details], next: null },
      cases: {
        cases: this.case ? [this.case] : [],
        next: null,
        counts: {
          open,
          mine: open,
          unassigned: 0,
          review: Number(Boolean(this.case?.needsReview)),
        },
      },
      team: { members: [USER, COLLEAGUE].map((user) => ({ ...user, ...member })) },
      workflows: {
        workflows: [{ name: "complaint", title: say("Complaint", "投诉"), enabled: true }],
      },
      colleagues: { colleagues: [USER, COLLEAGUE] },
      replies: { replies: [{ id: "1", title: say("Order number", "订单号"), text }] },
      search: { products: [magnesium] },
      suggestion: { text: this.content.answer, cards: [magnesium] },
      read: {},
      typing: {},
      logout: {},
    };
    return answers[name] ? Response.json(answers[name]) : refusal(403, "forbidden");
  }

  private follow(isOpen: boolean, signal?: AbortSignal | null): Response {
    const [response, send] = openStream<InboxEvent>(signal);
    const { details, messages, isEmpty } = this;
    const counts = {
      waiting: Number(!isEmpty && details.state === "waiting"),
      mine: Number(details.assignee === USER),
      missed: Number(details.missed),
    };
    send({ type: "status", counts, calls: [] });
    if (!isOpen) return response;
    for (const message of messages) send({ type: "message", message });
    send({ type: "details", details });
    return response;
  }
}
