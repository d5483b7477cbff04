import { createChat, createClient } from "../../../sdk/src/index.ts";
import { chanceFor } from "./chance.ts";
import { inLetters } from "./model.ts";
import { insist, until } from "./patience.ts";

/** One shopper's conversation through the SDK, with a record of all that they were shown. */
export class Visit {
  /** Messages shown as stored, by id. */
  seen = new Map();
  /** The texts shown while a reply was being written, by the question's id. */
  previews = new Map();
  /** What a second screen, which only follows, was sent. */
  followed = [];
  /** The texts that the SDK reported as taken. */
  sent = [];
  leaving = new AbortController();

  constructor({ network }, shop, number) {
    Object.assign(this, { shop, number, chance: chanceFor(`visit ${number}`) });
    this.client = createClient({ shop, ...network.transport(shop, `visit ${number}`) });
    this.openPage();
  }

  get id() {
    return this.client.session.read().conversationId;
  }

  get now() {
    return this.chat.getSnapshot();
  }

  openPage() {
    this.chat?.disconnect();
    this.chat = createChat(this.client);
    this.chat.subscribe(({ messages, reply }) => {
      for (const message of messages) this.seen.set(message.id, message);
      if (!reply?.text) return;
      const texts = this.previews.get(reply.replyTo) ?? new Set();
      this.previews.set(reply.replyTo, texts.add(reply.text));
    });
  }

  /** The SDK reconnects by itself, so a failure here is final, and shows as falling behind. */
  async follow() {
    const { signal } = this.leaving;
    try {
      for await (const event of this.client.follow(this.id, { signal })) this.followed.push(event);
    } catch (error) {
      this.followingFailure = error;
    }
  }

  async act() {
    const { chance } = this;
    const kind = this.sent.length === 0 ? "ask" : chance.below(10);
    const retries = chance.happens(0.7);
    if (kind === 0) return this.talkToStaff();
    const question = await this.ask({ reloads: kind === 1 });
    if (question.status === "failed" && retries) await this.retry(question);
  }

  /** Resolves with the question, once its turn has ended. */
  async ask({ reloads = false } = {}) {
    const tag = `note${inLetters(this.number * 100 + this.sent.length)}`;
    const text = `Which tea suits a ${this.shop}? ${tag}`;
    const question = () => this.now.messages.find((message) => message.text === text);
    const sending = insist(`${tag} is taken`, () => this.chat.send(text));
    if (reloads) {
      await Promise.race([sending, until(`${tag} is shown`, question)]);
      this.openPage();
      await insist(`the page of ${tag} loads`, () => this.chat.load());
    }
    await sending;
    if (this.sent.push(text) === 1) void this.follow();
    await until(`the turn of ${tag} ends`, () => !this.now.reply);
    return question() ?? { text };
  }

  async retry({ id, text }) {
    await insist(`"${text}" is taken again`, () => this.chat.retry(id));
    await until(`the retry of "${text}" ends`, () => !this.now.reply);
    return this.now.messages.find((message) => message.id === id);
  }

  async talkToStaff() {
    await insist(`${this.id} is handed over`, () => this.chat.requestPerson());
    await this.chance.pause(500);
    await this.ask();
    await until(`${this.id} is back with the AI`, () => this.now.state === "ai" && !this.now.reply);
  }

  leave() {
    this.leaving.abort();
    this.chat.disconnect();
  }
}
