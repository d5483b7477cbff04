import { words } from "../text/word-list.ts";

/** As a clause of their own, these answer a question with yes. */
export const ASSENTS = words(`
  yes, yep, yup, yeah, correct, right, absolutely, exactly, sure, of course, indeed, certainly
  definitely, precisely, (you|it) (can|is|does), fine, no problem, go ahead, go for it, bingo, that is it
  是的?, 对的?, 嗯, 可以的?, 能的?, 当然, 没问题, 行, 确实`);

/** These say that the shopper is right, whether or not they asked. */
export const CONFIRMATIONS = words(`
  (that|this|you|price|figure) (is|are|sounds|looks)( [a-z]*ly)? (right|correct|accurate), spot on
  you( have)? got it, (remember|read|heard|saw)(ed)? (it |that )?(right|correctly), that is the (price|one), (still|is) the same, not changed, good memory
  没错, 没有?变, (说|记)(得|的)很?(对|准), 就是这个价, 是这个价, 是这样的?[哦呢。]`);

/** They may stand beside an assent without adding to it. */
export const FILLERS = words(`
  that, is, oh, ah, perfectly, totally, quite, thing, and, 亲, 哦, 哒, 呢, 呀, 啊, 哈, 啦, 滴, 的, 噢, 完全`);

/** "Sure, let me check" agrees only to look. */
export const LOOKING_UP = words("let me, i (will|can) (check|look|help), 我(来|帮您|帮你)?(查|看)");

/** A "yes" to these promises help or a search, and confirms no fact. */
export const REQUESTS = words(
  "(do|can|could|would|will) you, (is|are) there, any, anything, 有没有, 有~吗, 帮我, 推荐, 请[^问]",
);

/** With these a shopper proposes a fact without asking. */
export const HEARSAY = words("i (saw|heard|read|think|thought|remember), 记得, 听说, 看到, 好像");
