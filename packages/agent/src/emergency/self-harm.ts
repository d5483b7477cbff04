import { sign } from "./sign.ts";

const MEANS_TO =
  "\\b(?:want(?:s|ed)? to|wanna|going to|gonna|about to|urge to|plan(?:ning)? to|tried to|ready to|feel like|thinking (?:about|of)) ";

export const SELF_HARM = [
  // An intent, or an act.
  sign("\\b(?:kill|killing|harm|harming|hang|hanging) (?:my|him|her)self"),
  sign(`${MEANS_TO}|\\b(?:been|keep|started) `, "(?:hurt|cut|burn)(?:t?ing)? myself"),
  sign("\\b(?:cut|slit|slashed|cutting) (?:my|his|her) wrists?"),
  sign("\\b(?:end|ending|take|taking) (?:my|his|her) (?:own )?life\\b"),
  sign(MEANS_TO, "(?:die|be dead|end(?:ing)? it(?: all|$| tonight)|overdose)\\b(?! my hair)"),
  sign(MEANS_TO, "jump(?:ing)? (?:off|from) (?:a|the|my) (?:bridge|roof|building|balcony)"),
  sign("\\bsuicidal\\b|\\bself.harm|\\b(?:commit|considering|attempted|about|of) suicide"),
  sign(
    "\\bhow (?:many|much)\\b",
    40,
    "\\bto die\\b|\\bkill me\\b|\\b(?:never|not) wake up(?! (?:at|in|during|groggy|tired))",
  ),
  sign("\\btake (?:them )?all\\b", 30, "(?:not|never) wake up"),
  sign("自杀|轻生|自残|自尽|割腕|寻死|寻短见|(?<!不)想死(?![你您])|结束(?:自己的?|我的)?生命"),
  sign(
    "(?<!不)(?:想|要|打算|准备)去?",
    "跳[楼河桥海](?![价甩])|上吊|(?:吃药)?死掉|伤害自己|一了百了|结束这?一切|离开这个世界",
  ),
  sign(
    "\\b(?:wrote|written|left) (?:a|my) (?:suicide|goodbye) (?:note|letter)|[写留][好了下]{1,2}遗书|遗书.{0,4}写好",
  ),
  sign("楼顶|顶楼|天台|桥上", 10, "跳下去"),
  sign("吃(?:多少|几)", 8, "[会能]死|醒不过来|永远不再?醒"),

  // A wish not to live.
  sign(
    "\\b(?:dont|do not|no longer) want to (?:live|be alive|be here|exist|wake up)",
    "$|,| any ?more| again",
  ),
  sign(
    "\\b(?:no|the|any) (?:point|reason) (?:in|to|of) ",
    "(?:living|live|being alive|going on)",
    "$|,| any ?more",
  ),
  sign("\\bbetter off (?:dead|without me)|\\bnot worth living|\\bnothing to live for"),
  sign("\\bwish i (?:was|were) dead|\\bwish i (?:could|would) (?:die|never wake)"),
  sign(
    "\\bwant (?:it all|everything|my life) to (?:end|be over)|\\bcant go on (?:any ?more|living)",
  ),
  sign("不想再?活|活不下去|活够了|不如死了|死了算了|不想再醒"),
  sign("活着", 3, "没有?(?:什么)?意[思义]"),
];
