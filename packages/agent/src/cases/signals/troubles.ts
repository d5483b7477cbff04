import { anyOf, either } from "../../plain-text.ts";

export const NOT = "(?:not|never|hasnt|havent|didnt|isnt|wasnt|arent|werent|wont|doesnt|dont|cant)";
const COUNT =
  "(?:\\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|several|many|few|multiple)";
const SPAN = `(?:(?:over |almost |nearly |more than |like |about )?${COUNT} ?(?:\\w+ )?(?:minute|hour|day|week|month|fortnight)s?|hours|days|weeks|months|ages)`;
const MONEY = "(?:[$£€] ?\\d[\\d.]*|\\d+\\.\\d\\d)(?![\\d.])";
const ZH_SPAN =
  "(?:第?[\\d一二两俩三四五六七八九十半好几多]+个?多?(?:天|周|星期|礼拜|月|小时|钟头)多?|[这那]么久|好久|很久)";

/** Something is wrong with the goods. */
export const BAD_GOODS =
  anyOf(`broken, broke, damaged, cracked, smashed, shattered, crushed, squashed, dented, bent, torn,
  ripped, scratched, chipped, stained, soaked, soaking, snapped, split, burst, busted, ruined,
  destroyed, warped, rusty, rusted, frayed, faded, shrunk, shrank,
  leak(?:s|ed|ing), spil(?:t|led), melted, mou?ldy?, spoiled, rotten, rancid, stale, expired,
  out of date, past (?:its|the|their) \\w+, defect(?:ive)?, faulty, fake, counterfeit, knock ?off,
  unsealed, tampered, dirty, filthy, crumbl(?:ed|ing), clump(?:ed|y), peeling, stuck together,
  in (?:\\w+ )?(?:pieces|bits), (?:fell|falling|came|coming) (?:apart|off|out|loose|undone),
  not (?:genuine|real|authentic|worth), bobbl(?:ed|ing), cut(?:s|ting) out, burn(?:ed|t|ing), died,
  dead \\w+, sparks, overheat(?:s|ed|ing), floating in, scratches, stains, holes,
  an? (?:\\w+ )?(?:crack|dent|hole|scratch|tear|rip|stain|bug|insect|worm), a hair in,
  (?:bug|insect|worm)s in, an empty, cheap looking, stopped after, missing, incomplete,
  all over the, everywhere(?! else),
  (?:is|are|was|were|arrived|came|been|looks) (?:already |half |clearly )?(?:open|opened|empty|used(?! to| for| in)|worn|dead|wet|loose),
  ${NOT} (?:even )?(?:work|working|turn on|switch on|power|charge|charging|start|close|hold),
  (?:stopped|quit) \\w+ing,
  (?:smell|taste)(?:ed)?s? (?:off|bad|awful|weird|funny|of|like), stinks, reeks,
  expires? (?:next|this|in (?:a|two|\\d) (?:day|week)s?|tomorrow), made me (?:sick|ill),
  gave me a rash, (?:poor|bad|cheap|low) quality, (?:really|very|so) poor, flimsy,
  [碎破裂坏漏烂化扁瘪洒撒湿臭断馊酸潮][了掉开], 是[坏碎破裂空假旧脏开湿断歪烂臭]的, 破损, 损坏,
  漏[液水气油电粉], [摔压挤][坏碎扁烂], 过期, 临期, 发[霉臭黑黄], [长绿白][毛霉], 变[质形味色],
  受潮, 结块, 有虫, 虫子, 有根?头发, 异物, [异怪臭霉]味, 刺鼻, 烧焦, 焦味, 哈喇, 被?拆过, 被拆,
  [用穿]过的, 二手, 假货, 次品,
  不能用, [用开充打关穿装拧盖拉连扣]不[了上进开紧严], 没法[用吃穿喝], 不亮, 质量问题, 有问题, 瑕疵,
  [划刮]痕, 磕[碰掉], 凹[陷了], 一直漏, 是漏的, 裂[缝痕纹], [污油]渍, 脏, 粘[成在], 没声音, 没反应,
  失灵, 死机, 破洞, 个洞, 开[线胶裂], 掉[色漆毛], 起球, 缩[水成], 线头, [淋湿]透, 歪了,
  不[转响准热], 吃出, 黑屏, 差太多, 生锈, 胀[包袋气], 色差, 到处都是, 拉肚子, 吐了, 起疹`);

const AWAITED = either(`arrived?, come(?! with| in), came, here, delivered, shipped, dispatched,
  moved, budged, updated, received?, gotten, turn(?:ed)? up, show(?:ed|n|ing)?, processed,
  refund(?:ed)?, paid back, applied, credited, go(?:ne)? through, match, exist, included, heard`);

