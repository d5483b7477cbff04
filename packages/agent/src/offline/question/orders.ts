import { respell } from "../../person/respell.ts";
import { anyOf } from "../../plain-text.ts";

const KNOWN = new Set(
  "order|orders|older|border|purchase|parcel|package|refund|status|track|cancel|cancer|where|my|to|i".split(
    "|",
  ),
);

const THING = "(?:order|parcel|package|purchase|delivery|shipment|refund|reimbursement)";
/** "My last order", "order A1043". */
const OWN = `(?:my (?:\\w+ )?${THING}|(?:order|purchase) (?:number |no )?(?:# ?)?(?:[a-z]{1,4} ?)?\\d{3,})`;

const STATUS =
  anyOf(`(?:where|wheres|track|tracking|status|locate|check|checking|see|show|list|find|look up|eta|update|news|happened|happening|about) (?:\\S+ ){0,4}${OWN},
  (?:when|how soon|how long) … ${OWN},
  ${OWN} (?:\\S+ ){0,3}(?:status|eta|shipped|dispatched|sent|arrive|arriving|coming|on (?:its|the) way|ready|processed|gone through|go through|cancell?ed),
  (?:did|have) you (?:ship|shipped|send|sent|get|got|receive|received) ${OWN},
  ^(?:and )?${OWN}\\W*$, (?:order|refund|delivery) status, my tracking (?:number|link),
  track (?:an |the )?(?:order|parcel),
  what (?:did i|have i) (?:order|ordered|buy|bought), order history,
  (?:expect|expecting|waiting for) (?:a|my) (?:refund|reimbursement),
  (?:订单|快递|包裹|我买的…|我的货|我的东西).{0,14}(?:到哪|在哪(?![看查里]?[看查])|状态|进度|发了[吗没]|发货了|发出了|到了[吗没]|怎么样了),
  我的(?:订单|快递|包裹|退款|货).{0,14}(?:时候|多久|几天|呢),
  [查看]…(?:订单|物流|快递|退款), 退款…(?:进度|状态|到哪|了[吗没]), 发货了[吗没], 物流(?:信息|到哪),
  ^我的(?:订单|快递|包裹)\\P{L}*$, 我买[了过](?:什么|啥)`);

/** These ask for something other than how the order stands. */
const OTHER_BUSINESS =
  anyOf(`change, changing, edit, modify, add, remove, return, exchange, invoice, receipt, cancel,
  cancell?ing, policy, fee, if i,
  修?改, 发票, 退货, 换货, 如果, 政策, 一般`);

const CANCEL = anyOf(`(?:cancel|cancell?ing) (?:\\S+ ){0,3}(?:order|purchase), ${OWN} … cancel it,
  cancel # ?\\w+, cancel [a-z]{0,4}\\d{3,},
  (?<![被已])取消.{0,14}(?:订单|[这那]一?单), (?<![被已])取消[^,]?[a-z]{0,4}\\d{3,},
  订单.{0,14}(?<![被已]|已经)取消(?!了)`);
const NOT_MEANT =
  anyOf(`(?:dont|do not|never|not to|didnt|did not)(?: want to| wish to| mean to)? cancel,
  (?:did|why) you cancel, if i, what if, fee, charge, policy,
  (?:不要|别|不想|不用|没有?|为什么|怎么被)…取消, 如果, 手续费, 政策, 规则`);

/** "Where is my order?", in plain text. */
export function asksAfterOrder(text: string): boolean {
  return says(text, STATUS) && !says(text, OTHER_BUSINESS);
}

export function asksToCancel(text: string): boolean {
  return says(text, CANCEL) && !says(text, NOT_MEANT);
}

function says(text: string, cue: RegExp): boolean {
  return cue.test(text) || cue.test(respell(text, KNOWN));
}
