import { anyOf, plain, without } from "../plain-text.ts";
import { respell } from "./respell.ts";

const TALK = "talk|talking|speak|speaking|chat|chatting";
const REACH = "contact|contacting|reach|reaching|call|calling";
const PASS = "transfer|connect|direct|redirect|forward|escalate|switch|pass|put";
const STAFF = "human|person|agent|operator|representative|rep|staff|employee|manager|supervisor";
const ANYBODY = `${STAFF}|someone|somebody|anyone|anybody|people|assistant|team|support|owner|seller`;
const REAL = "real|live|actual|human";
const GLUE = "a|an|the|to|with|i|u|me|you|can|could|how|help|need|want|please|customer|service";

const KNOWN = new Set([TALK, REACH, PASS, ANYBODY, REAL, GLUE].join("|").split("|"));

/**
 * "One of your", "a bloody". Not "my agent" or "a voice assistant", nor what begins another phrase.
 */
const BETWEEN =
  "(?:(?!(?:my|our|his|her|other|about|for|if|when|in|on|and|or|lens|lenses|voice|google|virtual|ai)\\b)[a-z]+ ){0,3}";
const ENDS = "(?= ?(?:$|[^a-z\\s]|(?:please|pls|now|asap|to|who|not|here|right|i|instead)\\b))";

/** What follows 人工 when it is a person, and not "artificial" as in 人工色素 or 人工泪液. */
const ZH_ENDS =
  "(?=$|\\P{L}|人工|客服|服务|坐席|在|来|帮|回[复答]|处理|接|聊|说话|沟通|咨询|[了呢吗么吧啊呀哈])";
const ZH_STAFF = "(?:人工|真人|活人|客服|店员|店长|老板|掌柜|经理|负责人|工作人员)";

const REQUEST = anyOf(`(?:${TALK}) (?:[a-z]+ )?(?:to|with) ${BETWEEN}(?:${ANYBODY}),
  (?:${TALK}) (?:[a-z]{1,4} )?(?:an? )?(?:${STAFF}|someone|somebody|assistant)${ENDS},
  (?:${REACH})(?! with) ${BETWEEN}(?:${ANYBODY}),
  (?:hold of|in touch with|through to|a word with) ${BETWEEN}(?:${ANYBODY}),
  (?:${PASS})(?: (?:to )?(?:me|us)| (?:this |it )?to) ${BETWEEN}(?:${ANYBODY}),
  (?:${REAL}) (?:person|human|agent|operator|representative|assistant|support|help),
  (?:want|need|get|get me|give me|prefer|is there|like) (?:an?|the|your) (?:${STAFF})${ENDS},
  (?:someone|somebody|anyone|human|person) (?:i can|i could|to) (?:${TALK}),
  ^(?:an? )?(?:${STAFF})(?: please| pls| now)?\\W*$, customer (?:service|support|care|assistance),
  (?:transfer|connect) me${ENDS}, call me(?: back)?${ENDS}`);

const ZH_REQUEST =
  anyOf(`转接?(?:人工|真人|客服), (?<!还是|或者?|不是|[含无非])(?:人工|真人|活人)${ZH_ENDS},
  (?:找|叫|要|接|联系|有没有|有|[跟和与])(?:一?[下个位])?(?:你们的?|在线)?${ZH_STAFF}${ZH_ENDS},
  客服(?=\\P{L}*$|在[吗么不哪]|呢|电话|微信|怎么|几点|上班), [找来换]个人${ZH_ENDS},
  找个?人(?:$|问|帮|聊), 给我回个?电话`);

/** "I don't want to talk to a human", up to the person who is not wanted. */
export const DECLINES_PERSON =
  anyOf(`(?:i |id )?(?:(?:dont|do not|didnt|never)(?: really)? (?:want|wanna|need|wish|have to|ask for|asked for)|no need|rather not|without|(?:dont|do not)(?= (?:${PASS}|${REACH})))(?: (?!(?:i|but|just|get|give|let|please|bot|robot|ai|machine)\\b)[a-z]+){0,6} (?:${ANYBODY}|customer service),
  我?(?<![要用需想])(?:不要|不用|不需要|不想|不必|无需|别|不)(?:再|给我|帮我|转|找|叫|要|接|联系|[跟和与])*${ZH_STAFF}+(?:服务|聊天?|说话)?${ZH_ENDS}`);

/** Whether the shopper asks for a person, in English or Chinese, however they spell it. */
export function asksForPerson(message: string): boolean {
  const text = plain(message).trim();
  return (
    ZH_REQUEST.test(without(text, DECLINES_PERSON)) ||
    REQUEST.test(without(respell(text, KNOWN), DECLINES_PERSON))
  );
}
