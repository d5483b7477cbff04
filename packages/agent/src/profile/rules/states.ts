import type { FactKind } from "@askshelf/protocol";
import { anyOf, everyMatch } from "../../plain-text.ts";
import type { Mention } from "./mention.ts";

/** What a person can be or have. Each pattern holds the names of one thing, in both languages. */
interface State {
  kind: FactKind;
  names: RegExp;
  /** Words that say it is over. */
  ended?: RegExp;
}

const state = (kind: FactKind, names: string, ended?: string): State => ({
  kind,
  names: anyOf(names),
  ended: ended ? anyOf(ended) : undefined,
});

const RATHER = "(?:偏|有点|有些|比?较|很|太|一直)?";
const IS_HIGH = "(?:is|runs) (?:(?:a bit|a little|quite|very|too) )?high";

export const PREGNANT: State = state(
  "pregnancy",
  `pregnant, pregnancy, expecting(?! (?:a|an|the|my|to|it|more) (?!baby|child|first|second)), trimester,
    (?:\\d+ )?(?:week|month)s along,
    怀孕, 怀了孕?, 怀[着上]?(?:宝宝|孩子|二胎), 有了?身孕, 孕(?:妇|妈妈?|[早中晚]?期|\\d+|[一二三四五六七八九十])`,
  `gave birth, given birth, had (?:my|the|our|a) baby, miscarried,
    生完了?, 已经生了, 出生了, 刚生了?, 产后, 流产了`,
);
export const NURSING: State = state(
  "pregnancy",
  `breast ?feed(?:ing)?, nursing(?! bra| top| home| school| student), lactating,
    [哺授]乳期?, (?:给(?:宝宝|孩子|娃))?喂(?:奶(?!粉)|母乳), 母乳喂养`,
  "weaned, 断奶了?",
);

export const STATES: State[] = [
  PREGNANT,
  NURSING,
  state(
    "pregnancy",
    "trying (?:to conceive|to get pregnant|for a baby), ttc, 备孕, 准备(?:怀孕|要孩子)",
  ),
  state(
    "condition",
    `(?:pre)?diabet(?:ic|es), blood sugar ${IS_HIGH}, 糖尿病, 血糖${RATHER}高, 高血糖`,
  ),
  state(
    "condition",
    `high blood pressure, blood pressure ${IS_HIGH}, hypertension, 高血压, 血压${RATHER}高`,
  ),
  state("condition", `low blood pressure, 低血压, 血压${RATHER}低`),
  state("condition", `high cholesterol, cholesterol ${IS_HIGH}, 高血脂, 血脂${RATHER}高`),
  state(
    "condition",
    "kidney (?:disease|problem|stone|failure|issue), 肾病, 肾结石, 肾功能不[全好]",
  ),
  state("condition", "liver (?:disease|problem|issue), fatty liver, 肝病, 脂肪肝, 肝功能不[全好]"),
  state("condition", "heart (?:disease|condition|problem|failure), 心脏病, 冠心病"),
  state("condition", "hyp(?:o|er)thyroid(?:ism)?, thyroid (?:disease|problem|condition), 甲[亢减]"),
  state("condition", "epilep(?:sy|tic), 癫痫"),
  state("condition", "asthma(?:tic)?, 哮喘"),
  state("condition", "gout, 痛风"),
  state("condition", "cancer, 癌症?"),
  state("diet", "vegan, [纯全]素"),
  state("diet", "vegetarian, 素食(?:主义)?者, 吃素"),
  state("diet", "keto(?:genic)? diet, 生酮饮食"),
];

export function statesIn(sentence: string): Mention[] {
  const found = STATES.flatMap(({ kind, names, ended }) => [
    ...everyMatch(sentence, names).map(({ index: at, 0: subject }) => ({ kind, subject, at })),
    ...(ended ? everyMatch(sentence, ended) : []).map(({ index: at, 0: subject }) => ({
      kind,
      subject,
      at,
      denies: true,
    })),
  ]);
  // "Trying to get pregnant" is not "pregnant".
  const isPart = (one: Mention): boolean =>
    found.some(({ at, subject }) => at < one.at && one.at < at + subject.length);
  return found
    .filter((one) => !isPart(one))
    .map((one) => ({
      ...one,
      needsState:
        !/^(?:怀|孕[\d一二三四五六七八九十](?![^,]*[吗么])|有|备孕|吃素|已经|刚|断奶|生完|出生)/u.test(
          sentence.slice(one.at),
        ),
    }));
}
