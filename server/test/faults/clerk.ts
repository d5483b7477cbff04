import { setTimeout as sleep } from "node:timers/promises";
import { createInbox, createStaffClient } from "../../../sdk/src/staff/index.ts";
import { chanceFor } from "./chance.ts";
import { insist, until } from "./patience.ts";

/** A member of staff, who learns of requests only from the SDK's inbox. */
export class Clerk {
  /** The replies that the SDK reported as stored. */
  sent = [];
  isBusy = false;
  isLeaving = false;

  constructor({ network, keys }, shop) {
    const client = createStaffClient({ token: keys[shop], ...network.transport(shop, shop) });
    Object.assign(this, { shop, chance: chanceFor(shop), inbox: createInbox(client, { shop }) });
  }

  get now() {
    return this.inbox.getSnapshot();
  }

  async work() {
    while (!this.isLeaving) {
      const [call] = this.now.calls;
      this.isBusy = Boolean(call);
      if (call) await this.serve(call.id);
      await sleep(50);
    }
  }

  async serve(id) {
    const { inbox, chance } = this;
    inbox.open(id);
    const { state } = await until(`staff see ${id}`, () => this.now.open.details);
    // The list of calls may be a moment behind.
    if (state === "ai") return;
    for (let left = 1 + chance.below(3); left > 0; left--) {
      await this.reply(id, `This is the ${this.shop} desk, line ${this.sent.length}.`);
      await chance.pause(150);
    }
    await insist(`${id} is released`, () => inbox.release());
  }

  async reply(conversationId, text) {
    if (!(await this.inbox.reply(text, ["mug"]))) {
      // A message leaves the outbox when the stream shows that it was stored after all.
      const unsent = () => this.now.outbox.find((item) => item.text === text);
      await until(`"${text}" is taken`, () => !unsent() || this.inbox.resend(unsent().id), 300);
    }
    this.sent.push({ conversationId, text });
  }

  leave() {
    this.isLeaving = true;
    this.inbox.close();
  }
}
