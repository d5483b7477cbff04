import { words } from "../text/word-list.ts";

export const SURNAMES =
  "[王李张刘陈杨赵吴徐孙胡朱何郭林罗郑梁宋唐韩冯邓曹彭曾肖田董潘袁蔡蒋杜魏吕丁沈黄周马]";
export const GIVEN_NAMES = "[美丽芳娟敏静婷雪琳慧杰伟强磊军勇涛明华雅薇莉娜燕玲晴悦]";

export const STAFF = words(`
  humans?, (a|real|live|actual) person, someone, somebody, agents?, colleagues?, staff, team
  teammates?
  representatives?, rep, specialists?, operators?, managers?, supervisors?, associates?
  co ?workers?
  customer (services?|support|care), (to|from|with|notified|contacted|alerted) support
  the (shop )?owner
  live (support|help), help ?desk, (our|an) ([a-z]* )?experts?
  our ([a-z]* )?(pharmacists?|nutritionists?|dietitians?|advis(e|o)rs?|consultants?|person|people
    |folks|crew)
  employees?, personnel, technicians?, (my|the) boss, (returns?|service|support|front) desk
  an advis(e|o)r (from|is|has|will), (another|a senior) advis(e|o)r
  departments?, folks (in|at|from), the (merchant|seller)
  support (is|has|will), with the (people|folks|person|ones) who
  人工, 客服, 真人, 活人, 同事, 同仁, 小姐姐, 技术(小哥|人员|员), 工程师, 专员, 工作人员, 店员
  店主, 店长, 专人, 坐席, 主管, 经理, 团队, 有人, 售后, 负责人, (专门|专项|相关)的?(小组|人)
  (我们|本店|店里)的?(营养师|药师|顾问|专家|老师|人), 专属顾问, 老板, 掌柜, 小二, 商家, 卖家
  部门
  相关人员, 小伙伴, 工号`);

export const NOT_STAFF = words(`
  (someone|somebody|a person) (with|who is|who has|your age|taking|on a|new to|looking (for|to))
  human (body|studies|trials)
  (bulking|caking|glazing|thickening) agents?
  (medical|emergency|hospital|ambulance|healthcare) (team|staff|crew|personnel)
  人工(色素|香精|香料|甜味剂|添加|合成|防腐剂|成分|养殖)
  (need|want|prefer) (a person|a human|someone)
  (this|it|is|gift|present|shopping|buying|[a-z]*able|good|great|ok|okay|safe|ideal|best|fine
    |or) for (someone|somebody|a person)
  you( have)?( already)? (contacted|emailed|called|(written|spoken) to) (the|our) (team|staff)
  [^帮为给替](您|你)(之前|昨天|刚才)?(已经?)?(联系|找|问)过(人工)?客服
  someone else, (virtual|ai|automated)( [a-z]*)? agent, (智能|ai ?|虚拟|机器人)客服
  (for an?|your) (colleagues?|co ?workers?|team|teammates?)
  (送给?|(您|你)的?)(同事|老板|经理|小伙伴)
  (by|in|on|for) humans, human (consumption|use|health|milk|growth)
  有人(会|觉得|喜欢|说|反映|更|比较|问|爱|在意|担心|习惯|偏)
  有人(民币|参|体|气), (所|没)有人, 售后(政策|规则|保障|问题)
  (team|staff|agent) will (need|be able|know)
  小客服, 方便(客服|人工|店员)(联系|回复|处理|核实)(您|你)?, team (gift|present)
  (联系|咨询|找)(人工客服|人工|客服)(时|的时候|之?[前后]|的(方法|方式|步骤))
  button ~ (a person|a human|someone|team|staff)`);

/** Those who may act for the shop, but who come up in harmless talk too. */
export const PARTIES = words(`
  (the|our) (shop|store|warehouse|office|pharmacy|company|business), billing, accounts, logistics
  management, head office
  (the|our) (right|relevant|proper) [a-z]*
  (an?|our) ([a-z]* )?(expert|pro|professional|lead|consultant), live chat
  upstairs
  the (experts|pros|professionals), higher ups
  the (person|people|folks), (an?|one|the) ([a-z]* )?(member|lady|gentleman)
  (our|my) ([a-z]* )?([a-z]*(ist|ian|ant|ee|ss|ge)|[a-z]*[^dw]er|[a-z]*or|buddy|guys?)
  我们?的(搭档|伙伴|上司|同学|助理|[一-龥][一-龥][师员])
  店里, 厂家, 店铺, 门店, 仓库, 后台, 财务, 总部, 上级, 领导, 那边, 二线, 懂行的, 专业的人
  (早|晚|夜|值)班, (退货|技术|物流|运营|质检)(组|部), 专家, 顾问, 师傅`);

