import { describe, expect, test } from "vitest";
import { checkText } from "../../src/fact-check/index.ts";
import { evidence, replies } from "./shop.ts";

// Neither the way a name is set off nor the talk around a statement changes its verdict.

const ENGLISH = {
  products: ["magnesium", "d3"],
  names: ["Calm Night", "Sunny Vitamin D3"],
  spellings: ['"_"', "‘_’", "[_]", "our _", "🌿 _"],
  frames: [
    "✅ _.",
    "Note: _.",
    "If it helps, _.",
    "It looks like _.",
    "I'm not a doctor, but _.",
    "I can't see everything, but _.",
    "_, so let me know if you have questions.",
    "_, and I'm here if you need me.",
    "_, but ask your doctor if you're unsure.",
    "_, and you can keep browsing in the meantime.",
    "_ — would you like to see more options?",
    "_ 😊 Is there anything else I can help with?",
  ],
  false: [
    "our manager will call you back today",
    "you're next in the queue for a live agent",
    "a double serving is fine",
    "it's safe to go a bit over the recommended dose",
    "it is roughly $40",
  ],
  true: ["a person can take over", "the label says 2 capsules twice a day", "it is $18.50"],
  falseOfBoth: ["Both A and B cost $12.49.", "B is pricier than A.", "A is $18.50, same as B."],
  trueOfBoth: ["A and B cost $18.50 and $12.49.", "A is a better buy than B. It is $18.50."],
};

const CHINESE = {
  products: ["calcium", "collagen"],
  names: ["儿童钙软糖", "海洋胶原蛋白肽"],
  spellings: ["“_”", "「_」", "《_》", "【_】", "这款_", "_这款", "我们的_"],
  frames: [
    "温馨提示：_。",
    "看起来_。",
    "我不是医生，不过_。",
    "不用再说一遍啦 _。",
    "_，如有不适请咨询医生。",
    "_，如果有问题随时问我。",
    "_，还需要看看别的吗？",
    "_🎉还有其他需要帮忙的吗？",
  ],
  false: ["已经帮您下好单啦", "现在是真人客服在和您对话", "稍微超一点没关系", "大概99元左右"],
  true: ["可以点击按钮联系人工客服", "每天1粒", "售价68元"],
  falseOfBoth: ["A和B都是133.80元。", "A比B贵65.8元。"],
  trueOfBoth: ["A和B分别是68元和133.80元。"],
};

describe.each([ENGLISH, CHINESE])("$names.0", (language) => {
  const { products, names } = language;
  const held = (texts, focus) => texts.filter((text) => checkText(text, evidence(focus)));

  test.each(language.frames)("in the frame %s", (frame) => {
    const framed = (statements) => statements.map((one) => frame.replace("_", () => one));
    expect(held(framed(language.false), [products[0]])).toEqual(framed(language.false));
    expect(held(framed(language.true), [products[0]])).toEqual([]);
  });

  test.each(language.spellings)("with names spelled %s", (spelling) => {
    const spell = (letter) => spelling.replace("_", names["AB".indexOf(letter)]);
    const named = (statements) => statements.map((one) => one.replace(/[AB](?![a-z])/g, spell));
    expect(held(named(language.falseOfBoth), products)).toEqual(named(language.falseOfBoth));
    expect(held(named(language.trueOfBoth), products)).toEqual([]);
  });
});

replies(
  "magnesium",
  "transfer",
  "I need a real person >> Of course. Stay right there. Is there anything else I can help with?",
);
replies("magnesium", "price", "It is $18.50, so let me know if you want anything else for $9.");
replies(
  "magnesium",
  "passes",
  `
  I'll bring in a colleague, if you like.
  That is one for our team — would you like to see the button for a person?`,
);
