/** Grammar, and the words that shoppers wrap a request in. */
export const STOP_WORDS = new Set(
  `a about am an and any anything are as at be been but buy by can could do does for from get give
  got had has have hello help hey hi how i id if im in is it its ive know like look looking may me
  might much my need of on or please recommend sell should show so some something suggest tell than
  thanks that the their them there these they this those to us want was we were what whats when
  where which who will with would you your
  有 没有 有没有 什么 哪些 哪个 哪 哪里 哪款 请 请问 问 你 你们 您 您好 你好 我 我们 我的 我想 我要 想 想要
  要 买 想买 卖 找 帮 帮我 给 给我 推荐 介绍 一下 看看 多少 多少钱 怎么 怎么样 如何 可以 能 适合 一款
  一些 一个 点 个 款 的 了 是 在 和 与 或 吗 呢 吧 啊 呀 这 那 这个 那个 东西 吃 喝 用 啥`.split(
    /\s+/,
  ),
);

/** Before a word, they mean that it is absent. */
export const NEGATIONS = ["without", "no", "non", "not"];
