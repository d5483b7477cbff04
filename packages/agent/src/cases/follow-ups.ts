import { anyOf, plain, without } from "../plain-text.ts";

/** A case is also what a phone goes in, so that word needs more around it. */
const ASKS_AFTER =
  anyOf(`(?<!(?:file|make|lodge|submit|is) )my (?:earlier |last |previous |open )?complaint(?! is (?:that|about)),
  (?:complaint|case|claim|ticket) status,
  (?:status|update|news|progress|happening|happened) (?:of|on|with|about|to) (?:my|the) (?:case|claim|ticket|complaint),
  (?:what about|how is|hows|check|check on) my (?:case|claim|ticket)(?= going|\\W*$),
  ^(?:what about |check )?case #?\\d+\\W*$,
  (?:complained|(?:made|filed|lodged) a complaint).{0,40}(?:update|news|status|progress),
  ^(?:is|has) (?:it|that|this) (?:been )?(?:solved|resolved)(?: yet)?\\W*$,
  我的(?:投诉|工单), (?:投诉|工单).{0,8}(?:怎么样|进[度展]|状态|结果|到哪|有消息|了[吗没么]),
  查…(?:投诉|工单)`);

const ASKS_FOR_NEWS =
  anyOf(`^(?:(?:hi|hello|so|is there|are there|do you have)\\W+)*any (?:update|news|progress)s?(?: yet| on (?:it|this|that))?\\W*$,
  ^(?:请问|现在)*(?:有(?:没有)?(?:消息|进展|结果)|处理得?怎么样|(?:怎么|为什么)?还没有?人?(?:处理|回复))了?[吗呢啊]?\\P{L}*$`);

const SOLVED = anyOf(`solved, resolved, fixed, sorted(?: out)?,
  (?:all|everything is|everythings) (?:good|fine|ok|all right) now,
  close (?:the|my) (?:case|complaint), 解决了?, (?:处理|弄|修)好了?`);
const DENIAL = anyOf("not, isnt, hasnt, wasnt, havent, nothing, never, 没有?, 未");
/** With anything else, the message is no clear verdict: "fixed blade", "solved, but now it leaks". */
const WRAPPING =
  anyOf(`yes, yeah, yep, no, nope, ok, okay, great, thank, thank you, a lot, so much, please, it,
  its, that, thats,
  this, the, my, problem, issue, case, complaint, is, ha, was, been, got, all, now, still, yet,
  really, at all, you, can, and,
  是的?, 对的?, 好的, 嗯+, 不是?, 问题, 事情, 这个, 已经?, 都, 还是?, 根本, 仍然, 并, 得到,
  谢谢[你您]?, [了啦啊呀哦]`);

/** "What about my complaint?" */
export function asksAfterCase(message: string): boolean {
  return ASKS_AFTER.test(plain(message).trim());
}

/** "Any update?", which names nothing. From a shopper who has a case, it asks after that. */
export function asksForNews(message: string): boolean {
  return ASKS_FOR_NEWS.test(plain(message).trim());
}

/** The trigger that a clear "yes, it's solved" or "no, still not fixed" stands for. */
export function verdictIn(message: string): "confirm" | "reopen" | undefined {
  const text = plain(message).trim();
  if (!SOLVED.test(text) || /\?|^(?:is|has|was|can)\b/.test(text)) return undefined;
  if (/[\p{L}\p{N}]/u.test(without(text, SOLVED, DENIAL, WRAPPING))) return undefined;
  return DENIAL.test(text) ? "reopen" : "confirm";
}
