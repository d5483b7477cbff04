import { anyOf } from "../../plain-text.ts";

/** Something that shoppers ask a shop's pages about. */
export interface Policy {
  asked: RegExp;
  /** What to search the pages for. */
  en: string;
  zh: string;
}

export const CONTACT: Policy = {
  asked: anyOf(`contact(?! lens| paper| with), (?:e ?mail|phone|telephone) (?:address|number),
    your (?:e ?mail|phone|address), (?:call|e ?mail|reach|phone) you, get in touch,
    where are you (?:located|based),
    联系(?:你们|我们|商家|店家|方式|电话), (?:你们的?|客服)(?:电话|邮箱|地址),
    (?:电话|邮箱)是?(?:多少|什么)`),
  en: "contact email phone",
  zh: "联系 电话 邮箱",
};

export const SHIPPING: Policy = {
  asked: anyOf(`ship, shipping, shipped, deliver, delivery, delivered, postage, dispatch,
    (?:will|would|to) (?:it |they )?(?:arrive|get here),
    运费, 邮费, 包邮, 配送, 发货, 快递, 送货, 到货, 送到, 能到, 寄到?`),
  en: "shipping delivery",
  zh: "运费 配送",
};

export const RETURNS: Policy = {
  asked: anyOf(`return, returning, returned, refund, refunded, exchange, send … back,
    退换?货, 退款, 退钱, 退换, 换货, [能以么]退, 无理由, 售后`),
  en: "return refund",
  zh: "退货 退款",
};

export const PAYMENT: Policy = {
  asked:
    anyOf(`(?:pay|pays)(?!s? (?:for )?(?:the )?(?:return|shipping|delivery|postage)), payment, paypal,
    (?:credit|debit) card, mastercard, amex, (?:take|accept) (?:visa|cash|card), cash on delivery,
    invoice, 支付宝?, 付款, 发票, 信用卡, 刷卡, (?:用|支持)微信`),
  en: "payment",
  zh: "支付 付款",
};

/** Shops also sell account books, password locks and sign-in sheets. */
const ACCOUNTS: Policy = {
  asked:
    anyOf(`(?<!into )account(?!s? (?:book|ledger|for \\d)), registration(?! plate| holder), signup,
    (?:i|to|cant|cannot) register, (?:sign|signing) up,
    (?:log|logging|sign|signing) ?(?:in|out)(?! book| sheet),
    (?:forgot|forgotten|lost|reset|recover|retrieve|change) … (?:password|pin code)(?! book| lock),
    (?:user|my) profile, username, newsletter, unsubscribe, mailing list,
    [账帐][号户], 注册(?!商标|号|证|会计), 登[录陆], 注销,
    (?:忘记?了?|找回|重置|修改)密码(?![锁本箱]), 密码忘, 退订`),
  en: "account password",
  zh: "账户 密码",
};

/** The last that is asked counts: "return shipping" is about returns. */
export const POLICIES: Policy[] = [
  CONTACT,
  ACCOUNTS,
  SHIPPING,
  RETURNS,
  PAYMENT,
  { asked: anyOf("warranty, guarantee, 保修, 质保"), en: "warranty guarantee", zh: "保修" },
  {
    asked: anyOf(
      "privacy, (?:my|personal) (?:data|information), 隐私, 个人信息, 我的(?:数据|信息)",
    ),
    en: "privacy",
    zh: "隐私",
  },
  {
    asked: anyOf("coupon, (?:promo|discount) code, voucher, 优惠[券码]"),
    en: "coupon",
    zh: "优惠券",
  },
  {
    asked: anyOf(
      "(?:opening|business) hour, are you open, (?:when|what time) do you (?:open|close), 营业时间, 几点[开关]门",
    ),
    en: "opening hours",
    zh: "营业时间",
  },
];

export function policyOf({ text }: { text: string }): Policy | undefined {
  return POLICIES.findLast(({ asked }) => asked.test(text));
}
