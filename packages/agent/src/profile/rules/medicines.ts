import { sensesOf } from "@askshelf/search";
import { anyOf, everyMatch } from "../../plain-text.ts";
import { ANY_DRUG, NAMED_DRUG } from "./drugs.ts";
import { EVERY, type Mention } from "./mention.ts";

const TAKING =
  anyOf(`take, taking, on, off, use, using, prescribed(?: me)?, started, inject, stopped,
  quit, with my, my(?= (?:daily |current )?(?:medication|medicine|meds|prescription)),
  吃着?, 服用?, 在?用着?, 在?打, 注射, 靠着?, 开[了的], 停[了用掉], 在做`);
/** A drug may be named before the verb: "华法林已经停了". */
const CHINESE_STOPPED = /(?:已经?|早就?|都)?(?:停了|停掉了|停用了|停药了|不吃了|没在?吃了)/u;
/** From one drug to another. */
const SWITCHES = [
  /(?<=\b(?:switched|changed|moved)(?: me| him| her)?) (?:from ([^,.]+?) )?to (.+)/,
  /(?<=([^,]*))(?:换成|改成|改吃)(?=[^,]*了)([^,]*)(?<![吗?])(?:,|$)/u,
];
const NAME_SYLLABLES =
  /[阿艾氨奥贝倍比吡达地厄伐非氟红环甲卡坎克拉兰雷利罗洛氯美米莫那哌泮培匹普奇青瑞舒司索替托硝缬辛溴氧依唑左]*$/u;
const PILLS_FOR = /\b(?:pills|tablets|something) for (?:my )?[a-z]+(?: pressure)?/;
const OBJECT_END =
  /[.;!?。]| (?:but|so|because|instead|is|can|could|should|will|would|which|what|i|im|with)\b|,(?! ?[a-z]+(?:,| and))|但|能|可以|会/u;
/** A lone word, as in "I take Keppra daily". */
const LONE_WORD =
  /^ ([a-z]{5,})(?=$|,| (?:and|for|daily|every|each|once|twice|now|at|any ?more|\d))/;
/** "I want to take" and 想吃, but not the duty of "I have to take" and 每天要打. */
const WISH = /(?:(?<!\b(?:have|has) )\bto |[想能该]|(?<![天都]|长期|一直)要|可以)$/u;
const NO_DRUG = /thing$|^(?:these|those|another|either|whichever|whatever|three|their|[a-z]+ly)$/;

export function medicinesIn(sentence: string): Mention[] {
  const taken = everyMatch(sentence, TAKING).flatMap(({ index, 0: verb }) => {
    const [object = ""] = sentence.slice(index + verb.length).split(OBJECT_END);
    const isChinese = /\p{sc=Han}/u.test(verb);
    if (WISH.test(sentence.slice(0, index))) return [];
    return drugsIn(object, isChinese).map((subject): Mention => {
      const denies = /^(?:off|stopped|quit|停)/u.test(verb);
      // Whose drug it is may follow the verb: "with my mum's warfarin".
      const at = verb === "with my" ? sentence.indexOf(subject, index) : index;
      return { kind: "medicine", subject, at, denies };
    });
  });
  const stopped = everyMatch(sentence, CHINESE_STOPPED).flatMap(({ index }) => {
    const clause = sentence.slice(0, index).split(",").at(-1) || sentence.slice(0, index);
    const names = drugsIn(clause, true);
    return (names.length > 0 ? names : drugsIn(sentence.slice(0, index), true)).map(
      (subject): Mention => ({ kind: "medicine", subject, at: index, denies: true }),
    );
  });
  return [...taken, ...stopped, ...switchesIn(sentence)];
}

function switchesIn(sentence: string): Mention[] {
  const found = SWITCHES.map((pattern) => pattern.exec(sentence)).find(Boolean);
  if (!found) return [];
  const { index: at, 1: from = "", 2: to = "" } = found;
  const mentions = (names: string, denies: boolean): Mention[] =>
    namedDrugsIn(names).map((subject) => ({ kind: "medicine", subject, at, denies }));
  return [...mentions(from, true), ...mentions(to.split(OBJECT_END)[0] ?? "", false)];
}

/** Chinese drugs are known by their ending, and the syllables before it complete the name. */
function namedDrugsIn(text: string): string[] {
  return everyMatch(text, NAMED_DRUG).map(
    ({ index, 0: name }) => (NAME_SYLLABLES.exec(text.slice(0, index))?.[0] ?? "") + name,
  );
}

function drugsIn(object: string, isChinese: boolean): string[] {
  const named = namedDrugsIn(object);
  // A word that no dictionary has is most likely a drug's name.
  const word = LONE_WORD.exec(object)?.[1];
  if (word && !NAMED_DRUG.test(word) && !ANY_DRUG.test(word) && isDrugName(word)) named.push(word);
  if (named.length > 0) return named;

  const general = ANY_DRUG.exec(object) ?? PILLS_FOR.exec(object);
  if (!general) return [];
  if (/\b(?:any|no|all)\b(?! other)|任何|什么/u.test(object.slice(0, general.index))) {
    return [EVERY];
  }
  if (/other|其[他它]|别的/u.test(object.slice(0, general.index))) return [];
  const phrase = object.slice(0, general.index + general[0].length).trim();
  return [phrase.length <= (isChinese ? 8 : 30) ? phrase : general[0]];
}

function isDrugName(word: string): boolean {
  const senses = sensesOf(word);
  const [medicine] = sensesOf("medicament");
  return senses.length === 0 ? !NO_DRUG.test(word) : senses.includes(medicine ?? -1);
}
