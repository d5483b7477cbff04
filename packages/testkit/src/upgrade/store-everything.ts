import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { startRetrieval } from "../fake-retrieval.ts";
import type { Installation } from "../installation.ts";
import { type RunningServer, startAskshelf } from "../running-server.ts";
import { Shopper } from "../shopper.ts";
import { addStaff, Staffer } from "../staff.ts";

/** What one build showed of its data, and the tokens to ask another build with. */
export interface Evidence {
  key: string;
  shopper: { token: string; path: string };
  /** By the path of a GET. */
  answers: Record<string, unknown>;
}

const CATALOG = `id,title,price,description,cautions
mag,Magnesium Glycinate,18.50,For sleep.,Ask a doctor if you have kidney disease.
tea,茉莉绿茶 Jasmine Tea,6.00,"A ""quoted"", 🍵 tea",
`;
// It has no time-out, so that its case stays as it is however old a sample grows.
const WORKFLOW = `name: refund
title: Refund
opens_when: The shopper asks for their money back.
initial: asked
review: review
states:
  asked: { label: Asked }
  review: { label: In review }
  paid: { label: Sent to the bank, final: true }
transitions:
  - { trigger: check, from: asked, to: review, by: [staff] }
  - { trigger: close, from: "*", to: paid, by: [staff] }
`;
const TOOL = {
  name: "order_status",
  title: { en: "Order status", zh: "订单状态" },
  description: "The shopper's orders.",
  changes: false,
  parameters: { type: "object", properties: { number: { type: "string" } } },
  response: { type: "object", properties: { status: { type: "string" } } },
};
const SHOP = "/shops/acme";
const LISTS = [
  "",
  "/catalog/versions",
  "/documents",
  "/synonyms",
  "/replies",
  "/samples",
  "/guide",
  "/retention",
  "/webhooks",
  "/identity-secrets",
  "/workflows",
  "/workflows/refund",
  "/cases",
  "/tools",
];

/** Stores a little of everything through the installation's commands and routes. */
export async function storeEverything(installation: Installation): Promise<Evidence> {
  const retrieval = await startRetrieval([/magnesium/i, /tea/i]);
  const env = {
    ASKSHELF_EMBED_URL: `${retrieval.url}/v1`,
    ASKSHELF_EMBED_MODEL: "invented",
    ASKSHELF_ALLOW_PRIVATE_ADDRESSES: "127.0.0.1",
  };
  await installation.addShop("acme", { csv: CATALOG, settings: { color: "#24503f" } });
  const server = await startAskshelf({ installation, env });
  try {
    return await storeThrough(server, retrieval.url);
  } finally {
    await server.stop();
    await retrieval.close();
  }
}

async function storeThrough(server: RunningServer, receiverUrl: string): Promise<Evidence> {
  const ann = new Staffer(server.url, await addStaff(server, "ann", "acme", "owner"));
  const post = (path: string, body = {}): Promise<Record<string, string>> => ann.call(path, body);
  const put = (path: string, body: object): Promise<unknown> =>
    ann.call(path, body, { method: "PUT" });

  await server.installation.importCsv("acme", CATALOG.replace("18.50", "17.00"));
  await put(`${SHOP}/synonyms`, { synonyms: [["magnesium", "镁"]] });
  await put(`${SHOP}/replies/${randomUUID()}`, { title: "Thanks", text: "Thank you! 谢谢！" });
  await ann.call(`${SHOP}/documents/delivery?title=Delivery`, undefined, {
    method: "PUT",
    headers: { "content-type": "text/plain" },
    body: "Delivery takes two days.",
  });

  const shopper = await Shopper.arrive(server.url, "acme");
  const act = async (route: string, body: object, method?: string): Promise<void> => {
    const response = await shopper.request(`${shopper.path}/${route}`, { body, method });
    if (!response.ok) throw new Error(await response.text());
  };
  for (const text of [
    "Do you have magnesium?",
    "I am allergic to soy.",
    "有绿茶吗？",
    "Any bicycles?",
  ]) {
    await shopper.ask(text);
  }
  const reply = (await shopper.conversation()).messages[1];
  await act(`messages/${reply?.id}/rating`, { rating: "down" }, "PUT");
  await act("clicks", { productId: reply?.cards[0]?.id });

  const correction = await post(`/messages/${reply?.id}/corrections`, { note: "Be brief." });
  await post(`/corrections/${correction.id}/confirm`, { text: "Yes, we have it." });
  await post(`/guides/${(await post(`${SHOP}/guide/drafts`)).id}/publish`);

  const chat = `/conversations/${shopper.conversationId}`;
  await act("handoff", {});
  await post(`${chat}/messages`, { id: randomUUID(), text: "Ann here." });
  await post(`${chat}/notes`, { id: randomUUID(), text: "A regular." });
  await post(`${chat}/release`);
  await act("service-rating", { score: 5, comment: "Quick." });
  await post(`${SHOP}/tools`, { ...TOOL, url: receiverUrl });
  await post(`${SHOP}/workflows`, { yaml: WORKFLOW });
  const cases: string[] = [];
  for (const [workflow, trigger] of [
    ["complaint", "close"],
    ["refund", "check"],
  ]) {
    const { id } = await post(`${chat}/cases`, { id: randomUUID(), workflow, reference: "A-1001" });
    await post(`/cases/${id}/triggers`, { id: randomUUID(), trigger, note: "Seen to." });
    cases.push(`/cases/${id}`);
  }
  await post(`${SHOP}/identity-secrets`);
  const { token: key = "" } = await post(`${SHOP}/keys`, { name: "Back office", role: "owner" });

  // Vectors, the profile and evaluations are made in the background.
  await sleep(6000);
  await post(`${SHOP}/webhooks`, { url: receiverUrl });
  const { shoppers } = await ann.call<{ shoppers: { id: string }[] }>(`${SHOP}/shoppers`);
  const staffPaths = [
    ...LISTS.map((list) => SHOP + list),
    `${SHOP}/shoppers/${shoppers[0]?.id}/export`,
    `${chat}/turns`,
    `${chat}/corrections`,
    ...cases,
  ];
  const tokens = { key, shopper: { token: shopper.token, path: shopper.path } };
  const paths = [shopper.path, "/v1/cases", ...staffPaths.map((path) => `/v1/staff${path}`)];
  return { ...tokens, answers: await readAnswers(server, tokens, paths) };
}

export async function readAnswers(
  server: RunningServer,
  { key, shopper }: Omit<Evidence, "answers">,
  paths: string[],
): Promise<Evidence["answers"]> {
  const answers: Evidence["answers"] = {};
  for (const path of paths) {
    const authorization = `Bearer ${path.startsWith("/v1/staff/") ? key : shopper.token}`;
    const response = await fetch(server.url + path, { headers: { authorization } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    // Links hold the server's port, which is new with each start.
    answers[path] = JSON.parse((await response.text()).replaceAll(server.url, ""));
  }
  return answers;
}
