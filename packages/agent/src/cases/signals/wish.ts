import { anyOf } from "../../plain-text.ts";

export const FILE = "file|filing|lodge|lodging|make|making|submit|submitting|raise|register|open";

/** "A bloody", "an official customer". Not a claim on a warranty, or one that a label makes. */
export const KIND_OF =
  "(?:(?!(?:warranty|insurance|health|any|no|that|this|the|such|my)\\b)[a-z]+ ){0,3}";
const ENDS =
  "(?= ?(?:$|[^a-z\\s]|(?:against|about|for|with|on|over|regarding|please|now|how|help|i|because)\\b))";

/** The shopper says that they want to complain. */
export const WISH = anyOf(`(?:${FILE}|put in|send|leave) ${KIND_OF}(?:complaint|reclamation),
  (?:want|like|need) (?:this|it) escalated, escalate (?:this|it|my),
  (?<!(?:it|they|label|maker|brand) )(?<!does (?:\\w+ ){1,3})(?:${FILE}) ${KIND_OF}claim${ENDS},
  (?:complaint|claim|reclamation) against (?:you|your|ur|yur|this (?:shop|store|company)),
  (?:consumer|customer) (?:reclamation|claim)${ENDS},
  (?:i have|ive got|i have got|this is|heres|here is) (?:a|an|another) (?:\\w+ )?complaint,
  (?:formal|official) complaint,
  (?:(?:want|like|need|have|wish|going|writing|calling|here|how|where) to|wanna|(?:do|can|should|could) i|i (?:will|must)) complain(?!s),
  ^(?:a )?(?:complaint|complain)(?: please)?\\W*$, ^complaint(?= ?:| about (?:my|order)),
  (?:report|reporting) (?:you|your (?:shop|store|company)) to,
  (?:要|想|怎么|如何|怎样|哪里?|哪儿|去|必须|得|会|我)投诉(?![率多过的]), [向找跟]…投诉,
  投诉(?:你|客服|快递|商家|卖家|一下|电话|渠道|入口), ^投诉(?!\\p{L}),
  (?:要|想|申请)(?:索赔|维权|举报), (?:打|找)12315, 消协, 消费者协会, 消保官, 工商局, 市场监管,
  trading standards, ombudsman, small claims, legal action, chargeback,
  (?:dispute|disputing) (?:the|this) (?:charge|payment)`);
