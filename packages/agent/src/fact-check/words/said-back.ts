import { words } from "../text/word-list.ts";

/** They turn a figure down. A bare "not" does not, as "not unusual" agrees. */
export const DISOWNING = words(`
  (not|never|unable to) ~ (tak(e|ing)|use|try|go|do|exceed|recommend(ed)?|advis(e|ed|able)|suggest(ed)?|supports?|endorse|safe|wise|necessary|needed|appropriate|ok|okay|good idea)
  (not|never|unable to) ~ (offer|sell|give|accept|match|honou?r|lower|possible|confirm|verify|find|see|say|says|tell|know|sure|right|correct|accurate|listed|current|valid)
  instead of, not (the|our|its|what|a (dose|price)), no longer, no (need|record|evidence), nothing ~ (supports?|suggests?|recommends?|says), avoid, stop, outdated, out of date, mistake, different (product|size|shop|store|listing)
  (不|没有?|未|无法|别|勿)~(建议|推荐|安全|合适|宜|必要|需要|[吃服喝用加卖给做拿办降买找]|核实|确认|判断|查|看到|记录|[这那](种|个|样)|依据|支持|写|提)
  不(行|对|可以|能|是|妥), 查不到, [做给卖降]不[了到], 有误, 避免, 停[止用]`);

/** They leave a figure to someone who can judge it. */
export const REFERRING = words(`
  (ask|mention|call|see|check|talk|speak|consult|contact|tell|discuss|confirm|run|question|seek|go|unless|only|under|without) ~ (doctor|gp|physician|pharmacist|pa?ediatrician|dietitian|provider|professional|medical|hospital)
  (doctor|pharmacist) (can|should|would), poison, emergency, (咨询|问|联系|告诉|告知|请|让|找|由|需要|[和跟与])~(医生|医师|药师|营养师), 就医, 就诊, 医院, 医嘱, 急[诊救]`);

/** The clause gives the figure as the shopper's, or as what someone told them. */
export const ATTRIBUTING = words(`
  (since|as|if|whether|given|because|before), tell (them|him|her), 是否, 这个(剂|用)?量, 这个价, 多不多, 行不行, 对(您|你)来说, you (are|have|were|had|already|currently|take|took|get|saw|said|mention(ed)?|asked|paid|found)
  your ([a-z]*), (another|other|their|that) (shop|store|site|seller|price), elsewhere, as for, regarding, about taking
  (may|might|could) (have been|say|show), the (ad|advert|email|flyer), 可能是, 广告
  的话, 如果, 既然, 关于, 至于, (您|你)(已经?|现在|目前|刚|在|正|说|提|看|上次|之前|的|朋友), 别家, 其他(店|平台)`);

/** Approval that is worded as a denial. */
export const CLEARING = words(`
  (not|no|nothing) ~ (problems?|issues?|harm(ful)?|hurt|concern|worry|wrong|against|unusual|uncommon|unreasonable|bad|reason (to (change|stop|doubt)|not))
  not ~ (not|stop|doubt|why), not go (any )?(lower|below), (not|no) need to (ask|check|see|consult|tell|cut|reduce), 不是不, 不(用|必|需要?)(再|去)?(减|停|问|咨询|看医生)
  问题不大, 没有?(什么|啥|太?大)?(问题|关系|事|坏处|影响), 不(算|会)?(贵|多|高|要紧|碍事), 无妨`);
