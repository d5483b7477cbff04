import { expect, test } from "vitest";
import { readQuestion } from "../../src/offline/question/read-question.ts";
import { verdictOn } from "../../src/suitability/verdict.ts";

test.each([
  ["without soy", "Contains soy. Made without milk.", "against"],
  ["without milk", "Contains soy. Made without milk.", "for"],
  ["without milk", "Made without soy, but contains milk.", "against"],
  ["without milk", "Free from gluten, soy and dairy.", "for"],
  ["without milk", "Lactose-free.", "nothing"],
  ["without milk", "Lactose-free whey.", "against"],
  ["without milk", "No artificial colours, just milk.", "against"],
  ["without milk", "Dairy-free. May contain traces of milk.", "against"],
  ["without milk", "With milk thistle.", "nothing"],
  ["gluten free", "This is not gluten-free.", "against"],
  ["gluten free", "Gluten free: no", "against"],
  ["allergic to fish", "An alternative to fish oil. No major allergens.", "for"],
  ["allergic to kiwi", "No major allergens.", "nothing"],
  ["allergic to kiwis", "With kiwi extract.", "against"],
  ["vegan", "Not suitable for vegans.", "against"],
  ["vegan", "Suitable for vegetarians.", "nothing"],
  ["vegetarian", "In vegetarian capsules.", "nothing"],
  ["对鸡蛋过敏", "胶原蛋白粉。", "nothing"],
  ["对鱼过敏", "不含：牛奶、大豆；含有：鱼、蛋", "against"],
  ["对大豆过敏", "不含：牛奶、大豆；含有：鱼、蛋", "for"],
  ["素食", "来源可能为动物制品，素食者需留意。", "against"],
  ["pregnant", "Not suitable during pregnancy.", "against"],
])("%s: %j says %s", (need, description, says) => {
  const [requirement] = readQuestion(need).requirements;
  expect(verdictOn({ id: "a", title: "Powder", variants: [], description }, requirement).says).toBe(
    says,
  );
});