const AWAITED_ZH = either(`到(?![期]), 见, 算, (?<!未)来, 给, 下文, 送, 收到, 拿到, 发(?!票), 影,
  动, 揽, 更新, 退, 消息, 音[信讯], 处理, 解决, 回复?, 理, 管, 抵扣, 变过`);

/** The shop got something wrong, or left it undone. */
export const BAD_HANDLING =
  anyOf(`wrong(?! (?:\\w+ )?(?:address|postcode|zip)), to the wrong, incorrect(?:ly)?, overcharged,
  (?:charged|billed|paid|taken|out) (?:\\w+ ){0,2}(?:twice|2 ?x|double), double (?:charged|billed),
  duplicate, unauthori[sz]ed, declined, unsuccessful, radio silence, rejected, refused?, refusing,
  denied, failed, failing, fails, an error, errors out, crashed, crashes, crashing, froze, invalid,
  messed up, screwed up, mix up, (?:you|they) forgot, your (?:mistake|fault|error), wiped, locked,
  cut me off, copy (?:and )?paste, for no reason, (?:is|was) short,
  lost(?! (?:my )?p\\w+d| weight), stolen, stuck, vanished, disappeared, (?:is|was|are) gone, late,
  delayed, overdue, pushed back, dumped, lobbed, tossed, passed around,
  without (?:\\w+ )?(?:asking|telling|permission|consent|notice|warning|knocking), threw, thrown,
  chucked, in the rain, some(?:one|body) else, no (?:sign|show), nowhere, short changed,
  (?:\\d+|one|two) short,
  (?!cant)${NOT} (?:yet |even |been |ever |actually )*${AWAITED},
  (?:never|havent|didnt) (?:got|get|had) (?:my|the|it|a refund),
  (?:not|isnt|arent|nothing) (?:what (?:was|i (?:ordered|paid|bought|expected))|even (?:my|the|close)|as described|as pictured|as shown|as advertised|like the|the (?:one|colou?r|size|same)),
  (?:heard|got|received) nothing,
  (?:no|not a single|without a|zero) (?:reply|response|answer|refund|update|confirmation|parcel|package|order),
  (?:nobody|no one|noone|${NOT}) (?:has |ever |is |will |can )?(?:told|knock\\w*|came|show\\w*|bother\\w*|repl\\w+|respond\\w*|answer\\w*|g[eo]t\\w* back|help(?:s|ed|ing)|pick\\w* up|call\\w*),
  ignor(?:ed|ing|es), ghost(?:ed|ing), hung up, rude, unhelpful, condescending, dismissive, lied,
  misleading, false advertising,
  [发寄送扣收算弄搞装拿]错, [少漏][发寄给退装], [少缺]了, 缺[斤货件], 多[扣收付],
  重复(?:扣|收|付|支付), [扣收付]了?我?[两二三2-3][次遍笔回], 乱[扣收扔放], 自动续费, 失败, 出错,
  报错, 不成功, [付退]不了, 被拒, 拒绝, 驳回, 不[给肯让], 不对, 不符, 不一[样致], 货不对, 对不上,
  丢[了件失], 弄丢, 不见了, 消失, 卡[在住], 停在[^,]{0,6}[天站心], 拿走, 被偷, 占线, 答非所问,
  没有然后, 拖到, 没经过?我?的?(?:同意|允许), 自动扣, 少[一两几\\d][个件盒瓶包颗只], 排不上, 查不到,
  不是一[个回], 送到别, 就[扔放丢], 延[误迟], 超时了, 支付超时, 不[全齐], [太好真么超]慢, 拖[了着],
  (?:没有?|未|(?<![做想看买找用达得])不)(?:给我)?${AWAITED_ZH},
  没有?(?:一个)?人, 联系不上, 找不到人, 打不通, 已读不回,
  敷衍, 踢皮球, 推[卸诿脱来], 阴阳怪气, 骂[人我], 不耐烦, 挂我?电话, 拉黑, 爱[答搭]不理, 恶劣,
  态度不好, 虚假`);

/** Not "I don't want" or "she can't swallow", which deny something of a person. */
export const DENIAL =
  anyOf(`(?<!(?:^| )(?:i|im|we|he|she|am) (?:still |really |just )?)(?:${NOT}|couldnt|wouldnt)(?! sure| yet$),
  i (?:still )?(?:havent|didnt|never|dont) (?:even )?(?:got|get|have(?! the| an? )|had any|see|seen|order|sign|agree|make|ask|authori[sz]e|own|recogni[sz]e)(?:e?d)?,
  no(?! longer), nothing, none, nobody, without,
  (?<!有)没(?!有?(?:拆|开始|[吃用试买]过|想好|下单|付款)), 未(?!拆), 无法,
  (?<![我要是能会可好用行])不(?![错过少用好要想太吃喝在够]|知道|清楚|确定|[,?]|$)`);

