import type { CaseTopic } from "@askshelf/protocol";
import { respell } from "../person/respell.ts";
import { anyOf, plain, without } from "../plain-text.ts";
import { asksAfterCase } from "./follow-ups.ts";
import { CONTENT, GRIEVANCES, PROTEST } from "./grievances.ts";
import { orderNumberIn } from "./order-number.ts";

export interface Complaint {
  topic: CaseTopic;
  /** An order number that the message gives. */
  reference?: string;
}

const FILE = "file|filing|lodge|lodging|make|making|submit|submitting|raise|register|open";
const MENDED = `${FILE}|complaint|complain|claim|reclamation|against|customer|consumer|refund|payment|charged|twice|arrived|received|damaged|broken|delivery|delivered|parcel|package|order|wrong|still|waiting|service|problem|issue|with`;
/** Words that are one slip from those, and the short ones that get stuck to them. */
const KEPT =
  "compliant|complains|complaints|claims|changed|charger|charge|charges|arrive|arrives|receive|receiver|receives|damage|deliver|delivers|older|border|orders|packaged|wanting|writing|washing|fine|five|fill|made|male|wish|width|issues|problems|tissue|a|an|to|i|my|help";
const KNOWN = new Set(`${MENDED}|${KEPT}`.split("|"));

/** "A bloody", "an official customer". Not a claim on a warranty, or one that a label makes. */
const KIND_OF = "(?:(?!(?:warranty|insurance|health|any|no|that|this|the|such|my)\\b)[a-z]+ ){0,3}";
const ENDS =
  "(?= ?(?:$|[^a-z\\s]|(?:against|about|for|with|on|over|regarding|please|now|how|help|i|because)\\b))";

const WISH =
  anyOf(`(?:${FILE}|put in|send|leave) ${KIND_OF}(?:complaint|reclamation), (?:want|like|need) (?:this|it) escalated, escalate (?:this|it|my),
  (?<!(?:it|they|label|maker|brand) )(?<!does (?:\\w+ ){1,3})(?:${FILE}) ${KIND_OF}claim${ENDS},
  (?:complaint|claim|reclamation) against (?:you|your|ur|yur|this (?:shop|store|company)), (?:consumer|customer) (?:reclamation|claim)${ENDS},
  (?:i have|ive got|i have got|this is|heres|here is) (?:a|an|another) (?:\\w+ )?complaint, (?:formal|official) complaint,
  (?:(?:want|like|need|have|wish|going|writing|calling|here|how|where) to|wanna|(?:do|can|should|could) i|i (?:will|must)) complain(?!s),
  ^(?:a )?(?:complaint|complain)(?: please)?\\W*$, ^complaint(?= ?:| about (?:my|order)), (?:report|reporting) (?:you|your (?:shop|store|company)) to,
  (?:要|想|怎么|如何|怎样|哪里?|哪儿|去|必须|得|会|我)投诉(?![率多过的]), [向找跟]…投诉, 投诉(?:你|客服|快递|商家|卖家|一下|电话|渠道|入口), ^投诉(?!\\p{L}), (?:要|想|申请)(?:索赔|维权|举报), (?:打|找)12315, 消协, 消费者协会`);

/** A sentence that supposes, or reports what happened to others or elsewhere. */
const NOT_THEIR_OWN =
  anyOf(`what if, what happens, what (?:do|should) i do (?:if|when), in case, in the event, suppose(?!d),
  ^(?:and |but |so )?if (?:my|the|it|an?|they|i (?:get|receive|am|was)),
  (?:has|have|did|does) (?:any ?(?:one|body)|others|people), (?:review|reviewer|people|others|customer|someone|friend)s? (?:\\w+ )?(?:say|said|mention|mentioned|report|reported|wrote),
  i (?:heard|read), (?:another|other|different) (?:shop|store|seller|site|company|brand), elsewhere, somewhere else, (?:from|on|at) (?:amazon|ebay|walmart|aliexpress|temu), my old,
  如果, 万一, 要是, 假如, 假设, 的话, 会不会, 听说, 有人说, 评[论价]里?说, 别家, (?:别的|其他)(?:店|平台|地方), 别处`);

