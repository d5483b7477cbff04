import { describeBrowser, Shopper, STILL_WRITING } from "@askshelf/testkit";
import { expect, test } from "vitest";
import { expectAccessible, PHONE, useConsole } from "./harness.ts";

const NOTE = "Always mention that gift wrapping is available.";
const RULE = "For presents, mention gift wrapping.";

/** A model that mentions wrapping once anything has told it to. */
const obedient = ({ body }) => ({
  text: JSON.stringify(body.messages).includes("gift wrapping")
    ? "We offer gift wrapping."
    : "We have **tea**. <img src=x>",
});
const drafter = ({ body }) => ({
  text: body.messages[0].content.includes("the guide")
    ? JSON.stringify({ rules: [{ text: RULE, samples: [1] }] })
    : '{"facts": []}',
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

describeBrowser("teaching in the console", () => {
  const app = useConsole({ model: true, env: { ASKSHELF_CHAT_PRICES: "1,1,1" } });

  async function ask(text) {
    const shopper = await Shopper.arrive(app.server.url, "acme");
    const { message } = (await shopper.ask(text)).at(-1);
    return { shopper, message, input: JSON.stringify(app.provider.requests.at(-1)?.body) };
  }

  test("a lesson goes from a correction to the guide, leaves history alone, and rolls back", async () => {
    app.provider.play(obedient, drafter);
    const { shopper, message } = await ask("I'm Marguerite Okafor. Any present for a colleague?");
    const history = async () => (await shopper.request(shopper.path)).text();
    const before = await history();

    const path = `/acme/conversations/${shopper.conversationId}?teach=${message.id}`;
    const page = await app.open(path, { as: "operator" });
    await page.getByLabel("What was wrong").fill(NOTE);
    const said = page.locator(".said-by-assistant .said-text");
    expect(await said.innerText()).toBe("We have tea. <img src=x>");
    await press(page, "Get a better reply");
    expect(await page.getByLabel("Better reply").inputValue()).toBe("We offer gift wrapping.");
    expect(await page.getByLabel("The question").inputValue()).toBe("Any present for a colleague?");
    await page.getByLabel("Still not right").fill("Be brief.");
    await press(page, "Rewrite");
    await page.locator(".correction-note", { hasText: "Be brief." }).waitFor();
    expect(JSON.stringify(app.provider.requests.at(-1).body)).toContain("Be brief.");
    await expectAccessible(page);
    expect((await ask("Any present for a colleague?")).input).not.toContain("wrapping");

    await follow(page, "Teaching");
    await follow(page, "Resume");
    await press(page, "Confirm as a sample");
    await follow(page, "Put it in the guide");
    await press(page, "Make a draft");
    await page.getByText(RULE).waitFor();
    await page.getByRole("link", { name: "Any present for a colleague?" }).waitFor();
    app.provider.play(() => ({ text: [STILL_WRITING] }));
    await press(page, "Start the replay");
    await page.getByText("Running · 0 of 1 sample").waitFor();
    await press(page, "Stop");
    await page.getByText("Stopped · 0 of 1 sample").waitFor();
    app.provider.play(obedient, drafter);
    await press(page, "Replay again");
    await page.getByText("Finished · 1 of 1 sample · 440 tokens · cost 0.00044").waitFor();
    await page.getByRole("heading", { name: "Better" }).waitFor();
    await expectAccessible(page);
    expect((await ask("Hello")).input).not.toContain("wrapping");

    await press(page, "Publish");
    await page.getByRole("heading", { name: "Version 1" }).waitFor();
    expect((await ask("Hello")).input).toContain(RULE);
    expect(await history()).toBe(before);

    app.provider.play(() => ({ text: ["Let me think. That is a good question. ", STILL_WRITING] }));
    await follow(page, "Try it as a test shopper");
    await page.getByLabel("Your question").fill("Hello");
    await page.keyboard.press("Enter");
    await page.getByText("Let me think.").waitFor();
    await press(page, "Stop");
    await page.getByRole("button", { name: "Correct" }).waitFor();
    app.provider.play(obedient, drafter);

    await follow(page, "3. Guide");
    await press(page, "Make a draft");
    await press(page, "Remove this rule");
    await page.getByRole("button", { name: "Keep it" }).waitFor();
    await press(page, "Start the replay");
    await page.getByRole("heading", { name: "Broke" }).waitFor();
    await press(page, "Publish");
    await page.getByRole("dialog", { name: "The replay broke 1 sample" }).waitFor();
    await press(page, "Cancel");

    await follow(page, "Guide");
    await press(page, "Roll back to this");
    await press(page, "Roll back");
    await page.getByRole("heading", { name: "Published guide: version 2" }).waitFor();
    await expectAccessible(page);
    expect((await ask("Hello")).input).not.toContain("wrapping");
    expect(await history()).toBe(before);
  });

  test("offline on a phone, the operator writes the reply, loses nothing, and a shopper gets it", async () => {
    const owner = await app.staff();
    await owner.call("/shops/acme/channel", { channel: "offline" }, { method: "PUT" });
    const question = "What should I drink while reading?";
    const reply = "Our readers like the Chamomile Tea.";

    const page = await app.open("/acme/teaching", { as: "operator", ...PHONE });
    await page.getByLabel("Your question").fill(question);
    await press(page, "Send");
    await press(page, "Correct");
    await page.getByText("No model is connected").waitFor();
    await page.getByLabel("What was wrong").fill("Suggest the chamomile.");
    await press(page, "Next: write the reply");
    await press(page, "Confirm as a sample");
    await page.getByText("This is still the original reply").waitFor();

    await page.getByLabel("Better reply").fill(`${reply} It costs $1.`);
    await page.getByLabel("Add a product card").fill("chamomile");
    await press(page, "Add Chamomile Tea");
    await page.route("**/confirm", (route) => route.abort(), { times: 1 });
    await press(page, "Confirm as a sample");
    await page.getByText("The server could not be reached").waitFor();
    await page.reload();
    await press(page, "Confirm as a sample");
    await page.getByText("a price that the catalog does not give").waitFor();
    await expectAccessible(page);

    await follow(page, "Edit the sample");
    await page.getByLabel("Reply", { exact: true }).fill(reply);
    await press(page, "Add a condition");
    await page.getByLabel("What they said").fill("kiwi");
    await expectAccessible(page);
    await press(page, "Save");
    await follow(page, "Try it as a test shopper");
    await page.locator(".said-by-assistant").getByText(reply).waitFor();
    expect((await ask(question)).message.text).not.toContain(reply);
    const taught = await ask(`I'm allergic to kiwi. ${question}`);
    expect(taught.message).toMatchObject({ cards: [{ id: "tea" }] });
    expect(taught.message.text).toContain(reply);
    const { conversations } = await owner.call("/shops/acme/conversations?view=all&kind=test");
    expect(conversations.map(({ title }) => title)).toContain(question);

    await follow(page, "2. Samples");
    await page.getByRole("searchbox").fill("chamomile");
    await page.getByRole("link", { name: "Any present" }).waitFor({ state: "detached" });
    await expectAccessible(page);
    await follow(page, question);
    await press(page, "Retire");
    await page.getByText("This sample is retired").waitFor();
    expect((await ask(`I'm allergic to kiwi. ${question}`)).message.text).not.toContain(reply);
  });
});