/** What was promised or paid for is set against what came of it. */
export const BROKEN_PROMISE =
  anyOf(`(?<!(?:am i|i am|im|is it|are they) )(?:supposed|meant) to, should(?: have|ve), promised,
  was (?:told|due|quoted|expecting), advertised, so much for, ${NOT} honou?red,
  (?:listing|site|website|page|description|ad|checkout|receipt) (?:said|showed), it (?:said|looked),
  (?:says|said) it \\w+s,
  (?:ordered|asked for|paid for|picked|chose) … (?:got(?! (?:a )?free)|received|sent|came),
  (?:says|said) … (?:counted|weighs|unpaid),
  (?:paid|charged|expecting|refunded|says|said|see) ${MONEY} … ${MONEY},
  说好, 说是, 答应, 承诺, 明明, 说…(?:结果|现在|实际),
  [买订拍要]的.{1,12}(?:收到|[发寄][来的成了]|来[了的]|给我|到手),
  \\d\\D{1,10}(?:只有|收了|扣了|出来是)\\d`);

export const CONTRAST =
  anyOf(`but(?! (?:i |she |he |we )?(?:want|need|would|like|prefer|can|could|is there|what|how|do |now i|forgot|im |id )),
  instead, even tho(?:ugh)?, although, despite, yet(?= \\w), anyway, otherwise, apparently,
  actually, already \\w+ed,
  only, all i (?:have|got), half(?: of)? (?:my|the), (?:more|less|higher|lower|smaller) than,
  different (?:from|to|colou?r|size), full price, extra, on top,
  写[的着], 显示(?![了屏器]), 结果, 却, 但, 可是?(?![以能])[我卡钱到还], 只[有到发给退收剩],
  才[到发用穿送], 原价, 一半, 一部分, 比…[少多贵], 还[收扣要让], 就是不, 就[^,]{1,6}了, 发现,
  全是`);

export const LONG_WAIT = anyOf(`been (?:forever|${SPAN}|${COUNT}\\b(?! \\w)),
  (?:waited|waiting|took|its|is now) (?:for )?${SPAN},
  ${SPAN},? (?:now|later|since|and (?:no|nothing|still|counting)), (?:its|now) day ${COUNT},
  taking (?:forever|ages|(?:so|too) long), how much longer,
  (?:still|been) waiting(?! for (?:this|it|these) to (?:come|be) back),
  (?<![吃用喝]了?)${ZH_SPAN}(?:了|[都也还]?没), 等了${ZH_SPAN}, 迟迟, 到现在[都还也]`);

export const TIME_PASSING =
  anyOf(`still(?! going| on| have| available| good| ok), (?:for|after|within) ${SPAN}, ${SPAN} ago,
  after ${COUNT} (?:use|wear|wash)e?s, since, all day, and now, first (?:time|use|wash|day),
  [过都快送]了${ZH_SPAN}, 还(?:[不未在]|没(?!拆|开始|[吃用试买下想付])), 一直, 永远, 至今,
  现在[都还也], 仍然?, 半天`);

export const REPETITION =
  anyOf(`again, twice, 2 ?x, ${COUNT} (?:times|emails|messages|calls|charges|payments|identical),
  (?:second|third|fourth|2 ?nd|3 ?rd|4 ?th) time, every time, keep(?:s)? \\w+ing, kept, chasing,
  又, 每次, 天天, 老是, 总是, 反复, 再三,
  (?<![天日]|[买吃用][了过]好?)[两二三四五几多2-9][次遍回笔], 催`);

/** A remedy or an explanation is demanded, or the demand is sworn at. */
export const DEMAND =
  anyOf(`(?:want|need|demand|give me) (?:an? |my |the )?(?:full |immediate )?(?:refund|money back|replacement|explanation|compensation|apology|answers),
  refund (?:me|it|now|please), (?:sort|fix) (?:this|it), explain,
  why, how come, fuck(?:ing)?, bloody, damn, stop \\w+ing, (?<=nt |not )even,
  (?:asked for|wanted) my money back, where(?: is|s| are) my (?:money|refund),
  what(?: is|s) going on, where(?: is|s) the (?:money|refund), going to do about,
  (?:am i|is \\w+ \\w+) ever,
  [我要求快紧]退[款钱货], 给我[退换补], 赔[偿钱我], 说法, 解释, 怎么[还又就没不是这成回能],
  咋[还又没回这], 为[什啥]么?, 到底, [这那]么难, 那个呢, [什啥]么?(?:情况|意思), [钱货款人]呢, 根本,
  压根, 完全, 谁让, 有[什啥]么?用`);

