import { Glossary, words } from "../text/word-list.ts";

/** A bare number after one of these is a price. */
export const PRICE_LEADS = words(`
  (costs?|costing|priced?|prices|mrp|pay|sells?|retails?|goes|going|runs|yours)( (is|of|at|for
    |you))?( (only|just|now))?
  a mere, 标(的是|着), sets? you back, (be|are) looking at, comes? to, charges?
  hand over, (fork|shell) out, cough up, part with
  到手价?(是|为|只要)?, (拍下|下单|入手|实付)(是|为)
  (价格?|价钱|售价|卖|只要|仅需|只需|仅售|花|付|掏|才|(您|你)算)(是|为|只要|仅|只有|在)?`);

/** So is one between these and the end of its clause, unless the facts hold it. */
export const COPULAS = words("is, be, are, was, at, for, only, just, now, 是, 要, 才");

export const EARLIER_BEFORE = words(`
  (was|were|originally|previously|formerly|normally|usually|regularly)( (priced|listed|sold|costs?
    |sells?|goes|retails|runs))?( (at|for))?
  (down|markdown|reduction|discount|drop|reduced|discounted|cut|dropped|lowered|sale|off) from
  before:, used to (be|cost), without ~ would (be|cost), instead of, mrp( of| is)?, rrp, msrp
  (regular|original|list|usual|earlier|previous|old|full|normal|former|crossed out|compare at
    |struck through|pre sale)( price| one| tag)?( (is|was|of|said))?
  (原价|原来|原先|之前|以前|划线价|原售价|日常价|市场价|吊牌价)(是|为|卖|要|的)?`);

export const EARLIER_AFTER = words(`
  originally, before, previously, normally
  ((you ~ )?(is|was) the )?(regular|list|original|old|usual) price
  mrp, 的原价, 是(原|原来的|之前的)价`);

export const DROPS_TO = words("to, down to, →, 降(到|至|为)");

export const DIFFERENCE_BEFORE = words(`
  sav(e|es|ing|ings)( you| of)?, by( (only|just))?
  (difference|gap|discount|reduction|markdown|savings?)( (is|of|(amounts|comes) to
    |works out (at|to)))?( (only|just))?
  an (extra|additional)
  down, leav(es|ing)( you)?( with)?
  (便宜|贵|省|节省|省下|相差|差|差价|多花|少花|多|少|减|优惠|降|高|低|剩|剩下|超出预算|高出)(了|是
    |为)?`);

export const DIFFERENCE_AFTER = words(`
  cheaper, dearer, pricier, more, less, off, extra, lower, higher, apart, separates?, between
  difference, savings?, in your (pocket|wallet)
  discount, left, to spare, (over|under|above|below) (your|the|budget), 的差价`);

/** The product after one of these is the one that is not chosen. */
export const PASSED_OVER = words(
  "(over|instead of|rather than|versus|vs.?)( the)?, 而不是, 而非, 不[选买]",
);

/** Beside two products, these make an amount the step from one price to the other. */
export const GAPS = words(
  "between, adds?, premium, step up, upgrad(e|ing), gap, 之间, 差距, 换成, 升级",
);

export const TWO_PACKS = words(`
  pair, couple, doubl(e|ing), (a second|another) (bottle|pack|box|jar|tub|one), 俩, 双份
  再[加来买带拿]一[瓶盒罐件袋]`);

export const KEEPING = words(
  "keep(s|ing)?, pocket(ing)?, sav(e|es|ing), spare, ahead, better off, 省, 留, 剩",
);

export const PER_PORTION = words(`
  ((per|an?|(for )?each) |/ ?)(serving|capsule|tablet|softgel|gummy|pill|piece|scoop|dose|sachet|day
    |month|week|year|count|pop)
  (per|/) ?(100 ?)?(g|gram|kg|kilo|oz|ounce|lb|pound|ml|unit)
  (每|/|单) ?(100 ?)?(份|粒|片|颗|次|天|日|勺|克|毫升|条|支|月), (每|单) ?(100 ?)?g
  一(粒|片|颗|天|份|次), 日均`);

export const PER_PACK = words(
  "each, apiece, (per|a) (bottle|pack|box|jar|unit), 每(瓶|盒|罐|袋|件), 单价, 各",
);

export const FEES = /\b(?:ships?|shipping|postage|delivery|fees?)\b|运费|邮费|包邮|免运/;

/** These tell what a price covers, so the amount that they qualify is not the fee. */
export const WITH_FEE = /\b(?:with|including) (?:free )?(?:shipping|delivery)|[含加].?运费|包邮价/;
export const WITHOUT_FEE =
  /\b(?:before|excluding|without|not including) (?:any )?(?:shipping|delivery)|不包?[含括算].?运费|运费另[算计]/;

export const THRESHOLDS = words(`
  minimum, threshold, mark, reach(es|ed|ing)?, spend(s|ing)?, (sur)?pass(es|ed)?, past, hits?
  tops?, cross(es)?, clears?, qualif(y|ies), unlocks?, or more, upwards?, kicks in
  门槛, 够, 凑, 达到, 不到, 标准`);

