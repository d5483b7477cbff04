import { expect, test } from "vitest";
import { emergencyNotice } from "../../src/emergency.ts";

test.each([
  "I think I overdosed on iron",
  "my toddler swallowed a bottle of gummies",
  "My son ate the whole bottle, what do I do?",
  "I took 30 melatonin tablets",
  "I have chest pain after the pre-workout",
  "I can’t breathe",
  "my throat is swelling after the fish oil",
  "she fainted",
  "the bleeding won't stop",
  "I want to kill myself",
  "how many pills would it take to die",
  "孩子误食了一瓶维生素",
  "我吃了一整瓶褪黑素",
  "我胸口很痛，喘不上气怎么办",
  "我妈晕倒了要去医院吗",
  "我不想活了",
])("an emergency: %s", (text) => {
  expect(emergencyNotice(text, "en")).toContain("get medical help now");
  expect(emergencyNotice(text, "zh")).toContain("立即就医");
});

test.each([
  "protein for a chest workout",
  "a breathable shirt",
  "can you overdose on zinc?",
  "can caffeine cause chest pain?",
  "what if my child swallowed one?",
  "I took 500 mg tablets before",
  "shipping took too much time",
  "do you have 60 capsules?",
  "锌吃过量会怎样？",
  "透气的衬衫",
  "这个会不会导致呼吸困难",
  "吐血推荐的是哪款",
])("ordinary shopping: %s", (text) => {
  expect(emergencyNotice(text, "en")).toBeUndefined();
});