const SHOPS_DEED = either(`sent, took, taken, left, gave, put, had, sold, keeps?, kept, made,
  (?!need|mentioned|recommended|suggested|showed|listed)\\w{2,}ed`);

/** The shop or its people are the ones who did it. */
export const BLAME =
  anyOf(`(?<!(?:do|can|could|will|would|thank|have|if) )(?:you|youve|they|your \\w+(?: guy)?|courier|driver|agent|support) (?:just |have |has |also )?${SHOPS_DEED},
  why (?:did|have|havent|didnt|are|would) you, why (?:was|am|have) i, youre still,
  你们[^,]{0,4}(?:就|给我|把|怎么|咋|这|也太|连|还), 给我[扔放发寄拖扣退弄][了成到的门], 把我,
  被[人快雨], was left`);

export const ANGER =
  anyOf(`ridiculous, unacceptable, not (?:good enough|acceptable|ok|okay|fair|on$|cool), outrageous,
  disgrace(?:ful)?, appalling, shocking, terrible, awful, horrible, dreadful, atrocious, useless,
  pathetic, incompetent, unprofessional, worst, a joke, kidding, shambles, nightmare, rubbish,
  garbage, trash, junk, crap(?:py)?, shit(?:ty|e)?, bullshit, bs, suck,
  (?:bad|poor) (?:customer )?(?:service|experience|communication),
  scam(?:med|mer)?, fraud, rip(?:ped)? (?:me )?off, ripoff, theft, thieves, robbed, cheated, liar,
  waste of, annoy(?:ed|ing), frustrat(?:ed|ing), angry, furious, fuming, livid, pissed, upset,
  unhappy, dissatisfied, fed up, sick of, had enough, disappoint(?:ed|ing|ment), disgust(?:ed|ing),
  gutted, (?:0|zero|1|one) star(?!ts), (?:not|aint) (?:at all |very )?(?:happy|satisfied|impressed),
  wtf, wth, ffs, smh, the (?:hell|heck), on earth, seriously, unbelievable,
  never (?:again|buying|ordering|shopping|using), last time i (?:order|buy|shop)(?! \\w+ed),
  thanks for nothing,
  居然, 竟然, 凭[什啥], 搞什么, 搞[笑啥], 什么(?:破|鬼|玩意|态度|服务|质量|东西啊), 破[店快东玩],
  过分, 离谱, 无语, 服了, 醉了, 绝了, 气[死人炸], 生气, 火大, 恶心, 坑, 骗[人子我钱], 被骗, 烦不烦,
  烦[死人], 欺[诈负], 忽悠, 糊弄, 耍[人我], 黑[店心], 垃圾(?![袋桶分]),
  [太很好真极超么常别度务量]差(?![不别异]), 差劲, [太很好真超]烂, 糟[糕心], 失望, 寒心, 心寒,
  没谁了, 要你们[干有何], 没见过这[么样], 不满, 费劲, 差评, 再也不, 这也[敢能叫], 不像话, 他妈,
  卧槽, 我靠, tmd, 扯, 傻眼`);

/** These hold both the dealing and the trouble. */
export const OUTRIGHT =
  anyOf(`(?:payment|transaction|checkout|my (?:\\w+ )?card) (?:has |was |got |keeps |is |just |being |getting )*(?:failed|failing|declined|rejected|${NOT} go(?:ne|ing)? through),
  i (?:cant|am unable to) make (?:a |the )?payment,
  (?:error|problem|issue|trouble)s? with (?:\\w+ ){0,2}payment,
  payment (?:error|problem|issue|trouble),
  (?:this|that) is (?:\\w+ly |just )?(?:unacceptable|outrageous|ridiculous|a scam|fraud|a disgrace|a joke),
  (?:it|they) (?:still )?(?:never|hasnt|havent) (?:arrived|came|turned up|showed up),
  (?:was|been|got) scammed, how i was treated,
  never (?:buying|ordering|shopping) (?:here|from you|with you),
  (?:stopped working|broke|died|fell apart|ripped) (?:after|within|on|the) (?:only |just |the )?(?:a|one|two|three|first|\\d) (?:day|week|use|wash|time|wear),
  wrong \\w+ (?:was )?(?:sent|delivered|arrived|came), ^where(?: is|s) my money,
  (?:sent|shipped|got|gave) (?:me )?(?:the |a )?wrong (?!idea|end|impression|address)\\w+,
  重复扣, 多[扣收][了我], 乱[扣收][费钱款], [发寄送]错[了货], [少漏][发寄给]了, 货不对[板版],
  [和跟与](?:描述|图片|宣传|详情页?)…不(?:符|一样|一致), 给个说法, 这也敢卖, 再也不(?:来|买|在你),
  什么(?:破|垃圾)?态度, 黑店, 没人[理管]我, [给打]你?们?个?差评`);
