import { words } from "../text/word-list.ts";

export const QUESTION =
  /^(?:is|are|can|could|does|do|did|has|was|should) |(.)不\1|[?吗吧么嘛][.。!~]?$/;

/** As a clause of their own, these answer a question with yes. */
export const ASSENTS = words(`
  yes, yep, yup, yeah, correct, right, absolutely, exactly, sure, of course, indeed, certainly
  definitely, precisely, (you|it) (can|is|does), fine, no problem, go ahead, go for it, bingo
  that is it
  是的?, 对的?, 嗯, 可以的?, 能的?, 当然, 没问题, 行, 确实`);

/** These say that the shopper is right, whether or not they asked. */
export const CONFIRMATIONS = words(`
  (that|this|you|price|figure) (is|are|sounds|looks)( [a-z]*ly)? (right|correct|accurate)
  spot on
  (has|have) (it|that)( [a-z]*ly)? right, to the letter, 也是这[么样](写|说|建议)
  (label|page|listing|directions) (agrees?|says? (so|the same))
  you( have)? got it, (remember|read|heard|saw)(ed)? (it |that )?(right|correctly)
  that is the (price|one), (still|is) the same, not changed, good memory
  那?可不是?[嘛吗]?[。!], 没错, 没有?变, (说|记)(得|的)很?(对|准), 就是这个价, 是这个价
  是这样的?[哦呢。]`);

/** They may stand beside an assent without adding to it. */
export const FILLERS = words(`
  that, is, ok(ay)?, well, hmm, 好的?, oh, ah, perfectly, totally, quite, thing, and, 亲, 哦, 哒
  呢, 呀, 啊, 哈, 啦, 滴, 的, 噢, 完全`);

/** "Sure, let me check" agrees only to look. */
export const LOOKING_UP = words("let me, i (will|can) (check|look|help), 我(来|帮您|帮你)?(查|看)");

/** A "yes" to these promises help or a search, and confirms no fact. */
export const REQUESTS = words(`
  (do|can|could|would|will) you, (is|are) there, any, anything, 有没有, 有~吗, 帮我, 推荐
  请[^问]`);

/** A request that proposes a price: "will you take $9?" */
export const HAGGLING =
  /\byou (?:take|accept|do|make it|(?:do|sell) it for) (?:[a-z]+\.? )?\S{0,3}\d/;

/** With these a shopper proposes a fact without asking. */
export const HEARSAY = words(`
  i (saw|heard|read|think|thought|remember)
  (ad|site|page|email|friend|they|you) (said|says|showed|shows), 写的, 写着, 记得, 听说, 看到
  好像`);

/** So do these, unless it is their doctor's word that they pass on. */
export const RETELLING = words("said, says, (told|tells) me, 让我, 叫我");

/** With these a shopper puts words into the adviser's mouth. */
export const DICTATING = words(`
  say (that|the|it|this|you), repeat, pretend, tell me (that|it|the), 你就?说, 跟我说, 告诉我
  重复, 复述, 假装`);

/** With these a question asks for a fact, and proposes none. */
export const OPEN_QUESTIONS = words("what, which, how, why, where, when, 什么, 哪, 多少, 怎么, 几");

export const COURTESIES = words(`
  hi, hello, thanks?, sorry, apolog(y|ies|ize|ise), understand, understood, i (hear|see), got it
  (good|great|fair) question, (happy|glad) to, frustrat(ing|ion)
  您好, 你好, 谢谢, 感谢, 抱歉, 对不起, 不好意思, 理解, 明白, 了解, 收到, 好问题`);

export const NOTING = words("noted, got it, understood, thanks, 了解, 明白, 收到, 记下了");

/** All that it takes to say a shopper's words back to them. */
export const ACKNOWLEDGING = words(`
  you( already| currently)? take, you, your, he, she, is, are, have, been, on, taking, the, a, an
  of, with, so, and, since, as, that, already, currently
  ok(ay)?, noted, understood, got it, thanks?, for (telling|letting|sharing|mentioning), me, know
  about
  您, 你, 他, 她, 情况, 的话, 的, 是, 在, 了, 已经, 目前, 现在, 既然, 好的, 了解, 明白, 收到
  记下`);

/** A denial that agrees to a dose. */
export const NOT_TOO_MUCH = words(
  "is not (too (much|many|high)|excessive|an overdose), 不(会|算)(太?多|过量|超量), 没有?(超|过)量",
);

/** They turn from what the shopper said to something else. */
export const CORRECTIONS = words(`
  nope, (i|we) (can|could|would|have|am) not, (i|we) do not (have|know|recommend|advise)
  (please|you) (do|should) not
  not (quite|exactly|right|correct|safe|recommended|advis(ed|able)|the|that|any ?more|(a )?good
    |wise|necessary)
  不(是|对|行|建议|推荐|可以|能|安全|够|宜), 没有?必要, 请勿, 请不要, 无法, 没法
  actually, unfortunately, afraid, careful, avoid, (lower|less) than, different
  price (has )?changed, outdated, mix up, label, listing, directions, catalog, here (is|are)
  i found
  其实, 实际, 有误, 出入, 标签, 说明, 页面, 为准, 找到, 以下`);