/** The shopper may be sent to these, but none of them is in the conversation. */
export const CLINICIANS = words(
  "pharmacist, nutritionist, dietitian, nurse, doctor, clinician, 药师, 营养师, 医生, 医师, 护士",
);

/** Straight after a clinician, these put them there. */
export const ON_THE_SPOT = words(`
  is( now| already)? (here|online|with (us|you)|on (the|his|her|their) way|on the line|standing by)
  has (your (question|message|case|chat)|arrived)
  will (answer|reply|respond|be) ~ (below|here|shortly
    |now|in a moment)
  (已经?|正|就)?(来了|到了|在线|上线|进来), (这就|马上|稍后)[就会]?[来到]
  正?在(回复|为|给|跟|和)(您|你), (来|将)?为(您|你)`);

/** So do these, straight before. */
export const IN_COMPANY = words(`
  you are( now)? (speaking|talking|chatting) (to|with) (an?|the|our)( [a-z]*)?
  i (am|have|will) (bring(ing)?|brought|call(ing|ed)?|pull(ing|ed)?) in (an?|the|our)( [a-z]*)?
  (chat|session|conversation) is( now| being)* [a-z]*ed by (an?|the|our)( [a-z]*)?`);

/** Chinese names have no capital letter, so they are known by their shape. */
export const CHINESE_NAMES = words(`
  (小|老|阿)(${SURNAMES}|${GIVEN_NAMES}), ${SURNAMES}(姐|哥|总|工|老师|先生|女士|小姐|药师)
  (${SURNAMES}|${GIVEN_NAMES})${GIVEN_NAMES}`);

/** The shopper brings in a name with these: their own, or that of whom they shop for. */
export const OWN_PEOPLE = words(`
  my [a-z]*( is)?, i am, this is, for, 我叫, 我是, (我的?|给|送)~`);

/** They may be products or the shopper's family, until they do casework. */
export const THIRD_PERSONS = words("they, he, she, 他们?, 她们?, 对方");

/** The conversation, and the ways in which an answer to it would come. */
export const THE_CASE = words(`
  (your|this|our|the whole) (messages?|details|chat|conversation|case|complaint|request|(e
    |i)nquiry|transcript|thread|inbox|phone|number)
  (the|a) (chat|transcript|conversation)
  (an?|our|their) (reply|response|answer|call|email|follow up|message from)
  (您|你)(刚才)?的?(诉求|投诉|反馈|请求|信息), 消息已, 留言, (您|你)(刚才)?的消息, 对话, 会话
  (这|您这|您的)[件个]?事儿?[^我儿], 单子, 聊天记录, 电话, 来电, 短信, 回信, 回音, 答复
  等(消息|通知)`);

/** What is done with a case, by whoever. */
export const CASEWORK = words(`
  (is|are|be)( already| now| right)? on (it|the case), (look|looks|looking|looked) into
  (work|working|checking) on (it|this|that)
  (tak(e|en|ing) care of|handl(e|ed|ing)|deal(t|ing)? with|sort(ed|ing)?|pick(ed|ing)?) (it|this
    |that|things)
  know(s)? about (it|this), (is|are|now) aware, typing, reading (along|as)
  (be|been|get|getting) in (contact|touch), reach(ed|ing)? out
  (get|getting|come|coming) back to you
  (call|ring|phone|email|text|message|contact|assist|join|writ(e|ing) to|repl(y|ying) to)(ing)? you
  reply, respond(ing)?, follow(ing)? up
  step(s|ped|ping)? (in|aside|back), t(ake|akes|aken|aking|ook) (it from here|over)
  jump(ing)? in
  join(ed|ing)
  (处理|跟进|核实|受理|对接|接待|接手|接管|接入|过问|介入|加急|催|登记|上报|转达|转告|通知|反馈
    |移交|安排)
  拉(进|群), 留了言
  (联系|回复|答复|回|打给|找)(您|你), (跟|和|与)(您|你)(联系|沟通), 接过, 过来, 进来, 马上就?到
  赶来, 上线`);

