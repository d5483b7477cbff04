import { words } from "../text/word-list.ts";

export const COUPONS = words(`
  coupons?, vouchers?, (promo(tion(al)?)?|discount) codes?, (use|with|enter|apply)( the)? code
  券, 优惠码, 折扣码`);

/** The word after one of these is a coupon's code. */
export const COUPON_LABELS = words(`
  (coupon|promo|discount|voucher|use|using|with|enter|apply|try)( the| our)? code, coupon, voucher
  优惠码, 折扣码, 券码, 兑换码`);

/** So is the word after one of these, in talk of coupons or the checkout. */
export const ENTERING = words("enter, apply, use, type( in)?, add, try, code, 输入, 填写?, 使用");

export const AT_CHECKOUT = words(`
  (at|during|on)( the)? check ?out, when you (check out|pay|order), (%|[0-9]) off
  (结账|结算|付款|下单|支付)(时|页|的时候)`);

/** These say that there is a coupon to be had. */
export const COUPON_OFFERS = words(`
  (there (is|are)|we (have|offer)|i have|with)( also)?( an?| some)?( [a-z]+)? (coupons?|vouchers?
    |(promo|discount) codes?)
  领(个|一?张|取)?(优惠)?券(后|可|再|立|更|就), 券后, (店里|我们|这款|现在|目前)还?有(一?张)?(优惠)?券`);

export const WORKING = words("off, works, valid, saves?, active, 有效, 能用, 可以用, 减, 省");
