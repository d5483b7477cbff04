import { anyOf } from "../plain-text.ts";

// These match plain text, which has no apostrophes.

const CANNOT = "(?:cannot|cant|can not|couldnt|could not|unable to|not able to|wasnt able to)";
const DO_NOT = "(?:dont|do not|doesnt|does not|didnt|did not)";
const NOW = "(?:currently |actually |seem to |appear to )?";

export const FOUND_NOTHING = anyOf(`found (?:no|nothing), ${CANNOT} (?:find|locate),
  ${DO_NOT} (?:find|see any), ${DO_NOT} ${NOW}(?:carry|sell|stock),
  (?:we|i|shop|store|catalog|catalogue) ${NOW}${DO_NOT} ${NOW}(?:have|offer|list) (?!to\\b)[a-z]+,
  (?:we|shop|store|catalog|catalogue) (?:have|has|carry|carries) no, no (?:matching|such) [a-z]+,
  no (?:match|matches|result), nothing (?:that )?(?:match|matches|matching|fit),
  nothing … (?:catalog|catalogue),
  (?:not|isnt|arent) (?:available )?in (?:our|the) (?:shops )?(?:catalog|catalogue|range|shop|store),
  (?:没有?|未能?|没能)(?:找|查|搜|搜索|查询)到, (?:找|搜)不到, 没有(?:卖|销售|出售|上架),
  (?:本店|我们|店里|店内)…(?:没有|暂无|不卖|不销售|不出售), 暂无…(?:商品|产品),
  没有…(?:相关|符合|合适|这类|此类)…(?:商品|产品)`);

export const DOES_NOT_KNOW = anyOf(`i ${DO_NOT} know, (?:im|i am) not (?:sure|certain),
  (?:have|is|theres|found) no (?:information|detail|data), ${DO_NOT} have … (?:information|detail|data),
  ${CANNOT} (?:answer|tell you), 我…不(?:太)?(?:清楚|知道|确定),
  (?:抱歉|对不起).?不(?:太)?(?:清楚|知道|确定),
  (?:没有|暂无)…信息, 无法回答`);

/** Beside a recommendation this is a caveat. Alone it leaves the question open. */
export const SOURCE_IS_SILENT =
  anyOf(`${DO_NOT} (?:say|mention|specify|state), ${CANNOT} (?:confirm|verify),
  (?:not|isnt|arent) (?:listed|specified|stated|mentioned),
  (?:没有?|未)(?:写明|写到|说明|提到|提及|标明|注明|标注), (?:无法|不能|没能)…(?:确认|核实)`);

export const RECOMMENDS = anyOf(`(?:recommend|suggest|try|consider) (?:the|our|these),
  we (?:do )?(?:have|carry|stock|sell), (?:good|great|best) (?:choice|option|pick),
  (?<![不法])推荐(?!您?(?:咨询|联系)), 可以(?:试试|看看|考虑)这, (?:本店|我们)有`);

export const CAUTIONS =
  anyOf(`allerg[a-z]+, avoid, caution, careful, warn[a-z]*, conflict, unsuitable,
  (?:not|isnt|arent) (?:be )?(?:suitable|safe|recommended|for you), interact[a-z]*, doctor, pharmacist,
  pregnan[a-z]+, breastfeeding, check the label,
  过敏, 避开, 避免, 注意, 慎, 不适合, 不宜, 不建议, 不推荐, 冲突, 医生, 药师, 孕, 哺乳, 标签`);

export const NAMES_A_LANGUAGE = anyOf(
  "english, chinese, mandarin, translate, 英文, 英语, 中文, 汉语, 普通话, 翻译",
);