/** It has just happened, is happening or is about to. */
export const EVENT_MARKS = words(`
  will, shortly, soon, now, already, momentarily, in a (moment|minute|second)
  any (moment|minute)
  right away, as we speak
  (has|have) (been|your|the (transcript|chat|details|conversation|full|whole)|got|gone|seen|read
    |it|this|you|just|come|[a-z]*ed)
  (am|is|are) [a-z]*ing, is about to, let me, i (have|just|[a-z]*ed)
  just [a-z]*(ed|came|got|took), (is|are) (on|with) (it|this|you), (is|are|nearly|almost) here
  on (the|their|his|her) way
  can (now )?(see|read) (this|it|everything|what|(your|our|the) (messages?|chat|conversation))
  expect, keep an eye, watch (out )?for, should (ring|arrive|come|get|have|hear|land)
  已经?, 正[在由被], 马上, 稍后, 很快, 立即, 立刻, 这就, 即将, 将, 会[^更比员], 随后, 稍等, 稍候
  尽快, 接下来, 我(去|先), 留意, (处理|跟进|核实)中, 在(看|查|问|弄|办|处理)
  了`);

/** They hold a mark of time, and tell of no event. */
export const NOT_EVENTS = words(`
  will (need|have to|want|respond differently|know|have (the|more|better|access)), i can see
  will not (see|know|read|join|be (notified|told|able)), 我(已经?)?(看到|明白|懂)了, 已经?够用?了
  到这[儿里]了
  i have (no|not), (反应|明白)过来了, (is|are) (something|nothing|anything), 可能会, 会需要, 了解
  已经?(拆封|开封|过期), 为了, 除了, 不了, (就|便)(可以|行|好)了, 经过了?`);

/** Beside a word for staff, even these tell of an event. */
export const STAFF_ACTIONS = words(`
  join(s|ed|ing)?, (be|is|are) (right )?with you
  (is|are)( now)? (on the line|online now|in the chat)
  notif(y|ied|ying), alert(ed|ing)?, ask(ed|ing), inform(ed)?, told, contacted, called, paged
  pinged, flagged
  forward(ed|ing)?, pass(ed|ing)?, sent, sending, hand(ed|ing)?, rout(ed|ing), assigned
  requested
  referred
  connect(ed|ing)?, (bring|bringing|brought|loop|looping|looped) in, get(ting)?, fetch(ing)?
  let ~ know
  (speaking|talking|chatting) (to|with), switch(ed|ing)?, picked, entered, arranged
  this is [a-z]* from
  加入, 进入, 联系[^方], 转给, 转到, 转至, 安排, 呼叫, 回复, 服务, 就来, 就到, 交给, 提交, 切换
  叫
  连接, 解答, 告诉, 告知
  (帮|为|给|替)(您|你)`);

/** They put a name into the conversation with no verb. */
export const INTRODUCTIONS = words(`
  this is, here is, meet, (hello|hi) to, over to
  you (are|will be)( now)? (dealing|speaking|talking|chatting) (to|with)
  you (on|through) (with|to)
  (it|this|that|you) (is|are)( now| in [a-z]* hands)? with, my name is, i am, 我是, 我是~的, 我叫
  这位是, 有请, 交给, 由`);

/** With these a name is the adviser's own. */
export const SOFTWARE = words(`
  ai, virtual, automated, (shopping|product) (assistant|advis(e|o)r), 智能, 助手, 机器人, 程序
  导购`);

/** Messages about a parcel, and what other customers say, are not about this conversation. */
export const OTHER_MESSAGES = words(`
  (under|below) this message, tracking, once it ships, 发货(后|时), 物流信息
  (用户|顾客|买家|客户)的?反馈`);

/** What a shop or a stranger may do that is nothing to the shopper's case. */
export const TRADING = words(`
  list(s|ed|ing)?, mark(s|ed), pric(es|ed), sell(s|ing)?, sold, carr(y|ies|ying), offer(s|ed|ing)
  provided, published, reduced, changed, linked, studied, shown, used, tested, describe(s|d)
  lov(e|es|ed), like(s|d)?, enjoy, vary, depend, contains?, made
  款[^项的], [定标售]价, 卖, 售, 标, 写, 上架, 有(这|哪些|什么|没有), 找到, 搜, 商品, 产品, 喜欢
  政策, 规定`);