/** The part of a sentence that asks, doubts or denies. */
const NOT_ASSERTED = [
  /\b(?:if|unless|whether|worried|afraid|hope|make sure|will i|would i|(?:do|does) (?:they|it|these|you) (?:ever|often|usually))\b[^,]*/u,
  anyOf(`(?:dont|do not|didnt|not) (?:want|wish|need|mean|like|trying|going|here) to (?:complain|(?:${FILE}) ${KIND_OF}(?:complaint|claim)),
    (?:no|without|never had) (?:an? |any )?(?:problem|issue|trouble|error)s? with \\w+(?: payment)?, (?:nothing|none)(?: of \\w+)? (?:was |is |arrived |came )(?:broken|damaged|missing),
    (?:not|never|wasnt|isnt|no) (?:arrived? |been )?(?:broken|damaged|leaking|expired|missing|late|charged twice),
    (?:for|with) (?:my |a )?(?:damaged|broken|cracked) (?:hair|skin|nail|heel|lip|bone),
    (?<!为什么|怎么)(?:不是|不想|不用|不要|没有?)(?:要|来|想)?投诉, 没有?(?:任何)?(?:破损|损坏|过期|质量问题|发错|少发), 不差, [别不]要?[发寄送]错,
    (?:会|容易)[^,]{0,12}[吗么], (?:多久|几天|时候)[会能][^,]*, [^,]{0,20}(?:包赔|包退|包换|承担)[^,]{0,10}[吗么], (?:是不是|有没有|怕|担心)[^,]*`),
];

/** Whoever tells of a fault and asks what to buy, or how to mend it, wants an answer and no case. */
const ADVICE =
  anyOf(`(?:do|does|can) (?:you|anyone|they) (?:sell|have|carry|stock|know|recommend), (?:where|can) (?:can |do )?i (?:buy|order|purchase|find|get),
  what (?:kind|type|size), which, how (?:do|can|to) (?!i (?:get|return|contact))\\w+, looking for, (?:is|are) (?:this|that|it|they) (?:normal|supposed|meant), will (?:this|it|these),
  推荐, 有没有卖, 想买, 哪[个款], 怎么[修装用], 正常吗`);
const REMEDY = anyOf("refund, money back, send me, your fault, 退[款货钱], 换货, 补发, 赔");

/** For a complaint that names its subject, but not what went wrong. */
const SUBJECTS: [CaseTopic, RegExp][] = [
  ["payment", anyOf("payment, charge, charged, billing, my card, 支付, 付款, 扣[款费]")],
  ["refund", anyOf("refund, reimbursement, money back, 退[款钱货]")],
  ["delivery", anyOf("delivery, shipping, parcel, package, courier, 快递, 物流, 发货, 配送")],
  ["product", anyOf("product, item, quality, 质量, 商品, 产品")],
  ["service", anyOf("service, staff, support, agent, 客服, 服务, 态度")],
];

/** Whether the shopper complains or wants to, in English or Chinese, and of what. */
export function complaintIn(message: string): Complaint | undefined {
  const said = assertedIn(message);
  const readings = [said, respell(said, KNOWN).replace(/ (?=[,.])/g, "")];
  const says = (words: RegExp): boolean => readings.some((text) => words.test(text));

  const grievance = grievanceIn(says);
  const wished = says(WISH)
    ? (SUBJECTS.find(([, words]) => says(words))?.[0] ?? "other")
    : undefined;
  const wantsAdvice = grievance === "product" && says(ADVICE) && !says(REMEDY);
  const topic = wantsAdvice && !wished ? undefined : (grievance ?? wished);
  // Asking after a complaint is not making it again.
  const onlyAsks = (topic === "service" || topic === "other") && asksAfterCase(message);
  if (!topic || onlyAsks) return undefined;
  const reference = orderNumberIn(message);
  return { topic, ...(reference && { reference }) };
}

function grievanceIn(says: (words: RegExp) => boolean): CaseTopic | undefined {
  const named = GRIEVANCES.find(
    ({ dealing, trouble, outright }) => says(outright) || (says(dealing) && says(trouble)),
  );
  if (named || !says(PROTEST) || says(CONTENT) || says(ADVICE)) return named?.topic;
  // "My order" is a dealing of two topics, and with no fault named the delivery is likelier.
  const topics = GRIEVANCES.filter(({ dealing }) => says(dealing)).map(({ topic }) => topic);
  return topics[0] === "product" && topics.includes("delivery") ? "delivery" : topics[0];
}

/** What the shopper states as their own experience. Its sentences run on, as a grievance may span two. */
function assertedIn(message: string): string {
  return plain(message)
    .split(/[?!;。\n]+|\.(?!\d)/u)
    .map((sentence) => sentence.replace(/\s+/g, " ").trim())
    .filter((sentence) => sentence && !NOT_THEIR_OWN.test(sentence))
    .map((sentence) => without(sentence, ...NOT_ASSERTED).trim())
    .join(", ");
}
