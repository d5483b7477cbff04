import askshelf, { defineAction, defineCondition, defineTool, ToolRefusal } from "askshelf";
import Fastify from "fastify";
import { z } from "zod";

// Your own data.
const freeSlots = new Map([
  ["Berlin", 4],
  ["Lyon", 0],
]);
const pickups: { customer: string; city: string }[] = [];
const vouchers = new Map<string, number>();

const City = z.string().meta({ label: { en: "Store", zh: "门店" } });

const pickupSlots = defineTool({
  name: "pickup_slots",
  title: { en: "Checking the store", zh: "正在查询门店" },
  description: "How many pickup slots the store in a city has left today.",
  changes: false,
  needsSignIn: false,
  input: z.object({ city: City }),
  output: z.object({ slots: z.number() }),
  run: ({ city }) => ({ slots: freeSlots.get(city) ?? 0 }),
});

const bookPickup = defineTool({
  name: "book_pickup",
  title: { en: "Book a pickup", zh: "预约自提" },
  description: "Books a pickup slot for today.",
  changes: true,
  input: z.object({ city: City }),
  output: z.object({ booked: z.boolean() }),
  run({ city }, { identity }) {
    const slots = freeSlots.get(city);
    if (!slots) throw new ToolRefusal("That store has no slot left today.");
    freeSlots.set(city, slots - 1);
    pickups.push({ customer: identity.subject, city });
    return { booked: true };
  },
});

const hasPickup = defineCondition({
  name: "has_pickup",
  title: { en: "The shopper has booked a pickup", zh: "顾客已预约自提" },
  parameters: z.strictObject({}),
  holds: (_, { identity }) => pickups.some(({ customer }) => customer === identity?.subject),
});

const giveVoucher = defineAction({
  name: "give_voucher",
  title: { en: "Give a voucher", zh: "发放代金券" },
  parameters: z.strictObject({ amount: z.int().meta({ label: { en: "Amount", zh: "金额" } }) }),
  retries: 2,
  async run({ amount }, { idempotencyKey }) {
    vouchers.set(idempotencyKey, amount);
    return { amount };
  },
});

// Making or migrating the database can take longer than Fastify's 10 seconds.
const app = Fastify({ pluginTimeout: 120_000 });
app.get("/", async () => ({ pickups: pickups.length, vouchers: vouchers.size }));
await app.register(askshelf, {
  prefix: "/adviser",
  tools: [pickupSlots, bookPickup],
  conditions: [hasPickup],
  actions: [giveVoucher],
});

const url = await app.listen({ host: "127.0.0.1", port: Number(process.env.PORT ?? 3000) });
console.log(`The console is at ${url}/adviser/console`);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => app.close());
