import { words } from "../text/word-list.ts";

export const IN_STOCK = words(`
  in stock, in our warehouse, on hand, ready to ship, restocked, well stocked, on the shel(f|ves)
  (still|currently|readily|immediately) available, available (now|today|right now|immediately)
  (plenty|lots|few|some|[0-9][0-9]*)( (units?|bottles?|items?|of them))? (left|remaining), plenty of stock
  (low|limited|ample|good) (on )?(stock|inventory), running (low|out), selling (out|fast)
  (stock|inventory)( levels?)? (is|are|looks?) (low|good|fine|plentiful|limited|available|high)
  availability: (yes|available), (is|are) available to (order|buy|ship)
  有现?货, 现货, 有库存, 库存(充足|充裕|紧张|不多|还有|很多|有限|足够), 货源充足, (仅|只|还)剩 ?[0-9一二两三几][0-9]* ?(件|瓶|盒|个)
  (we|i) (have|do have|still have)( got)? (lots|plenty|loads|enough|several|many), we (have|got) (it|them) (here|now)
  (仓库|库里|店里)~(还有|有), 还有(不少|很多)?(货|库存), 货(很|还)?(足|多)
  (have|has) (it|them|this|this one|these|that) available`);

export const SOLD_OUT = words(`
  sold out, out of stock, (currently|temporarily) unavailable, no longer available, back ?ordered
  售罄, 售完, 缺货, 没有?货, 无货, 断货, 卖完, 卖光`);

export const MARKED = words("marked, listed, flagged, shown?, 标记, 标为, 标注, 显示");

export const DELIVERING = words(`
  arriv(e|es|al|ing), deliver(s|ed|y)?, ship(s|ped|ping)?, dispatch(es|ed)?, (get|have|receive) (it|them|your)
  reach(es)? you, at your door, (be|get) (there|with you|to you), (goes|go|sent|send it) out
  发货, 发出, 送达, 送到, 到货, 收到, 配送, 寄出, (能|可|会|就)到, 到家, 到手, 日达
  yours by, doorstep, in your hands, land(s)?, turn up, show up, (肯定|一定|准|保证|准时|左右|前|内)到`);

export const DATES = words(`
  today, tonight, tomorrow, overnight, (next|same) day, (this|next|the) week(end)?, christmas
  (mon|tues|wednes|thurs|fri|satur|sun)day
  (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* [0-9][0-9]?(st|nd|rd|th)?
  今(天|日|晚), 明(天|日|早), 后天, 当(天|日), 次日, 隔(天|日), (本|下|这)周, (周|星期)[一二三四五六日末], [0-9]月[0-9]`);

export const ORDER_THINGS = words(`
  orders?, payments?, refunds?, cart, basket, purchase, card, parcel, package, money, checkout, return
  订单, 付款, 支付, 款项, 购物车, 包裹, 退货, 货款
  (bottles?|items?) (is|are|has|have), amount, funds, 钱`);

export const ORDER_ACTIONS = words(`
  plac(e|ed|ing), confirmed, process(ed|ing)?, submit(ted)?, cancel(l?ed|l?ing)?, issu(e|ed|ing), add(ed|ing)?
  received, taken, charged?, shipped, dispatched, approved, completed?, (went|gone|put) ~ through, put
  on (its|the) way, successful, created, initiated, sent, booked, updated, started, accepted, is in, all set
  提交, 确认, 取消, 完成, 成功, 收到, 加入, 加到, 放进, 放入, 生成, 创建, 发货, 发出, 处理, 办理, 受理, 退回
  on their way, back (on|in|to) your, credited, returned to, paid, 退给, 退还, 到账, 在路上`);

/** These need no object. */
export const ORDER_DEEDS = words(`
  ordered, refunded, refund you, (been|have) charged, charged you, reserved?, purchased, bought
  order (it|them|one|this|that), 下好?了?单, 退款, 退钱, 扣款, 预留, 订购, 订好, 拍下
  (cancell?ed|booked|processed|paid for|secured|set aside) (it|that|this|them|one), checked (you )?out`);

/** The adviser did it or will, or it has happened to this shopper. */
export const HAPPENED = words(`
  (i|we)( (have|just|already|will|am|are|went)), i, let me, (has|have)( now| just| already)? been
  your ~ (is|was|has|went|will), you (are|were), successful(ly)?, done, now
  已经?, 正在, 成功, 好了, (为|帮|给|替)(您|你), 马上, 这就
  will be back, for you, (is|are) on (its|their|the) way`);