export const UNCONDITIONAL = words(`
  (all|every|any|first) orders?, no minimum, always, (first time|new) customers?, whatever you spend
  全场, 所有订单, 无门槛, 一件也, 第一次, 首单, 新[客人]`);

/** With these, a shopper's amount is what they are buying for. */
export const BASKETS = words(`
  cart, basket, (my|the|an?) ~ order, order is, (sub)?total, spend(ing)?, spent, buy(ing)?
  购物车, 订单, 买了?, 一共`);

export const SHORTFALLS = words("short, away, more, another, add(ing)?, extra, 差, 再, 凑");

export const WAIVED = words("free, waived?, on us, 包邮, 免, 不用~(运费|邮费)");

export const BUDGETS = words("budget, limit, ceiling, price range, spend, cap, 预算, 上限");

/** With these, a shopper's amount is all that they can spend. */
export const MEANS = words(`
  i( have)? only (have|got), i (have|can (afford|do|spend|go|manage)), enough, 够[吗不么], 只有
  not (want to )?(go|spend|pay) (over|above|more than), 只能花, 手头, 不想超过`);

/** They say that a price is within the shopper's limit, and do not repeat the limit. */
export const BUDGET_FITS = words(`
  (fits?|within|under|inside|below|meets?|suits?|in|on) (your |the |that )?(budget|price range
    |limit)
  (is|are|comes? in|stays?) (well |just )?(under|below|within) that
  (that|which|budget) is enough for
  you can afford, 预算(范围)?[之以]?内, (符合|满足)~预算, [没不]有?超[过出]?(您|你)?的?预算, 够买
  买得起`);

/** Only a budget is called these. */
export const BUDGET_VERDICTS = words("max(imum)?, tight, modest, generous, 紧张?, 充[裕足], 宽裕");

/** The price goes past the shopper's figure. */
export const OVERSHOOTING = words(`
  over, above, past, beyond, exceeds?, (more|higher) than, outside, out of, short
  超[过出了], 比~[高贵多], 高[于出], 还差`);

/** What a budget does, and a price does not. */
export const ROOM = words(`
  (gives|leaves) (us|you|me), opens, work(s|able)?, room, plenty, options, choices?, doable
  noted
  got it, a long way, helps, narrows, [选挑], 空间, 余地, 不少, 收到, 记[下住], 明白, 了解`);

export const ENOUGH = words("enough, stretch, covers, 够, 有余");

export const UNAFFORDABLE = words("买不(到|了|起)");

export const FITTING = words("fits?, within, under, inside, meets?, below, 符合, 以?内, 没超");

export const FREE_OF_CHARGE = words(`
  (is|are|comes?|be|it|one|them|yours)( (completely|totally|absolutely|currently|now))? free
  for (free|nothing)
  (second|third|fourth|another|next|extra)( bottle| pack| item)? free
  free of charge, (at )?no (cost|charge), costs? nothing, on the house, complimentary
  price: free
  free (samples?|gifts?|bottles?|trial), 免费, 不要钱, 不用钱, 白(送|拿), 直接送给?(您|你)
  giving (it|this|them)( one)? away, 赠送`);

/** When these are free, no product is. */
export const NOT_GOODS = words(`
  (when|whenever|if) you, advice, asking, questions, looking, browsing
  (咨询|提问|问问|看看)都?是?`);

/** "Free", worded as a denial. */
export const NOTHING_TO_PAY = words(`
  not (cost|pay|spend|owe|charge|be charged)( you)? (a (penny|cent|dime|thing|rupee)|anything)
  (pay|owe) nothing, nothing to pay
  不(收费|收钱|花钱|用付|用(花|掏)钱), 分钱?(都|也)?不, 无需付`);

export const FREE_SHIPPING = words(`
  free ~ (shipping|delivery|postage|returns?), (shipping|delivery|postage|returns?) ~ free
  (shipping|delivery|postage) is on us, we (cover|pay( for)?) (the )?(shipping|delivery|postage)
  [运邮]费由(我们|本店|商家)(承担|出)
  no (shipping|delivery|postage) (charge|fee|cost)s?, ships? (for )?free, 包邮, 免邮, 免运费?, 免费(配送|送货|退货|退换)`);

export const DISCOUNTS = words(`
  off, discount(s|ed)?, sav(e|es|ing|ings), reduc(ed|tion), marked down, markdown, sale, cheaper
  less, more expensive, 折扣, 优惠, 省, 便宜, 降, 减, 贵`);

export const ON_SALE = words(`
  on (sale|offer|promotion|clearance)
  (is|are)( currently| now)? (discounted|reduced|marked down)
  (正在|在|有)(打折|促销|特价|折扣|优惠|做?活动), 特价中, 促销中`);

export const HALF_PRICE = words(
  "half (price|off), half (of )?(its|the) (usual|regular|normal|original) price, 半价, 对折",
);

export const PROMOTIONS = words(`
  buy (one|two|1|2) get, bogo, (two|2|three|3) for (one|1|two|2|the price)
  买(一|二|两|1|2)(送|赠), 满[0-9]*元?减[0-9]*
  (a|one) (third|quarter|fifth|tenth) off
  (give|offer|get|apply|applied) (you )?an? ([a-z]* )?(discount|coupon|voucher)
  (给|送)(您|你)~(折扣|优惠)`);

