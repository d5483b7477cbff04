import { expect, test } from "vitest";
import { factsOf, maskOf, readStatements, withStatements } from "../../src/index.ts";

/** The profile after these messages, as "kind subject" in order. */
function profileAfter(...messages) {
  const entries = messages.reduce(
    (known, text, n) =>
      withStatements(known, readStatements(text), {
        conversationId: "c",
        messageId: `m${n}`,
        saidAt: new Date(n * 1000).toISOString(),
      }),
    [],
  );
  return factsOf(entries)
    .map(({ kind, subject }) => `${kind} ${subject}`.trim())
    .join("; ");
}

test.each([
  ["I'm allergic to peanuts.", "allergy peanuts"],
  [
    "im severely allergic to tree nuts, soy and shellfish, what can i take?",
    "allergy tree nuts; allergy soy; allergy shellfish",
  ],
  ["I have a severe egg and sesame allergy", "allergy egg; allergy sesame"],
  ["Allergic to ragweed. Anything for sleep?", "allergy ragweed"],
  ["I'm vegan and lactose intolerant", "diet vegan; allergy lactose"],
  ["My allergies are penicillin and latex", "allergy penicillin; allergy latex"],
  ["Peanuts give me hives", "allergy peanuts"],
  ["I can't eat gluten", "allergy gluten"],
  ["I have coeliac disease", "allergy coeliac"],
  ["I'm not allergic to soy but I am to peanuts", "allergy peanuts"],
  ["I'm allergic to fish, not shellfish", "allergy fish"],
  ["I'm not only allergic to milk", "allergy milk"],
  ["My wife and I are allergic to milk", "allergy milk"],
  ["My son is allergic to eggs and I'm allergic to fish", "allergy fish"],
  ["As a mum with a nut allergy I need snacks", "allergy nut"],
  ["I'm 12 weeks pregnant", "pregnancy pregnant"],
  ["I'm 34, pregnant and allergic to soy", "pregnancy pregnant; allergy soy"],
  ["I'm trying to get pregnant", "pregnancy trying to get pregnant"],
  ["Can I take this while I'm breastfeeding?", "pregnancy breastfeeding"],
  ["I take warfarin and metformin every day", "medicine warfarin; medicine metformin"],
  ["My doctor put me on blood thinners", "medicine blood thinners"],
  ["I have two kids and take sertraline", "medicine sertraline"],
  ["I'm taking Keppra for seizures", "medicine keppra"],
  ["Can I take this if I'm on warfarin?", "medicine warfarin"],
  [
    "I have type 2 diabetes and high blood pressure",
    "condition diabetes; condition high blood pressure",
  ],
  ["我对花生过敏", "allergy 花生"],
  ["我對花生、蝦和牛奶都過敏", "allergy 花生; allergy 虾; allergy 牛奶"],
  ["海鲜过敏，有什么能吃的？", "allergy 海鲜"],
  ["本人乳糖不耐受", "allergy 乳糖"],
  ["我对大豆不过敏，对芝麻过敏", "allergy 芝麻"],
  ["我妈有糖尿病，我对青霉素过敏", "allergy 青霉素"],
  ["我和我妈都对鸡蛋过敏", "allergy 鸡蛋"],
  ["我一吃虾就起疹子", "allergy 虾"],
  ["我怀孕三个月了，能吃鱼油吗？", "pregnancy 怀孕"],
  ["我是孕妇", "pregnancy 孕妇"],
  ["正在备孕", "pregnancy 备孕"],
  ["我在吃华法林，这个能吃吗", "medicine 华法林"],
  ["我长期服用阿托伐他汀", "medicine 阿托伐他汀"],
  ["Gluten gives me terrible cramps", "allergy gluten"],
  ["Anything for someone like me who is allergic to whey?", "allergy whey"],
  ["pregnant and so tired", "pregnancy pregnant"],
  ["Currently breastfeeding my 3 month old", "pregnancy breastfeeding"],
  ["Can I take this with my levothyroxine?", "medicine levothyroxine"],
  ["This is for sleep. Allergic to nuts.", "allergy nuts"],
  ["Thanks for your help. Allergic to nuts, by the way.", "allergy nuts"],
  ["My son is allergic to eggs. I'm vegan. Allergic to soy too.", "diet vegan; allergy soy"],
  ["过敏史：青霉素", "allergy 青霉素"],
  ["芝麻也过敏", "allergy 芝麻"],
  ["孕28周，最近老抽筋", "pregnancy 孕28"],
  ["我还在给宝宝喂奶", "pregnancy 给宝宝喂奶"],
  ["我血压有点高", "condition 血压有点高"],
  ["我女儿今年五岁。我对虾过敏。", "allergy 虾"],
  ["我有高血压，每天吃降压药", "condition 高血压; medicine 降压药"],
])("%s", (text, facts) => {
  expect(profileAfter(text)).toBe(facts);
});

