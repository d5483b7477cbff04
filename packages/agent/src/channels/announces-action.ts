/** A longer reply has said something besides. */
const MAX_LENGTH = 200;

const LOOKUP = [
  /\b(?:let me|let's|i'll|i will|i'm going to|i am going to|allow me to)\s+(?:(?:just|quickly|now|first|go|go ahead and|try to)\s+)*(?:(?:double-)?check|look(?! forward)|search|find|see|pull up|fetch|compare|verify|(?:take|have) a (?:\w+ )?look)\b/,
  /^(?:(?:i'm|i am|just|now) )*(?:checking|searching|looking (?:up|for|into|(?:that|this|it) up))\b[^,]{0,40}$/,
  /(?:我|这就|马上|正在)(?:这就|马上|现在|先|再|来|去|[帮为给替][你您])*(?:查|搜|找|看看|看一?下|确认|核实|对比|比较)(?!一下了|[了过不]|.?[到出])/,
];
const WAIT =
  /^(?:please )?(?:(?:one|just a|give me a) (?:moment|second|sec)|hold on|hang on|wait)\b|稍等|稍候/;
const PLEASANTRY =
  /^(?:sure|ok|okay|of course|certainly|absolutely|got it|no problem|(?:good|great) question|hi|hello|好的?|可以|没问题|当然|收到|明白了?|[你您]好)$/;
/** An offer that waits for the shopper is a whole answer. */
const OFFER =
  /[?？]|\b(?:if you|once you|when you|let me know|tell me)\b|如果|告诉我|需要的话|可以[帮为]|吗/;

/** Whether a reply only says that it will look something up, as in "Let me check that." */
export function announcesAction(text: string): boolean {
  const reply = text.trim().toLowerCase().replaceAll("’", "'");
  if (reply.length > MAX_LENGTH || OFFER.test(reply)) return false;
  const sentences = reply
    .split(/[.!:](?=\s|$)|[。！：…\n]/)
    .map((sentence) => sentence.replace(/\.+$/, "").trim())
    .filter((sentence) => sentence && !PLEASANTRY.test(sentence));
  return sentences.length > 0 && sentences.every(announces);
}

function announces(sentence: string): boolean {
  return WAIT.test(sentence) || LOOKUP.some((pattern) => pattern.test(sentence));
}
