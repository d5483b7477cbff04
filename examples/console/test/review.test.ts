import { adviser, Shopper } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

const app = useConsole({ model: true });
const MARKUP = "<img src=x onerror=alert(1)> kayak";

async function ask(question, reply) {
  app.provider.play(adviser(reply));
  const shopper = await Shopper.arrive(app.server.url, "acme");
  const { message } = (await shopper.ask(question)).at(-1);
  const operator = await app.staff("operator");
  const path = `/conversations/${shopper.conversationId}/turns`;
  const turn = async () => (await operator.call(path)).turns[0];
  await expect
    .poll(async () => (await turn()).evaluation.status, { timeout: 20_000 })
    .toBe("checked");
  return { ...(await turn()), replyId: message.id };
}

test("an operator sets a phrase, finds its alert, dismisses it, and is one click from teaching", async () => {
  const page = await app.open("/acme/review", { as: "operator" });
  await page.getByText("Nothing to review").waitFor();
  await expectAccessible(page);

  await page.getByRole("navigation", { name: "Review" }).getByText("Settings").click();
  await page.getByRole("button", { name: "Add a phrase" }).click();
  await page.getByLabel("Phrase", { exact: true }).fill("miracle");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await expectAccessible(page);

  const { conversationId, replyId } = await ask("zinc", "It is a miracle.");
  await page.getByRole("link", { name: /^Alerts/ }).click();
  await page.getByText("The reply has a phrase that you forbid.").waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Dismiss", exact: true }).click();
  await page.getByText("Dismissed by operator").waitFor();
  await page.getByRole("button", { name: "Put back" }).click();
  await page.getByRole("link", { name: "Alerts · 1" }).waitFor();

  await page.locator(".review-item").getByRole("link", { name: "Teach" }).click();
  await page.waitForURL(`**/console/acme/conversations/${conversationId}?teach=${replyId}`);
  const alert = page.locator(".said-actions").getByText("Alert", { exact: true });
  await alert.waitFor();
  app.provider.play(adviser("It is zinc."));
  await page.getByLabel("What was wrong").fill("Promise nothing.");
  await page.getByRole("button", { name: "Get a better reply" }).click();
  await page.getByRole("button", { name: "Confirm as a sample" }).click();
  await alert.waitFor({ state: "detached" });
});

test("on a phone in Chinese, the queue filters, shows text as text, and recovers from a fault", async () => {
  await ask(MARKUP, "We do not sell those.");
  const refuse = (route) =>
    route.fulfill({ status: 400, json: { error: { code: "invalid_request", message: "No." } } });
  const page = await app.open("/acme/review/queue?reason=thumbs_down", {
    ...PHONE,
    locale: "zh-CN",
    as: "operator",
    prepare: (page) => page.route("**/reviews?view=*", refuse, { times: 1 }),
  });
  await page.getByRole("button", { name: "重试" }).click();
  await page.getByText("没有符合条件的回复").waitFor();
  await page.getByLabel("原因").selectOption("unanswered");
  await page.locator("dd").getByText(MARKUP).waitFor();
  await expectAccessible(page);

  await page.getByRole("button", { name: "全部忽略" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "全部忽略" }).click();
  await page.getByText("已忽略 1 条").waitFor();
});

test("the step log opens a tool's result and a call's whole input, and a flag keeps them", async () => {
  const { id } = await ask("chamomile", "Try this tea.");
  const page = await app.open(`/acme/turns/${id}`, { as: "operator" });
  await page.getByText("Result", { exact: true }).first().click();
  await page.getByText('"price": "6.25 USD"').waitFor();
  await page.getByText("Full input and output").last().click();
  await page.locator(".log-call summary").first().click();
  await page.locator("pre").getByText("Take every fact about a product").waitFor();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Flag" }).click();
  await page.getByLabel("Note").fill("Too curt");
  await page.getByRole("dialog").getByRole("button", { name: "Flag" }).click();
  await page.getByText("are kept, as the turn was flagged").waitFor();
  await page.locator(".reasons").getByText("Too curt").waitFor();

  await page.goto(`${app.server.url}/console/acme/turns/none`);
  await page.getByText("There is no such turn").waitFor();
});
