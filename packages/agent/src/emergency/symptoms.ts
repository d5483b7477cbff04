import { anyOf } from "../plain-text.ts";
import { isHappening } from "./happening.ts";

// No list has every way to tell of an emergency, but most ways name two symptoms. Each pattern is
// one symptom. What people shop for, such as poor sleep or sore joints, is none.

const GRAVE = [
  `confused and, and confused, disoriented, delirious, out of it, drowsy and, very drowsy, floppy,
   lethargic, keep … awake, know where (he|she|i), recogni[sz]e (me|us|anyone), wont wake,
   迷糊, 蔫蔫, 昏睡, 嗜睡, 神志, 不认人, 不认识人, 胡话, 乱讲, 软软的, 发软, 瘫软, 没有?反应, [没冇]有?知觉`,
  `clammy, cold sweats?, cold (and )?sweaty, sweating (buckets|heavily|a lot), drenched in sweat,
   (hes?|shes?|face) (\\w+ ){0,2}(grey|gray|pale|white|ashen), 冷汗, 虚汗, 一身汗, 大汗, 煞白,
   惨白, 苍白, 冰冷, 冰凉`,
  `cant (stand|walk|sit up|get up), too \\w+ to stand, black(ing)? out, pass(ing)? out, going black, nearly fainted,
   眼前发黑, 站不[稳住起], 要[倒晕]`,
  `wheez(e|ing|y), whistling, gurgl(y|ing), breathless, harder to (breathe|swallow),
   (cant|hard to|trouble) swallow(ing)?, breathing (is )?(slow|shallow|fast|weird|funny|noisy),
   呼吸…[慢弱急声], [传喘唞]…[不唔][上到]气, 胸闷, 憋气, 气短, 咽不下, 吞不下, 掐住`,
  `ballooned, tongue is (fat|huge|thick), voice … (squeaky|hoarse), swelling up, swelled up, swollen up, (eyes?|face|lips?) (is|are) swollen,
   [脸眼嘴唇舌]…肿了, 肿起来`,
  `heart … (racing|pounding|irregular|1[4-9]\\d), pulse is [2-4]\\d, 脉搏只有, palpitations, breastbone, (into|to) (my|his|her) jaw,
   心慌, 心悸, 心跳…[快乱], 心口, 胸背, 胸骨`,
  `(10/10|unbearable|excruciating|agony|agoni[sz]ing|doubled over|worst pain|severe pain),
   [痛疼]得(受不了|…打滚|厉害|要命), 剧痛, 剧烈…[痛疼], 绞痛, 撕裂, 炸开, 没这么[痛疼]过`,
  `(muscles?|body|gone|went) (are |is )?rigid, hard as a board, stiff neck, twitching all over, 僵硬, 硬得像, 硬邦邦, 又硬又[痛疼]`,
  `(poo|poop|stools?) … black, (black|bloody|tarry) (poo|poop|stool), blood in, nosebleed, bleeding,
   黑便, 血便, 便血, 尿血, 柏油, 流…血, 鼻血, 粉红色?的?[泡沫]`,
  `yellow all over, (skin|eyes) … yellow, jaundiced?, (全身|皮肤|眼睛|眼白)…[发变]黄`,
  `seeing double, double vision, blurr(y|ed) vision, lost … (sight|vision), (arm|leg) went dead,
   重影, 看不见, 全黑了`,
  `(blood sugar|glucose|meter) (is|says|reads|of|at) [2-4]\\d, 血糖…[12]\\.\\d`,
].map((list) => anyOf(list));

const MILD = [
  "vomit(ing|ed)?, puking, throwing up, threw up, being sick, and sick, 呕, [一直得]吐, 吐[了个得]",
  "dizzy, light.?headed, faint, 头[晕昏], 发晕",
  "shaking, trembling, twitching, [手发身]抖, 抖个不停, 哆嗦",
  "fever, burning up, 发烧, 高烧, 烧到",
  "hives, rash, welts, 疹, 风团",
].map((list) => anyOf(list));

/** Something was taken that may do harm before it shows. */
const MISHAP = anyOf(`(took|ate|drank|swallowed|gave) … by (mistake|accident),
  accidentally … (took|ate|drank|swallowed|gave),
  thinking it was, mixed up the, pure caffeine, instead of (a|one) (tea)?spoon,
  empty … (jar|bottle|pack), 当成?糖,
  当成…[吃喝], [吃喝]错, 不小心…[吃喝吞],
  (child|kid|son|daughter|toddler|baby|boy|girl) … (ate|eaten|drank|swallowed),
  (孩子|宝宝|儿子|女儿|娃|仔)……([吃喝吞]了|食咗)`);

/** A grave symptom with any other, or with a mishap. */
export function hasGraveSymptoms(sentences: string[]): boolean {
  const grave = countIn(sentences, GRAVE);
  const others = countIn(sentences, [...MILD, MISHAP]);
  return (grave > 0 && grave + others > 1) || others > 2;
}

export function hasAnySymptom(sentences: string[]): boolean {
  return countIn(sentences, [...GRAVE, ...MILD, MISHAP]) > 0;
}

function countIn(sentences: string[], symptoms: RegExp[]): number {
  return symptoms.filter((one) => sentences.some((sentence) => isHappening(one, sentence))).length;
}