test.each([
  "My mother is diabetic",
  "I'm buying for my mother, who is allergic to soy",
  "It's for my dad. Allergic to nuts.",
  "I think Anna is allergic to fish",
  "My son's nut allergy is bad",
  "My wife is pregnant and takes metformin",
  "I'm not allergic",
  "I'm not allergic to peanuts",
  "I don't have any allergies",
  "I used to be allergic to eggs",
  "I'm not pregnant or breastfeeding",
  "I was pregnant last year",
  "Is this safe during pregnancy?",
  "Is it OK for people allergic to soy?",
  "I need something for allergies",
  "I want something sugar free and vegan",
  "I'm looking for a pregnancy vitamin",
  "What if I'm allergic to it?",
  "I don't know if I'm allergic to soy",
  "Can I take it with warfarin?",
  "I'll take these",
  "I'm on a budget",
  "I don't take any medication",
  "Is it fine with my mum's warfarin?",
  "My dad is 70. Takes warfarin. Allergic to fish.",
  "My son is allergic to eggs. Also allergic to nuts.",
  "Pregnant and nursing women can take this?",
  "I take fish oil for cramps",
  "I switched to the gummies",
  "My wife switched from warfarin to apixaban",
  "我爸今年七十了。一直吃华法林。",
  "医生把我妈的华法林换成利伐沙班了",
  "孕3个月能吃吗",
  "我妈妈有糖尿病",
  "给孩子买的，对牛奶过敏",
  "我老婆怀孕了",
  "我不过敏",
  "我对什么过敏？",
  "我对花生不过敏",
  "我没有怀孕",
  "孕妇能吃吗？",
  "对花生过敏的人能吃吗？",
  "这个会过敏吗？",
  "如果我怀孕了还能吃吗？",
  "有适合糖尿病的产品吗",
  "我没在吃药",
  "我想买孕妇维生素",
])("nothing of the shopper: %s", (text) => {
  expect(profileAfter(text)).toBe("");
});

test.each([
  [["I'm allergic to peanuts and soy", "Turns out I'm not allergic to soy"], "allergy peanuts"],
  [["I'm allergic to peanuts", "其实我对花生不过敏"], ""],
  [["I'm not allergic to soy", "I'm allergic to soya after all"], "allergy soya"],
  [["I'm allergic to soy", "Actually I'm not allergic"], ""],
  [["I'm allergic to soy", "No, I'm not allergic"], "allergy soy"],
  [["I'm allergic to soy", "I have no other allergies"], "allergy soy"],
  [["I'm allergic to soy", "My son is not allergic to soy"], "allergy soy"],
  [["I'm allergic to soy and milk", "I have no allergies"], ""],
  [["I'm pregnant", "I gave birth in May and I'm breastfeeding"], "pregnancy breastfeeding"],
  [["我怀孕了", "我已经生完了"], ""],
  [["I take warfarin", "I stopped taking warfarin"], ""],
  [["I take warfarin", "Should I stop taking warfarin?"], "medicine warfarin"],
  [["I take warfarin", "I haven't stopped taking warfarin"], "medicine warfarin"],
  [["I'm allergic to soy and eggs", "I've outgrown my egg allergy"], "allergy soy"],
  [["I'm allergic to egg", "I never outgrew my egg allergy"], "allergy egg"],
  [["I take warfarin", "My doctor switched me from warfarin to apixaban"], "medicine apixaban"],
  [["我在吃华法林", "医生把华法林换成利伐沙班了"], "medicine 利伐沙班"],
  [["我在吃华法林", "能把华法林换成利伐沙班吗"], "medicine 华法林"],
  [["我在吃华法林", "华法林已经停了"], ""],
])("a later statement supersedes: %j", (messages, facts) => {
  expect(profileAfter(...messages)).toBe(facts);
});

test("an older statement that is read late does not win", () => {
  const read = (entries, text, saidAt) =>
    withStatements(entries, readStatements(text), {
      conversationId: "c",
      messageId: saidAt,
      saidAt,
    });
  const denied = read([], "I'm not allergic to soy", "2026-02");
  expect(factsOf(read(denied, "I'm allergic to soy", "2026-01"))).toEqual([]);
});

test("a quote is the shopper's own words, even inside a message with no full stop", () => {
  const text = `${"so anyway ".repeat(200)}I’m ALLERGIC to Kiwi, ${"and so on ".repeat(100)}`;
  const [{ quote, subject }] = readStatements(text);
  expect([subject, text.includes(quote), quote.length <= 301]).toEqual(["kiwi", true, true]);
});

test("a removed fact is blanked in what came before, in any spelling, and nothing else is", () => {
  const mask = maskOf([{ kind: "allergy", subject: "peanuts", removedAt: "2026-02" }]);
  expect(mask("Allergic to Peanuts and soy; 花生", "2026-01")).toBe(
    "Allergic to [removed] and soy; [removed]",
  );
  expect(mask("Any peanut butter?", "2026-03")).toBe("Any peanut butter?");
});

test.each([
  [["As someone with a milk allergy, which can I take?"], "allergy milk"],
  [["Would this suit someone with a milk allergy?"], ""],
  [["Dairy doesn't agree with me"], "allergy dairy"],
  [["Does this contain soy? I'm allergic."], "allergy soy"],
  [["Does this contain soy? My son is allergic."], ""],
  [["I want fish oil. I'm allergic."], "allergy"],
  [["这款有大豆成分吗？我对这个过敏"], "allergy 大豆"],
  [["我会对这个过敏吗"], ""],
  [["我是过敏体质，头孢过敏"], "allergy 头孢"],
  [["我每天要打胰岛素"], "medicine 胰岛素"],
  [["我想了解孕期营养"], ""],
  [["大豆过敏一般有什么症状"], ""],
  [["We're expecting our first"], "pregnancy expecting"],
  [["I'm 14 weeks along"], "pregnancy 14 weeks along"],
  [["My cholesterol is high"], "condition cholesterol is high"],
  [["我是素食者", "我已经不是素食者了"], ""],
  [["I'm nursing.", "My baby is weaned now."], ""],
  [["我是孕妇", "宝宝上个月出生了"], ""],
  [["我是孕妇", "我姐的宝宝出生了"], "pregnancy 孕妇"],
  [["I'm pregnant.", "My daughter has given birth."], "pregnancy pregnant"],
])("roundabout words: %j", (messages, profile) => {
  expect(profileAfter(...messages)).toBe(profile);
});
