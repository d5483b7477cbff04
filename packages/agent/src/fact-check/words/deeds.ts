import { words } from "../text/word-list.ts";

const JUST = "( (just|only|already|now|also|quickly|(go|gone|went) ahead and))?";
const DONE = `([a-z]*ed|sent|put|told|got|made|left|taken|took|given|gave|brought|set|written
  |dealt|let|read|spoken|spoke|rang|rung|wrote|took|done|did|paid|bought|held)`;
const FOR_YOU = "(为|帮|给|替)(您|你)";
const CASES = `(message|case|request|question|query|inquiry|enquiry|complaint|issue|concern
  |feedback|note|report|chat|conversation|contact details)s?`;
const CASES_ZH = "(留言|消息|问题|情况|请求|诉求|需求|投诉|反馈|意见|申请|对话|会话|联系方式)";

/** The adviser does, did or will do something. Each phrase ends with the verb. */
export const OWN_ACTS = words(`
  (i|we)( have)?${JUST} ${DONE}, (i am|we are)${JUST} (going to [a-z]*|[a-z]*ing)
  (i will|we will|let me)${JUST} [a-z][a-z]*`);

/** The same in Chinese, where the verb comes next. */
export const OWN_ACTS_ZH = words(`
  (已经?|正在|这就|马上|立即|立刻|稍后|这边)${FOR_YOU}
  这边(已经?|正在|这就|马上)(${FOR_YOU})?
  我们?(这边|今天|明天|[上下]午|晚[些点])?(已经?|正在|这就|马上|立即|立刻|稍后|会
    |去)(${FOR_YOU})?`);

/** With 了 after it, this too tells of a deed. */
export const ON_BEHALF = words(`${FOR_YOU}, 我把`);

/** Something happens to the shopper or their case, whoever does it. */
export const PASSIVE_ACTS = words(`
  you (are${JUST} being|have${JUST} been|will( soon)? be|are about to be) ${DONE}
  (is|are)${JUST} being ${DONE}
  (this|that|it) has${JUST} gone (to|off to|up to), your ${CASES} is (in|through)
  (has|have)${JUST} been (handed|referred|assigned|logged|recorded|noted|passed|submitted|raised
    |sent|left|shared|filed|received|arranged|requested)
  (your|this|the) ${CASES} ((has|have)${JUST} (been|gone|${DONE})|will|went|[a-z]*ed)
  (your|this|the) ${CASES} (is|are|was|were)${JUST} (being|with|under|in (our|the queue
    |[a-z]* hands)|${DONE})
  (您|你)的${CASES_ZH}~(已经?|正在|会(尽快|被|第一时间|马上)|(收到|记下|记录|登记)了)
  已经?~(您|你)的${CASES_ZH}
  (您|你)(已经?|正在|将|即将)被`);

export const SHOPPERS_OWN = words(`you, (your|this|the) ${CASES}`);

/** After "I", these stand for the shopper's case. After "we", they are mostly a product. */
export const THE_MATTER = words("this, that, it, them, him, her, a (note|word|message|request)");

/** All that the adviser can do: look things up, think, and write its reply. */
export const OWN_WORK = words(`
  look(ed|ing)?, check(ed|ing)?, search(ed|ing)?, find(ing)?, see(ing)?, read(ing)?
  review(ed|ing)?, double
  compar(e|ed|ing), narrow(ed|ing)?, filter(ed|ing)?, exclud(e|ed|ing), avoid(ed|ing)?
  rank(ed|ing)?, pick(ed|ing)?, select(ed|ing)?, cho(ose|osing)
  list(ed|ing)?, show(ed|ing)?, includ(e|ed|ing), highlight(ed|ing)?, summari(s|z)(e|ed|ing)
  quot(e|ed|ing)
  recommend(ed|ing)?, suggest(ed|ing)?, explain(ed|ing)?, clarif(y|ied|ying), answer(ed|ing)?
  mention(ed|ing)?
  help(ed|ing)?, tr(y|ied|ying), know, think(ing)?, assum(e|ed|ing), guess(ing)?, hop(e|ed|ing)
  need(ed)?, want(ed)?
  ask(ed|ing)? you, t(ell|old|elling) you, got (your back|nothing), struggling
  removed ~ from the (list|running)
  made a note of your, g(ive|ave|iven) you, (point|guide) you, (walk|talk|take) you through
  cut to the, run through
  rooting, (fetch|grab) (that|it|those)
  goofed, slipped, erred, jumped the gun, say(ing)?
  keep(ing)?
  (put|putting|pull|pulled|pulling) (together|up)
  put (it|that) (another|this|simply|differently|plainly), (break|broken) ~ down, rephrase
  correct(ed)?, calculat(e|ed)
  (take|took|taken|have) (a|another)( quick| closer)? look, do my best
  be (happy|glad|honest|clear|brief|here|upfront|frank|straight|direct|careful)
  make sure (i|this|it)
  miss(ed|ing)?, misunderstood, confused, mixed, made a mistake, got (that|it|this) wrong, having
  got you covered
  noted that, leave ~ (to|with) you, stick(ing)?, go (over|through), noticed?, spotted
  focus(ed|ing)?, based, matched, tailor(ed)?, offer(ed|ing)?, start(ed)? (with|by)
  remember(ed)?, recall(ed)?, (left|leave|leaving|taken|took|ruled) ~ out, skip(ped|ping)?
  ignor(e|ed), overlook(ed)?, consider(ed|ing)?, weigh(ed)?, factor(ed)?, prioriti(s|z)ed
  brows(e|ed|ing), scan(ned)?, verif(y|ied), gather(ed)?, shortlist(ed)?, identif(y|ied)
  locat(e|ed), sort(ed)? ~ by, (widen|broaden|refin|expand|limit)(e|ed)?
  round(ed)? (it|that|the|off|to), convert(ed)?, estimat(e|ed), count(ed)?
  (worked|figured) ~ out
  (add|added|adding|sum|summed) ~ up, (work|figure|lay|laid|spell) ~ out, total(l?ed)?, tally
  crunch(ed)?, (run|ran|do) the (numbers|maths?), recap, dig(ging)?, hunt(ing)?
  did (not|the math|a search|find|see|check), used, reli?(y|ed)
  describ(e|ed), outlin(e|ed), stat(e|ed), meant, misspoke, misread, misquoted, misstated
  reali(s|z)ed, learned, wonder(ed|ing)?, lean(ed|ing)?, wish(ed)?, apologi(s|z)ed?, appreciated?
  enjoyed
  (ran|run|got|hit|encountered) (into|an error|confused), made (an|the) (error|assumption)
  (taken|took) ~ into account
  查, 搜, 找, 看, 挑, 选, 筛, 比, 列, 算, 整理, 总结, 推荐, 建议, 介绍, 说, 讲, 解释, 解答, 回答
  ^确认(过|了?一下), 分析, 展示, 翻, 捋, 读, 扒拉, 瞅, 答案, 主意, 干货, 比方, 所能, 角度, 拿掉
  告诉(您|你)
  了解, 理解, 明白, 清楚, 知道, 考虑, 参考, 准备, 核对, 尽(全|最大)?(努)?力, 努力, 陪, 尽量, 记住
  记下, 留意, 注意, 排除
  避开, 去掉, 过滤, 排(好|序|列|在|了), 附上, 标出, 汇总, 换算, 梳理, 缩小, 优先
  收到(您|你)的(问题|需求)`);