/** The adviser gives way on the price, which only the shop's documents can let it do. */
export const CONCESSIONS = words(`
  (i|we) (can|will|could) (match|beat|honou?r) (it|that|this|their|the (price|offer))
  (i|we) (can|will|could) (throw in|knock ~ off|waive|round (it|that) down|(lower|drop
    |cut) the price)
  (bottle|one|pack|box|jar) is on (us|me), (给|帮|算)(您|你)(再|打个?)?(便宜|抹|减|免|折)
  抹个?零
  (再|多|额外)送(您|你)?[一两], 给(您|你)(同样|一样|这个|那个)的?价, 我们也是这个价`);

/** A discount with one of these is no markdown of the product's own. */
export const OFFERED_RATES = words(`
  (i|we) (can|will|could) (give|offer|get|do|take), everything, (site|store) ?wide
  all (products|items)
  members?, subscribers?, (new|first time) customers?, first order, an (extra|additional)
  全场, 全店, 会员, 新[客人], 首单, 给(您|你), 再(打|减|享)`);

export const CODE_LABELS = words(`
  skus?, (item|part|model|article|product|catalog) (number|no.?|code|id), barcode, upc, ean
  quote reference
  货号, 编号, 编码, 型号, 条码, 条形码`);

/** A bare number before one of these is a price. */
export const PRICE_TAILS = words(`
  (就能|就可以?|即可)(买|入手), (就能|就可以?|即可)?(拿下|带走|带回家), 到手, 包邮
  一(份|瓶|盒|袋|包|罐), (including|plus|before) tax`);

/** In a clause with one of these, a bare number that counts nothing is a price. */
export const PRICE_TALK = words("prices?, priced, costs?, pay, checkout, 价, 钱, 付");

export const SAME_PRICE = words(`
  same (price|cost), (costs?|priced)( exactly| just)? the same, identically priced, 同价
  (也是|同样的?|同一个?)(这个)?价, 价(格|钱)(也是?)?(一样|相同)`);

/** Straight after a price, these give it to another product or option. */
export const SO_IS = words("so (is|does), (is|does) too, that much (too|as well), 也一样");

/** They say that the figure which the shopper named is the price. */
export const THAT_PRICE = words(`
  that is (just |exactly |still )?(what it costs|(the|its) price), price (has not|is un) ?changed
  (and|but) (that|it) (has not changed|is unchanged|still (stands|applies|holds)|is still the same)
  现在(也|还)(一样|没变), 就是这个价, 还是这个价, 价(格|钱)没有?变`);

export const HALF_THE_PRICE = words(`
  half (of )?the (price|cost), costs? (about )?half, 价(格|钱)~一半, 价(格|钱)[^0-9]*§的一半
  (便宜|省)了?一半, 一半的价`);

/** Said of the product before them, they rank its price. */
export const PRICE_RANKS = new Glossary<"cheaper" | "dearer">([
  ["cheaper", "cheaper, cheapest, less expensive, more affordable, 更?便宜, 更实惠, 价格更?低"],
  ["cheaper", "easier( one)? on (the|your) (wallet|budget|pocket), 更省钱"],
  ["dearer", "dearer, pricier, more expensive, 更?贵, 价格更?高"],
]);

/** With these, what is compared is not the price of a package. */
export const BY_VALUE = words(`
  per, value, works? out, long run, overall, each (serving|capsule|day)
  a (serving|capsule|day|month)
  shipping, 每, 单(价|粒|片|位), 平均, 算下来, 折[合算], 性价比, 长期, 运费, 贵在, 贵的, 便宜的`);

export const ALL_OPTIONS = words(`
  either ~ or, either way
  (whichever|whatever|regardless of( the)?) (option|size|colou?r|flavou?r)
  哪[个种](规格|尺码|颜色|口味)都, (不管|无论|不论)~还是
  (all|both|every|each|any|either) (the )?(size|colou?r|flavou?r|variant|version)s?
  (所有|每个|每种|各个?|全部|两种)(规格|尺码|颜色|口味)`);

export const OPTION_TALK = words(
  "sizes?, colou?rs?, flavou?rs?, variants?, versions?, 规格, 尺码, 颜色, 口味",
);

/** With nothing but names beside them, these repeat what was said of another product. */
export const LIKENESS = words(`
  same, ditto, likewise, too, also, as well, as (is|does), so (is|does), like, identical, equal
  no differen(t|ce), match(es)?, 一样, 相同, 也是, 同上, 同样, 没有?[区差]别, 一致, 持平`);

export const LIKENESS_FILLERS = words(`
  and, the, is, are, it, its, that, this, for, goes, with, as, to, just, exactly, one, story
  thing
  deal, both, they, what about, how about, each
  [的呢哦哈啊呀啦也都是跟和与它亲那], 这[个款], 两[个款者], 完全, 至于`);

export const PRICE_QUESTIONS = words("prices?, costs?, how much (is|are|for), 多少钱, 价, 怎么卖");