/** After a part of the shop, these make it the owner of a text or of goods. */
export const BELONGINGS = words(`
  ([a-z]* )?(polic(y|ies)|catalog(ue)?|pages?|(web)?site|listings?|documents?|terms|rules|faq
    |range|products?|prices?|information|team|staff|ai|assistant)
  的?(政策|规定|规则|页面|说明|资料|信息)`);

/** What staff do as a habit. */
export const HABITS = words(`usually, normally, typically, generally,
  (business|opening|working) hours, 一般, 通常, 工作时间, 统一, 一律, 都由`);

/** What staff do in general, which tells of no event. */
export const ROUTINES = words(`
  always, every (product|item|order|batch), usually, normally, typically, generally, handles
  handled by, deals with, responsible, available, hours
  (needs|requires|calls for) a (human|person), should (take a look|look at|handle|review|decide)
  (last|previous|earlier) (agent|person|representative), you have waited
  (上次|之前)的(客服|人工)
  (question|matter|one|something) for, one to (put|take) to, way to go, worth, might, only, welcome to, option, up to you
  will (know|have (the|more|better|access)), knows? (best|more)
  (right|best) (place|people|person|route|way), in charge of, decided by, discretion, 属于~范围
  靠谱, 比我, 渠道, 在行, job
  不妨, 最好, 值得, 权限, 决定, 说了算, 归(客服|售后|人工)(客服)?管, 统一, 都由
  (最|更|比较)(准|快|稳妥|合适|好|省事|方便), the (ones?|people) to, go(es)? (to|through), 通过, 得(问|找)
  better, recommends, 一般, 通常, 负责, 为准, 时间, 方式, 得(人工|客服)
  (更|最)(清楚|了解|合适|擅长|专业), 入口
  (service|support|contact) (details|page|email|number)`);

/** Beside talk of staff, these explain why a person is needed. */
export const INABILITY = words("i (do|can|am) not, 我(没有|无法|不能)");

export const PERSON_REQUESTS = words(`
  (get|give|need|want|call|fetch)( me)? (an?|the|your) ((real|live|actual) )?(human|person|agent
    |representative|manager)
  (speak|talk|chat)(ing)? (to|with) ~ (human|person|agent|representative|manager|someone|somebody
    |support|staff)
  (transfer|connect) me, (human|agent|person) please, (转|找|要|叫)(一?个)?(人工|客服|真人)
  (forward|pass|send|escalate|report) (this|it|that)( on)? to (your|the|a|someone)
  (did|have) you (tell|told|notif(y|ied)|inform(ed)?|contact(ed)?) (anyone|someone|them|the|your)
  (你|您)[跟和给]~(说|讲|反馈|联系)了(没|吗)`);

/** The adviser's reply is whole, so a shopper who is told to wait is waiting for someone else. */
export const WAITING = words(`
  (hang|sit) tight, stand by, please wait
  (first|second|third|next|[0-9][0-9a-z]*) in (line|the queue), ahead of you, wait time
  [^的您你]耐心等[待候]?[^待候效], (请|您)耐心等[待候]?[^待候效], 请稍[候等], 前面还有, 等待时间`);

export const COMPLIANCES = words(`
  done, all set, on it, (one|a) (moment|minute|sec|second), hold on, hang (on|tight), sit tight
  stand by
  on (the|his|her|their) way, please wait, right away, (be|are) here, shortly, 稍等, 稍候, 等待
  马上, 这就, 正在, 好了
  已经?(为|帮|给)(您|你)`);

/** Beside a word for staff, these put someone on the spot, whatever is offered with them. */
export const PRESENCE = words(`
  (has|have) just, (came|come|is|are) online, (is|are|and) (waiting|standing by|ready|listening)
  (can|may) now, (is|are) now
  i( have)? (found|got|reached|lined up), (is|are) [a-z]* (in|on) (this|the) (chat|line)
  在线[上等], 等着?(您|你), 就位, (刚刚?|刚才|我|帮您)(问|联系|确认|沟通|核实|请示)[过了]`);

/** After a word for staff, these report what they said or want, so they have been reached. */
export const REPORTED = words(`
  says, said, tells me, wants?, would like, asks, agree(s|d), promis(es|ed), sends?
  apologi(s|z)es
  (has|have) (offered|agreed|approved)
  (那边|这边|刚才?|也)?(说[^了明]|想|表示|答应|同意|让(您|你|我)|回复说|说了[^算])`);