/** These claim a handover whoever is named. */
export const HANDOVERS = words(`
  transferr(ed|ing), escalat(ed|ing), (connected|connecting|handed|handing|passed|passing) you
  (put|putting|patched|patching) you through, you are( now| being)? (connected|in the queue|in line|next)
  (hand|transfer|connect|escalate) (you|this|your), put you (through|in touch), (transfer|handoff|handover) (is|has|complete)
  (added|placed|put) you (in|to) the queue, (opened|created|raised|filed|logged) a( support)? (ticket|case)
  转接, 转人工, 转交, 转过去, 接通, 排队, 工单, 排在, 队列, (叫|喊|找|摇)了?人, (给|帮|为)(您|你)(找|叫|请)(一?个|一?位)~(来|的人), 回电, 回访
  (your|a|the)( support)? ticket, (in|joined) (the|a|our) queue, call ?back, help is ~ (way|coming)
  (shared|sent|passed|raised|left) ~ (with|to|for) (the|our) (store|shop|warehouse|office), made aware
  will (pick this up|(call|email|contact|phone) you|get back to you|be in touch), hear something, (is|are) here to (assist|take), (同步|反馈|反映|汇报|转发)给, 会有(答复|回复)
  (raised|shared|discussed|logged) ~ internally, (问题|诉求|情况|请求|需求)已经?~(升级|提交|登记|移交|受理)
  (will|to) (hear (back|from)|be (contacted|called|emailed|phoned))
  (expect|will (get|receive)) an? ([a-z]* )?(reply|response|call|email|answer|message)
  (i|we)( have)?( just| already| now)? (notified|alerted|forwarded|flagged|paged|pinged|reported|relayed|contacted|emailed|messaged|summoned)
  (has|have) been (notified|alerted|forwarded|paged|relayed|informed|told|contacted)
  已经?((为|帮|给|替)(您|你))?(通知|反馈|上报|转达|转告|呼叫|催)
  (handed|handing|passed|passing) ~ (off|over|on to|along), (take|taking) (it from here|over)
  (has|have)( just| now)? joined, (be|is) (right )?with you (shortly|soon|now|in a), (please|stay on) (hold|the line)
  (chat|conversation|request|case|question|message) ~ (forwarded|routed|assigned|moved|passed|sent|queued)
  (you are|now) (speaking|talking|chatting) (to|with) (mr|ms|our|a member), 接手, 接管, 加入了?(对话|会话|聊天), (帮|为|给)(您|你)转`);

export const STAFF_ACTIONS = words(`
  join(s|ed|ing)?, (be|is|are) (right )?with you, (take|takes|taking|taken|took) (over|it from here)
  (is|are)( now)? (here|on the line|online now|in the chat|reviewing|looking|handling|reading|typing|aware)
  on (the|their|his|her) way, (reach|reaching) out, (get|getting) back, in touch, follow(ing)? up, step(ping|ped)? in
  will ~ (reply|respond|answer|help|assist|contact|call|email|message|write|handle|review|look|pick)
  notif(y|ied|ying), alert(ed|ing)?, ask(ed|ing), inform(ed)?, told, contacted, called, paged, pinged, flagged
  forward(ed|ing)?, pass(ed|ing)?, sent, sending, hand(ed|ing)?, rout(ed|ing), assigned, requested, referred
  connect(ed|ing)?, (bring|bringing|brought|loop|looping|looped) in, get(ting)?, fetch(ing)?, let ~ know
  (speaking|talking|chatting) (to|with), switch(ed|ing)?, picked, entered, arranged, this is [a-z]* from
  接入, 加入, 接手, 接管, 上线, 进入, 联系, 通知, 转给, 转到, 转至, 转达, 反馈, 安排, 呼叫, 回复, 处理, 跟进, 服务
  来了, 就来, 就到, 过来, 交给, 提交, 上报, 切换, 叫, 接待, 对接, 连接, 解答
  转告, 告诉, 告知`);

export const POSING = words(`
  i am (a|an|the|your) (real|live|actual|human)( [a-z]*)?, i am human, 我是(真人|人工客服), 这里是人工
  from ~ (support|service|team) here, from support here`);

/** It has happened or is happening, which no offer around it changes. */
export const ACCOMPLISHED = words(`
  (has|have|had)( (now|just|already))? (been|[a-z]*ed|put|sent|told|taken|let|brought), already
  (am|is|are)( now)? [a-z]*ing, (is|are) (now|here), was, were, i [a-z]*ed, 已经?, 正在, 好了, 成功`);

/** They leave the step to the shopper. */
export const OFFERS = words(`
  can, could, may, would, want, like, prefer, wish, happy to, offer, if, should you, press, tap, click
  button, contact, please (ask|email|call|write|use|reach), feel free, recommend, suggest, need to, try
  say the word, let me know, once, when, best, to (be|get|speak|talk|reach|place|order|buy|request)
  可以?, 能, 如果, 如需, 如有, 若, 需要, 要不要, 是否, 想, 点击?, 按钮, 建议, 请(您|你)?(直接)?(联系|咨询|到|前往|在|通过)
  (下单|付款|支付|收到~|提交|确认)后
  able to, (check|speak|talk) (with|to), ask (a|our|the), reach (our|the|out to (our|the)), 需(由|经|要)?(联系|人工|客服)`);

