import { anyOf } from "../../plain-text.ts";
import type { Question } from "./read-question.ts";

const RELATIVE =
  "(?:(?:\\w+ ){0,3}(?:mother|mom|mum|father|dad|parent|wife|husband|partner|(?:boy|girl)?friend|son|daughter|brother|sister|grand\\w+|granny|aunt|uncle|cousin|niece|nephew|colleague|neighbou?r)s?)";
const ZH_RELATIVE =
  "(?:妈妈?|母亲|爸爸?|父[亲母]|老[公婆人]|丈夫|妻子|[男女]?朋友|儿子|女儿|爷爷|奶奶|外[公婆]|姥[姥爷]|婆婆|公公|岳[父母]|哥哥?|姐姐?|弟弟?|妹妹?|同事|长辈)";

const FOR_ANOTHER =
  anyOf(`for my ${RELATIVE}, (?:can|could|should) my ${RELATIVE} (?:take|use|eat|drink|have|try),
  my ${RELATIVE} (?:needs|is looking for), (?:给|帮|替|送|适合)我?的?${ZH_RELATIVE}(?![做吃]饭),
  ${ZH_RELATIVE}(?:能|可以|可不可以|能不能|适合)[吃喝用]`);

const FOR_A_CHILD =
  anyOf(`for (?:(?:an?|my|our|the) )?(?:[a-z]+ )?(?:kid|child|children|toddler|teen|teenager|[a-z\\d]+ years? old),
  (?<!(?:my|our|the|have|has|with|and|of|two|three|\\d) )(?:kids|childrens|toddlers?|teens?)(?= [a-z]),
  (?:can|could|should) (?:my |an? )?(?:kid|child|children|toddler|teen)s? (?:take|use|eat|drink|have|try),
  (?:^|(?<=have )in )(?:kid|children)(?=s?\\W*$), 儿童, 青少年,
  (?:给|帮|替|适合)我?家?的?(?:孩子|小孩|娃)(?![做吃]饭),
  (?:孩子|小孩)(?:[吃喝用]的|(?:能|可以)[吃喝用])`);
const FOR_A_BABY =
  anyOf(`for (?:(?:an?|my|our|the) )?(?:[a-z]+ )?(?:baby|babies|infant|newborn|\\d+ months? old),
  ^(?:baby|infant)(?= [a-z]), 婴幼?儿, (?:给|帮|替|适合)我?家?的?宝宝,
  宝宝(?:[吃喝用]的|(?:能|可以)[吃喝用])`);

/** The shopper would use it too, or it could reach a child through her. */
const ALSO_FOR_THEM =
  anyOf(`(?:for|and) (?:me|myself|us), (?<!show |tell |help |find |give )me, myself, we, both,
  share, and i(?= (?:can|will|could|would|both|to)),
  i (?:also |still )?(?:take|use|eat|drink|try|have) (?:it|this|them|some|one),
  (?:can|could|should|may) i (?:also )?(?:take|use|eat|drink|try),
  safe for my (?:\\w+ )?(?:son|daughter|child|baby), (?:trying|planning|preparing) for, unborn,
  nursing, breastfeeding,
  我们, 自己, 一起, [和跟]我(?![妈爸]), 我[也和跟], 我(?:能|可以)[吃喝用], 哺乳, 喂奶`);

const SELF = anyOf("i(?!s), im, 我");

/**
 * Whether the shopper asks only on another's behalf. In doubt they do not, so the cautions stay.
 * `questions` are newest first. A pregnant or nursing shopper's baby gets what she takes.
 */
export function isForAnother(questions: Question[], { isMother }: { isMother: boolean }): boolean {
  // "Anything cheaper?" is for whomever the search before it was.
  for (const { text, topic, requirements } of questions) {
    if (ALSO_FOR_THEM.test(text)) return false;
    if (FOR_ANOTHER.test(text) || FOR_A_CHILD.test(text)) return true;
    if (FOR_A_BABY.test(text)) return !isMother;
    if (topic || requirements.some(({ lasting }) => lasting) || SELF.test(text)) return false;
  }
  return false;
}
