import type { Condition } from "@askshelf/sdk/staff";

type Sentences = Record<Condition["kind"], string>;

const ENGLISH: Sentences = {
  allergy: "I'm allergic to …",
  pregnancy: "I'm …",
  medicine: "I take …",
  condition: "I have …",
  diet: "I'm …",
  goal: "My goal is …",
  preference: "I prefer …",
  budget: "My budget is …",
  age: "I'm …",
};

const CHINESE: Sentences = {
  allergy: "我对…过敏",
  pregnancy: "我…了",
  medicine: "我在吃…",
  condition: "我有…",
  diet: "我是…",
  goal: "我想…",
  preference: "我喜欢…",
  budget: "我的预算是…",
  age: "我…",
};

/** What a test shopper says, so that a sample with this condition applies to them. */
export function selfDescription({ kind, subject }: Condition): string {
  const sentences = /\p{sc=Han}/u.test(subject) ? CHINESE : ENGLISH;
  return sentences[kind].replace("…", () => subject);
}
