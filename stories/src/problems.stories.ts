import type { Strings } from "../../widget/src/text/en.ts";
import { refusal } from "./fake-server.ts";
import { scene } from "./scene.tsx";

export default { title: "Problems" };

/** A message that the server does not take. */
const refused = (shown: keyof Strings, fault: () => Promise<Response>) =>
  scene(async ({ chat, shopper, server, shop, question, strings }) => {
    await chat.open();
    await shopper.sees(shop.name);
    server.fault = fault;
    await chat.send(question);
    await shopper.sees(strings[shown]);
  });

export const NoConnection = refused("unreachable", () => Promise.reject(new TypeError()));

export const TooLong = refused("tooLong", async () => refusal(400, "message_too_long"));

export const RateLimited = refused("rateLimited", async () =>
  refusal(429, "rate_limited", { "retry-after": "42" }),
);

export const StillAnswering = refused("busy", async () => refusal(409, "turn_in_progress"));

export const ServerFault = refused("unexpected", async () => refusal(500, "internal_error"));

export const TurnFailed = scene(async ({ ask, shopper, say }) => {
  const message = say("I ran out of time before I could answer.", "抱歉，回答超时了，请重试。");
  await ask({ error: { code: "turn_timeout", message } });
  await shopper.sees(message);
});

export const CutOff = scene(async ({ ask, shopper, strings }) => {
  await ask({ error: { code: "turn_interrupted", message: "" } });
  await shopper.sees(strings.cutOff);
});

export const ShopUnavailable = scene(async ({ chat, shopper, server, strings }) => {
  server.fault = async () => refusal(404, "not_found");
  await chat.open();
  await shopper.sees(strings.unavailable);
});

export const CodeDidNotLoad = {
  ...scene(
    async ({ chat, shopper, say }) => {
      await chat.open();
      await shopper.sees(say("could not load", "加载失败"));
    },
    { server: new URL("nowhere", location.href).href },
  ),
  tags: ["logs-errors"],
};