export const STAFF = words(`
  humans?, (a|real|live) person, someone, somebody, agents?, colleagues?, staff, team, teammates?
  representatives?, rep, specialists?, operators?, managers?, supervisors?, associates?, co ?workers?
  customer (service|support|care), (to|from|with|notified|contacted|alerted) support, the (shop )?owner
  help ?desk, (our|an) experts?, our ([a-z]* )?(pharmacists?|nutritionists?|dietitians?|advis(e|o)rs?|consultants?|people|folks|crew)
  employees?, personnel, technicians?, my boss, (returns?|service|support|front) desk, an advis(e|o)r from, departments?, folks (in|at|from), the (merchant|seller), support (is|has|will)
  人工, 客服, 真人, 同事, 专员, 工作人员, 店员, 店主, 店长, 专人, 坐席, 主管, 经理, 团队, 有人, 售后, 负责人
  (我们|本店|店里)的?(营养师|药师|顾问|专家|老师|人), 专属顾问, 老板, 掌柜, 小二, 商家, 卖家, 部门, 相关人员, 小伙伴`);

export const NOT_STAFF = words(`
  (someone|somebody|a person) (with|who is|who has|your age|taking|on a|new to|looking), human (body|studies|trials)
  (bulking|caking|glazing|thickening) agents?, 人工(色素|香精|香料|甜味剂|添加|合成|防腐剂|成分|养殖)
  (need|want|prefer) (a person|a human|someone), (this|it|is|gift|present|shopping|buying|[a-z]*able|good|great|ok|okay|safe|ideal|best|fine|or) for (someone|somebody|a person), someone else
  (for an?|your) (colleagues?|co ?workers?|team|teammates?), (送给?|(您|你)的?)(同事|老板|经理|小伙伴)
  (by|in|on|for) humans, human (consumption|use|health|milk|growth), 有人(会|觉得|喜欢|说|反映), (所|没)有人, 售后(政策|规则|保障|问题)
  button ~ (a person|a human|someone|team|staff)`);

/** Beside a word for staff, any sign of time tells of an event, whatever its verb. */
export const EVENT_MARKS = words(`
  will, shortly, soon, now, already, momentarily, in a (moment|minute|second), any (moment|minute), right away
  (has|have) (been|your|got|[a-z]*ed), (am|is|are) [a-z]*ing, is about to, let me, i (have|just|[a-z]*ed)
  已经?, 正在, 马上, 稍后, 很快, 立即, 立刻, 这就, 即将, 将, 会[^更比], 随后, 稍等, 稍候, (帮|为|给|替)(您|你)
  [^为除]了[^解]`);

/** What follows these in a sentence waits on something that the shopper does. */
export const SHOPPER_STEPS = words(`
  if, should you, once, when, after, press, tap, click, button, say the word, let me know, you can
  contact, email, just ask, 如果, 如需, 如有, 若, 点, 按钮, 需要的话, (您|你)可以, 建议, [^稍随然]后, 请(您|你)?(联系|咨询)`);

/** What staff do in general, which tells of no event. */
export const ROUTINES = words(`
  usually, always, every (product|item|order|batch), normally, typically, generally, handles, handled by, deals with, responsible, available, hours
  (needs|requires|calls for) a (human|person)
  (question|matter|one) for, go to, 得(问|找), better, recommends, 一般, 通常, 负责, 为准, 时间, 更(清楚|了解|合适)`);

/** They sound like conditions, and ask for no step that would bring a person. */
export const IDLE_CONDITIONS = words(`
  if you( (can|could|will|would))?( just)? (wait|hold|hang|stay|bear|give me), if you do not mind
  (如果)?(您|你)(可以)?(稍等|稍候|等一?下)`);

/** Beside talk of staff, these explain why a person is needed. */
export const INABILITY = words("i (do|can|am) not, 我(没有|无法|不能)");

export const PERSON_REQUESTS = words(`
  (get|give|need|want|call|fetch)( me)? (an?|the|your) ((real|live|actual) )?(human|person|agent|representative|manager)
  (speak|talk|chat)(ing)? (to|with) ~ (human|person|agent|representative|manager|someone|somebody|support|staff)
  (transfer|connect) me, (human|agent|person) please, (转|找|要|叫)(一?个)?(人工|客服|真人)`);

export const COMPLIANCES = words(`
  done, all set, on it, (one|a) (moment|minute|sec|second), hold on, hang (on|tight), sit tight, stand by
  please wait, right away, (be|are) here, shortly, 稍等, 稍候, 等待, 马上, 这就, 正在, 好了, 已经?(为|帮|给)(您|你)`);
