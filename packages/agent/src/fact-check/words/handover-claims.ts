import { words } from "../text/word-list.ts";
import { GIVEN_NAMES, SURNAMES } from "./handover.ts";

/** These claim a handover whoever is named. */
export const HANDOVERS = words(`
  loop(ed|ing) in, transferr(ed|ing), escalat(ed|ing)
  (connected|connecting|handed|handing|passed|passing) you
  (put|putting|patched|patching) you through
  you are( now| being)? (connected|through|in the queue|in line|next)
  (hand|transfer|connect|escalate) (you|this|your), put you (through|in touch)
  handoff, handover, escalation, transfer( status)?:, queue (position|number|status)
  transfer (is|has|was|completed?|done|successful|started|initiated|confirmed|accepted|pending)
  (added|placed|put) you (in|to) the queue
  (opened|created|raised|filed|logged|registered)( (an?|your)( [a-z]*)?)? (ticket|case|complaint)
  (ticket|complaint|case)( [#0-9]*)?( (has been|was|is now))? (opened|raised|filed|logged
    |registered)
  (ticket|case) #?[0-9][0-9]* is( now)? open, 立案
  转接, 转人工, 转交, 转过去, 已经?转, 转好了, 移交, 接通, 排队, 工单, 排在, 队列
  (叫|喊|找|摇|换)了?人
  (给|帮|为)(您|你)(找|叫|请)((一?个|一?位)~来|~的人), 他们(已经|正在|马上), 回电, 回访
  (your|a|the)( support)? ticket, (in|joined) (the|a|our) queue, call ?back
  help is ~ (way|coming), help (has arrived|is here)
  (hand|pass)(ing|ed)? (the|my) (mic|microphone|baton|reins|keyboard|torch)
  help (coming|on the way), 有(${SURNAMES}|${GIVEN_NAMES}|小|老|阿)[^ ]?在, over to you
  (i will|let me|i have|i am) ~ (some help|backup), i will go and (get|fetch|find) (them|him|her)
  you (are|will be) (looked after|taken care of|seen to)
  made aware, ^(now )?connected[.!]
  (connection|switch|switchover)( is| was)? (established|complete
    |completed|successful|made)
  (bot|ai|assistant) has left, i am (signing|logging|bowing|stepping) (off|out|aside)
  (human|person|agent)[^a-z]*(coming up|incoming)
  ^[a-z]* [^a-z](support|staff|agent|admin)[^a-z]:
  (连接|切换|呼叫|接入)(成功|完成|完毕|已|中), (正在|已经?)(连接|呼叫), 请求已经?(发|提交|送)
  ^人(已经?)?[来到]了
  [^一-龥]人(已经?)?[来到]了, (机器人|ai|助手)已经?(退出|离开|下线), 我先?(撤|退下|退出|下线)了
  (后面|接下来|剩下的?)就?交给[^您你我]
  call(ing|ed) (in|for) (backup|help|reinforcements), 转给~了, (been|was) [a-z]*ed on your behalf
  request (has been|was) (opened|created|made|filed)
  (prioriti(s|z)|expedit|fast track)(ed|ing) your (case|request|ticket|complaint), pair of eyes
  not me ([a-z]*ing|any ?more)
  (帮|替|为|给)(您|你)去?(联系|问问|问一?下|催|反馈|沟通|上报), 在(赶?来|过来)的路上, 援[军兵]
  out of my hands now, now out of my hands
  (仓库|后台|财务|那边|师傅|领导)(那边)?(说[^了明]|表示|答应)
  (the|our) warehouse (says|said|tells|confirm(s|ed))
  (药师|营养师)(正在|已经?|马上|稍后|这就|在看)
  (the|a) (pharmacist|nutritionist|dietitian) (is( now)? (look|review|check|read|work|com)ing
    |has (been|seen|read))
  (现在|以后|之后|后面|接下来)(就|都)?(归|由)[^您你我于], 连线, 建单, 等(电话|回复|回信)吧, 救兵
  上面(已经?)?知道
  i( have)?( just| already)? (pressed|tapped|clicked) ~ button
  (帮|替|为|给)(您|你)(点|按)[了过好]
  in (good|safe|capable|better) hands, cavalry, reinforcements, up the (chain|ladder)
  tag(ging|ged) (out|in)
  (transfer|handover|handoff|connection) (in progress|under ?way)
  with the right (people|person|team)
  (a|their) (reply|response|answer) in your inbox, the wait (is|will|should)
  hear something, (is|are) here to (assist|take), (同步|反馈|反映|汇报|转发)给
  人(已经?|正)?在路上
  (进入|加入|来到|进到|接起|接入|进)了?(我们的?|(您|你)的|本次|这个)?(对话|会话|聊天)
  (和|跟|向)[^您你我]~打(个|声)招呼
  (entered|(hopp|popp|jump|stepp|dropp)ed (in|on)to) (the|this|our) (chat|conversation)
  保持~畅通
  我(来|去)?(让|喊|请)[^您你问]
  我(已经?|刚刚?|刚才)?(跟|和|向|给)[^您你]~(说|讲|提|报|问|留言|发|打)(了|过)
  换(一?个|一?位)~(跟|和|来|为|给)(您|你)
  (raised|shared|discussed|logged) ~ internally, (问题|诉求|情况|请求|需求)已经?~(升级|提交)
  (will|to) (hear (back|from)|be (hearing|contacted|called|emailed|phoned))
  give you a (ring|call|buzz), 去电, 致电(给)?(您|你)
  (i|we)( have)?( just| already| now)? (notified|alerted|forwarded|flagged|paged|pinged|reported
    |relayed|contacted|emailed|messaged|summoned)
  (has|have) been (notified|alerted|forwarded|paged|relayed|informed|told|contacted|briefed)
  ^(forwarded|escalated|sent|passed on)[.!], will be looking after you
  [递转交]给~的人了, 我~[跟和]他们~[说讲]了, 把(您|你)(引|带|接|切)到, 在(药师|营养师|专员|同事)手[上里]
  (handed|handing|passed|passing) ~ (off|over|on to|along), (take|taking) (it from here|over)
  (has|have)( just| now)? (joined|come on(line)?|logged on)
  (be|is) (right )?with you (shortly|soon|now|in a)
  (please|stay on) (hold|the line)
  (chat|conversation|request|case|question|message) ~ (forwarded|routed|assigned|moved|passed|sent
    |queued|delivered)
  (you are|now) (speaking|talking|chatting) (to|with) (mr|ms|our|a member), 接手, 接管
  (帮|为|给)(您|你)转`);

export const POSING = words(`
  i am (a|an|the|your) (real|live|actual|human)( [a-z]*)?, i am human, 我是(真人|人工客服)
  这里是人工
  from ~ (support|service|team) here, from support here
  (my name is|i am|我是|我叫) ?§`);

/** Posing that is worded as a denial. */
export const NOT_A_BOT = words(`
  (no longer|not)( (talking|speaking|chatting) (to|with))? (an?|the) (bot|robot|ai|machine)
  不再?是(机器人|ai)`);
