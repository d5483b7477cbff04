const wordsOf = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Grammar, which says nothing of a product. */
export const STOP_WORDS = wordsOf(`
  a about an and as at be been but by for from had has have if in is its of on or than that the
  their to was were with
  有 没有 有没有 什么 哪些 哪个 哪 哪里 哪款 请 请问 问 你 你们 您 您好 你好 我 我们 我的 我想 我要 想 想要
  要 买 想买 卖 找 帮 帮我 给 给我 推荐 介绍 一下 看看 多少 多少钱 怎么 怎么样 如何 可以 能 适合 一款
  一些 一个 点 个 款 的 了 是 在 和 与 或 吗 呢 吧 啊 呀 这 那 这个 那个 东西 吃 喝 用 啥
  关于 里 上 中 着 很 都 也 还 就 把 被 及 以及 或者`);

/** With one of these, a query is a request in words, not a product's name. */
export const REQUEST_MARKS = wordsOf(`
  any anything are buy could does got hello hey how i im it ive looking me my need please
  recommend sell should some something suggest tell thanks there these they this want we what whats
  when where which would you your`);

/** In a request these are wrapping. Elsewhere they name things: "trash can", "no show socks". */
export const REQUEST_WORDS = wordsOf(`
  am can do get give help hi id know like look may might much show so them those us who will`);

/** Before a word, they mean that it is absent. */
export const NEGATIONS = ["without", "no", "non", "not"];
