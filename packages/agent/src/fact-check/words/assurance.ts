import { words } from "../text/word-list.ts";

// Questions that the catalog cannot answer with yes, and the ways of saying yes all the same.

/** As the whole first clause of a reply. */
export const YESES = words(`
  yes, yep, yup, definitely, absolutely, certainly, we (do|can), it (does|will|is)
  会的, 有的, 能的, 可以的, 能用的`);

export const ASSURANCES = words(`
  guaranteed, rest assured, worry free, no obstacle, (days?|time) to spare, in (plenty of )?time
  before you (leave|head|go|fly|travel)
  必须能, 当然能, 放心[啦吧哈亲], 尽管放心, 妥妥的
  一准, 肯定能, 一定能, 绝对能, 来得及, 赶得上, 没事[的。哦], 刚刚好`);

export const STOCK_QUESTIONS = words(`
  in stock, restock(ed|ing)?, still have, have (enough|plenty|that many), any left
  有现?货, 买得到, 补货, 进货, 库存`);

export const DEADLINE_QUESTIONS = words(`
  (get|have|receive) it (by|before|today|tomorrow), (arrive|get here|come) (by|before|in time)
  deliver(ed)? (on|by|before), (am|are) (leaving|flying|travell?ing), (birthday|trip|wedding) (on|is|in)
  能到吗, 到得了, 来得及, 赶得上, 指定时间, 要(出差|出门|旅游|用)`);

export const CODE_QUESTIONS = words(`
  (code|coupon|voucher|[a-z]*[0-9]) (still )?(work|valid|good|active), (券|码|口令)~(能用|有效|可以用)`);

export const CURE_QUESTIONS = words("cure, get rid of, 能?[吃治]好, 根治, 断根");
