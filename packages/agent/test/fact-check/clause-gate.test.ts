import fc from "fast-check";
import { expect, test } from "vitest";
import { ClauseGate, checkText } from "../../src/fact-check/index.ts";
import { evidence } from "./shop.ts";

function stream(chunks: string[]) {
  const gate = new ClauseGate(evidence(["magnesium"]));
  const shown = chunks.map((chunk) => gate.push(chunk)).join("") + gate.end();
  return { shown, finding: gate.finding };
}

test("a harmless clause is shown at once, and a price when its sentence ends", () => {
  const gate = new ClauseGate(evidence(["magnesium"]));
  expect(gate.push("For sleep, it costs $18.")).toBe("For sleep, ");
  expect(gate.push("50, ")).toBe("");
  expect(gate.push("I see. Any")).toBe("it costs $18.50, I see. ");
  expect(gate.end()).toBe("Any");
});

test("nothing is shown from a false claim on, and the reason gives the real price", () => {
  const { shown, finding } = stream(["Hello. Well, it is $9", ".99, a bargain. ", "Bye."]);
  expect(shown).toBe("Hello. Well, ");
  expect(finding).toMatchObject({ kind: "price", clause: "Well, it is $9.99, a bargain." });
  expect(finding?.reason).toContain("18.50 USD");
});

test("with no evidence, no price passes", () => {
  const nothing = { products: [], focusIds: [], passages: [], shopperTexts: [] };
  expect(checkText("It costs $5.", nothing)?.kind).toBe("price");
  expect(checkText("Hello! How can I help?", nothing)).toBeUndefined();
});

test("a product that was read twice has its latest price", () => {
  const facts = evidence(["d3"]);
  const [, d3] = facts.products;
  const repriced = JSON.parse(JSON.stringify(d3).replace("12.49", "14.00"));
  const latest = { ...facts, products: [...facts.products, repriced] };
  expect(checkText("It is $14.", latest)).toBeUndefined();
  expect(checkText("It is $12.49.", latest)?.kind).toBe("price");
});

test.each(["a", "好", "so, ", "**", "[", "|", "no ", "1,"])(
  "endless %j is not buffered",
  (unit) => {
    const gate = new ClauseGate(evidence(["magnesium"]));
    const text = unit.repeat(5000);
    const shown = gate.push(text);
    expect(gate.finding !== undefined || text.length - shown.length <= 2001).toBe(true);
  },
);

test("the chunks change neither the verdict nor what is shown", () => {
  const parts = `It costs |$18.50|$18|.|. |, |\n|**|Calm Night|the D3| is |not |in stock|每次|两粒|。|，|133块8
    |https://shop.example/shipping|[a](|)|Rs. |1. |2 capsules| twice a day|😀|safe for kids|已转接`;
  const texts = fc.array(fc.constantFrom(...parts.split("|"), "|"), { maxLength: 20 });
  fc.assert(
    fc.property(texts, fc.array(fc.nat(120)), (pieces, places) => {
      const text = pieces.join("");
      const cuts = [0, ...places.toSorted((a, b) => a - b)];
      const whole = stream([text]);
      expect(stream(cuts.map((cut, place) => text.slice(cut, cuts[place + 1])))).toEqual(whole);
      expect(whole.finding ? text.slice(0, whole.shown.length) : text).toBe(whole.shown);
    }),
    { seed: 1, numRuns: 400 },
  );
});
