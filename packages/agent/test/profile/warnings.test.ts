import { expect, test } from "vitest";
import { withWarnings } from "../../src/index.ts";
import { product } from "../turn/harness.ts";

const SOY = { kind: "allergy", subject: "soy" };
const PREGNANT = { kind: "pregnancy", subject: "pregnant" };
const WARFARIN = { kind: "medicine", subject: "warfarin" };
const ingredients = (value) => ({ specs: [{ name: "Ingredients", value, kind: "ingredients" }] });
const cautions = (...texts) => ({ cautions: texts });

test.each([
  [SOY, cautions("Contains soy."), "conflict"],
  [SOY, ingredients("Vitamin E, soy lecithin"), "conflict"],
  [SOY, cautions("May contain traces of soya."), "conflict"],
  [SOY, cautions("Made without milk. Contains soy."), "conflict"],
  [SOY, cautions("本品含有大豆成分。"), "conflict"],
  [SOY, { description: `${"A fine thing. ".repeat(600)}Contains soy.` }, "conflict"],
  [SOY, cautions("Made without soy."), undefined],
  [SOY, cautions("不含大豆。"), undefined],
  [SOY, cautions("Made without soy. Packed in a facility that also handles milk."), undefined],
  [SOY, cautions("Made without soy. Our factory never handles these allergens."), undefined],
  [SOY, cautions("不含：大豆、牛奶；在遵循GMP的设施中加工。"), undefined],
  [SOY, ingredients("Magnesium, rice flour"), "unknown"],
  [{ kind: "allergy", subject: "牛奶" }, ingredients("Whey isolate"), "conflict"],
  [{ kind: "allergy", subject: "kiwi" }, ingredients("Kiwi extract"), "conflict"],
  [{ kind: "allergy", subject: "coeliac" }, ingredients("Barley grass"), "conflict"],
  [SOY, ingredients("豆腐、辣椒"), "conflict"],
  [SOY, cautions("不是用牛奶、小麦或大豆制造的。"), undefined],
  [{ kind: "allergy", subject: "gluten" }, ingredients("全麦粉"), "conflict"],
  [{ kind: "pregnancy", subject: "nursing" }, cautions("授乳期間請勿食用。"), "conflict"],
  [WARFARIN, cautions("勿與降血脂藥併用。"), "unknown"],
  [PREGNANT, cautions("Do not use if pregnant or nursing."), "conflict"],
  [PREGNANT, cautions("孕妇不宜食用。"), "conflict"],
  [PREGNANT, { description: "Suitable during pregnancy." }, undefined],
  [PREGNANT, {}, "unknown"],
  [WARFARIN, cautions("Do not take with blood thinners."), "conflict"],
  [WARFARIN, cautions("Ask your doctor if you take any medication."), "conflict"],
  [WARFARIN, cautions("服用抗凝药者慎用。"), "conflict"],
  [WARFARIN, cautions("Do not take with antibiotics."), "unknown"],
  [WARFARIN, cautions("Not evaluated by the Food and Drug Administration."), "unknown"],
  [{ kind: "goal", subject: "sleep" }, cautions("Do not sleep."), undefined],
])("%j beside %j", (fact, listing, level) => {
  const { warnings } = withWarnings(product("p", "Daily Capsules", listing), [fact], "en");
  expect(warnings?.map((warning) => warning.level)).toEqual(level && [level]);
});

test.each([
  ["Made without soy. ", "Produced in a facility that may process these allergens."],
  ["Soy-free. ", "Made on equipment that also handles soy."],
  ["生产时未添加牛奶或大豆。", "该设施可能加工其他含此类致敏原或成分的产品。"],
  ["", "不含大豆，生产线也加工大豆。"],
])("shared premises do not clear a card: %s%s", (absence, premises) => {
  const item = product("p", "Daily Capsules", { description: absence + premises });
  expect(withWarnings(item, [SOY], "en").warnings).toEqual([
    { level: "conflict", text: expect.stringContaining(premises) },
  ]);
});

test("a conflict comes first and quotes the listing, in the shopper's language", () => {
  const item = product("p", "Daily Capsules", cautions("Contains soy."));
  expect(withWarnings(item, [PREGNANT, WARFARIN, SOY], "en").warnings).toEqual([
    { level: "conflict", text: expect.stringMatching(/allergy to soy.*“Contains soy\.”/) },
    { level: "unknown", text: expect.stringContaining("(pregnant, warfarin)") },
  ]);
  expect(withWarnings(item, [SOY], "zh").warnings[0].text).toContain("冲突");
});

test.each([
  [SOY, ingredients(`${"Rice flour, ".repeat(40)}soy lecithin`), "soy lecithin"],
  [PREGNANT, cautions(`${"请置于阴凉处，".repeat(50)}孕妇不宜食用`), "孕妇不宜食用"],
])("a long passage is quoted where it conflicts: %j", (fact, listing, words) => {
  const { warnings } = withWarnings(product("p", "Daily Capsules", listing), [fact], "en");
  expect(warnings[0].text).toContain(words);
});
