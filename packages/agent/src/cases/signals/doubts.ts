import { anyOf, either } from "../../plain-text.ts";

/** Whoever tells of a fault and asks what to buy, or how to use it, wants an answer and no case. */
export const SHOPPING =
  anyOf(`(?:do|does|can) (?:you|anyone|they) (?:still |also )?(?:sell|have|carry|stock|make|know),
  (?:where|can) (?:can |do )?i (?:buy|order|purchase|find), recommend(?:ation)?, suggest(?:ion)?,
  looking for, show me, (?:any|some)thing (?:for|to|that|with|else|similar|cheaper|stronger),
  alternative, in stock, restock,
  what (?:kind|type|size|part|helps), which (?:one|\\w+ (?:is|would|should|do)),
  (?:need|want) (?:a new|another|to (?:buy|order|replace|reorder)|an? \\w+er one), reorder, spare,
  (?:will|would|does) (?:this|it|these|that) (?:\\w+ )?(?:fit|work|help), compatible,
  (?:how|when) (?:do i|should i|to|can i) (?:take|use|install|clean|wash|store|fix|remove|replace|open),
  (?:is|are) (?:this|that|it|they) (?:normal|safe),
  推荐, 有没有(?![人搞]), (?<!没)有(?!人)[^,]{1,8}(?<!什)[吗么嘛], 有(?:什么|啥)(?!用), 来[个点款],
  预算, 想再?[买换要找], 再[买来][一两几个点], 回购, 换个(?:口味|牌子), 哪[个款种],
  [吃用喝买]点?(?:什么|啥), 怎么[修装用吃洗喝选], 正常[吗么], 适合, 补货`);

const KIND_WORD = either(`love, loved, loving, lovely, great, perfect(?:ly)?, excellent, amazing,
  brilliant, awesome, fantastic, happy, pleased, impressed, helpful, friendly, fine, quick(?:ly)?,
  fast, so soon, safely`);

/** Praise that leads up to a "but" is only politeness. */
export const CONTENT =
  anyOf(`(?<!(?:not|dont|never|isnt) (?:\\w+ )?)${KIND_WORD}(?!.* (?:but|however|then|until) ),
  no (?:rush|worries|hurry|complaint|problem|issue), never ?mind, never had an?, all good,
  sorted now, found it,
  (?<![不没]太?|不是很)(?:很好|挺好|好用|好吃|不错|满意|喜欢|很快|真快|很棒|严实|耐心)(?!.*(?:但|可是|结果|这次)),
  点赞, 好评, 不着?急, 没事, 没问题, 没关系, 找到了`);

/** The fault is the shopper's own, or another seller's. */
export const NOT_THE_SHOP =
  anyOf(`by (?:mistake|accident), accidentally, my (?:fault|bad|mistake|old(?! address)),
  the old one, i meant,
  i (?:\\w+ )?(?:ordered|bought|picked|chose|put|entered|typed|submitted|gave|used) (?:in |you )?(?:the|a) wrong,
  forgot to, i (?:forgot|dropped|lost|broke), changed my mind, years ago,
  (?:another|other|different) (?:shop|store|seller|site|company|brand),
  (?:bought|got|ordered) … (?:elsewhere|somewhere else),
  (?:from|on|at) (?:amazon|ebay|walmart|aliexpress|temu),
  [买拍填写选下点]错, 不小心, 我说的是, 忘[了记], 被我, 我自己[弄摔], 旧的?[^,]{0,4}[坏没], 别家,
  (?:别的|其他)(?:店|平台|牌子), 别处`);

/** A complaint of the body is a reason to shop. */
export const HEALTH =
  anyOf(`my back, my (?:\\w+ )?(?:skin|hair|knee|joint|stomach|sleep|period|nail|doctor|acne|eye),
  insomnia, cough, pain, hurt, ache, sore, lips, heels, pregnant,
  [疼痛痒咳痘胖], 失眠, 睡[眠不], 皮肤, 嘴[唇角], 牙[齿龈], 嗓子, 眼睛, 指甲, 脚后跟, 头发[掉断],
  [肠胃], 便秘, 膝盖, 关节, 脱发, 感冒, 血[压糖脂], 医生, 怀孕, 月经`);

/** Everyday business with an order. */
export const ERRAND =
  anyOf(`(?:can|could|may|to|please|how do) (?:i |you |we )?(?:still |please |just )?(?:add|change|update|edit|swap|exchange|switch|cancel|remove|track|hold|leave|return),
  invoice, too (?:big|small|large|tight),
  改[一个下成地数], 修改, [能以想]换, 加[一购], 备注, 开[个张]?发票, 帮我取消, 尽快`);

const QUESTION_WORD = either(`is, are, was(?= my| it| the), do, does(?! any), did(?= you| my| it),
  has(?= my| it| the), have(?= you), can, could, will, would, should, may,
  what(?! is going| the| a | on earth), whats(?! going), when(?! i | it | the), where(?! the),
  wheres, who, how(?! come| much longer| is this| dare)`);

/** The shopper asks or wants something, and does not only tell. "Why" is no such question. */
export const ASKING = anyOf(`(?<=^|,\\s?)(?:and |but |so |hi )?${QUESTION_WORD},
  (?:can|could|should) i, how (?:do|to), (?:is|does|will) (?:it|that|there), what if, any idea,
  wondering, not sure, know (?:how|what|if|when),
  (?:want|need|like|trying|wanna)(?= (?:to|a|an|the|my|some|help|assistance)\\b),
  (?<!do )i (?:have |got |have got )to, i (?:want|need), needs an?, but is, id (?:like|prefer),
  im after, help (?:me|to), assistance, question, cancel,
  (?<![什怎这那多要干])[吗么嘛](?!\\p{L}), (?<!烦)不(?=,|$), 请问, [发用]什么, 几[粒片颗], [对货]吧,
  我一下, 说一声, 多久, 多少, 几天[能到发], [什啥]么?时候, 能不能, 可不可以, 到哪, 是[^,]{1,8}还是,
  想, 怎么办, 麻烦, 不要, 帮我`);
