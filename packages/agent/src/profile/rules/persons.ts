import { anyOf, everyMatch, without } from "../../plain-text.ts";

export type Person = "shopper" | "other";

const SELF = anyOf("i(?!s), im, ive, id, me, my, myself, we, both of us, 我们?, 本人, 自己");
const OTHER =
  anyOf(`he, she, they, theyre, his, her, him, their, you, youre, your, someone, somebody,
  anyone, people, person, those, women, woman, men, man, mother, mom, mum, mommy, father, dad, parent,
  wife, husband, hubby, partner, spouse, fiancee?, (?:boy|girl)?friend, son, daughter, kid, child,
  children, baby, toddler, teen, boy, girl, brother, sister,
  grand(?:ma|pa|mother|father|son|daughter|child),
  granny, aunt, uncle, cousin, niece, nephew, colleague, co ?worker, boss, neighbou?r,
  (?:room|flat)mate,
  client, patient, family, dog, cat, pet,
  (?<![其吉维])[他她它](?!汀), 你, 您, 妈, 母亲, 爸, 父[亲母], 老[公婆伴人], 丈夫, 妻子, 太太, 先生,
  媳妇, 爱人, 对象,
  [男女]友, 朋友, 闺蜜, 儿子, 女儿, 闺女, 孩子, 小孩, 宝宝, 娃, 孙[子女], 爷, 奶奶, 外[公婆甥], 姥,
  婆婆, 公公,
  岳[父母], 哥, 姐, 弟, 妹, 嫂, 姨, 叔, 舅, 姑, 侄, 同[事学], 室友, 家里?人, 长辈, 领导, 客户, 别人,
  有人, 猫, 狗`);
const ANYONE = new RegExp(`(${SELF.source})|${OTHER.source}`, "u");
/** In "I am a mother" and "我和我妈都", the shopper is still meant. */
const INCLUDES_SELF =
  /\b(?:im|i am|as) an? (?:[a-z\d-]+ ){0,3}$|\b(?:me|i) and (?:my )?$|我[和跟与]我?[^,]?$|我是[^,给帮替为]{0,5}$/u;
const AS_SOMEONE = /\b(?:im|i am|(?<!such )as) some(?:one|body)$/;
const THIRD_PERSON = anyOf("is, isnt, has, hasnt, takes, doesnt, who, whos, suffers, gets");
const PRESENTS = anyOf("for, years? old, is \\d+, [给帮替岁], 今年");
const LISTENER = anyOf("you, youre, your, [你您]");

export interface Speaker {
  person: Person;
  /** Where the word for that person ends. */
  end: number;
}

/** Whom a sentence is speaking of at the end of `head`, if it has named anyone. */
export function personIn(head: string): Speaker | undefined {
  const named = peopleIn(head);
  const last = named.at(-1);
  const since = head.slice(last?.end ?? 0);
  if (/\b(?:me|myself),? who\b[^,]*$/.test(head) && last?.person === "shopper") return last;
  // "I think Anna is", but not "my allergy is" or "I am vegan, which is hard, and".
  if (THIRD_PERSON.test(since.split(/,| and | but /).at(-1) ?? "")) {
    return { person: "other", end: last?.end ?? 0 };
  }
  // "I have two kids and take warfarin" goes back to its first subject.
  const [first] = named;
  const goesBack = / and (?:am |have |take |also )*$/.test(since) && !THIRD_PERSON.test(since);
  return last && first && goesBack && /^(?:i|im|ive)\b/.test(head) ? first : last;
}

/** Whom the sentence presents as the one to shop for: "it is for my mum", "my dad is 70". */
export function personPresentedIn(sentence: string): Person | undefined {
  if (!PRESENTS.test(sentence)) return undefined;
  return peopleIn(without(sentence, LISTENER)).at(-1)?.person;
}

function peopleIn(text: string): Speaker[] {
  return everyMatch(text, ANYONE).map(({ index, 0: word, 1: self }) => {
    const isSelf =
      self !== undefined ||
      INCLUDES_SELF.test(text.slice(0, index)) ||
      AS_SOMEONE.test(text.slice(0, index + word.length));
    return { person: isSelf ? "shopper" : "other", end: index + word.length };
  });
}