/** What the adviser hands over in its reply, whatever the verb. */
export const OWN_OUTPUT = words(`
  options?, products?, results?, match(es)?, picks?, ideas?, suggestions?, alternatives?, list
  comparison
  table, prices?, links?, cards?, button, search, filters?, catalog, listings?, labels?
  descriptions?, specs, ingredients, recommendations?, budget, preferences?
  below, above, earlier, side by side, ones, these, those, cheapest, the two
  (cheapest|best|top|that|this) one, myself, items?, anything, in mind, numbers, figures?, total
  (that|the|more|some) (information|details), §, 表格, 范围, 卡片, 清单, 重点, 在下[面方]`);

/** These verbs tell of nothing that staff did with a case. */
export const NOT_HANDLING = words(`
  diagnosed, prescribed, advised, told, treated, tested, pleased, surprised, disappointed
  covered, asked, appreciated, welcomed, valued
  interested, satisfied, tired, stressed, charged, billed, taken to, redirected, prompted, used
  sold, offered, discontinued, related, caused, linked, based, 带来, 添, 造成, 省, 补充, 解决了
  没有, 是, 显示, 保护, 一直, 持续, 把链接`);

/** A deed with one of these goes beyond the conversation: it conveys, summons or changes something. */
export const REACHING_OUT = words(`
  (send|pass|forward|hand|transfer|switch|mov|rout|relay|shar|report|rais|flag|log|fil|submit|ping
    |pag|buzz|ring|phon|email|text|messag|contact|alert|notif|inform|summon|fetch|grab|patch|connect
    |loop|nudg|push|bump|chas|poke|tag|refer|assign|queu|request|arrang|organi|schedul|book|reserv
    |cancel|refund|order|process|handl|fix|resolv|appl|updat|waiv|credit|regist|sign|speak|talk
    |radio|wav|signal|page|hook|link|lin|rop|call)(e|y|es|ed|ied|ing|ying|[dgpl](ed|ing))?
  sent, rang, rung, spoken?, wrote, written, brought, bring(ing)?, told, let ~ know, (a|the) word
  (some|for|you) help, backup, alarm, bell, sos, down the, see to, 老大
  note, ticket, ${CASES}, them, him, her, they, somewhere, behalf, account, system
  (to|with|in|from|for) (our|my|an?|the (right|people|front|back|[a-z]*ers?)), over, along
  across
  through to, upstairs, upwards?, up the
  (it|this|that|you) (on|up|in|off|through|to|with|seen|done)
  (get|getting|got|ask|asked|asking|have|having|tell|telling) (an?|the|our|my|some|that|this|it|you an?)
  [转传递交报发送寄叫喊呼请让联通接催盯跟办留改退订拉摇按点问约补换搬弄搞提申]
  切换, 处理, 安排, 登记, 记录, 备注, 反[映馈], 取消, 升级, 加急, 解决, 核实, 争取, 协调, 同步
  对方, 他, 她, 人`);

export const FOR_THE_SHOPPER = words(`you, your, it, this, that, ${FOR_YOU}, (您|你)的`);

/** Another person is to do the work. */
export const DELEGATING = words("叫, 喊, 让, 请, 找(人[^民]|小|老)");

/** What the shopper's own doctor does is no deed of the shop's. */
export const OWN_DOCTOR = words("your (doctor|gp), 医生已经");
