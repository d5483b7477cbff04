import { words } from "../text/word-list.ts";

// What a reply says around its statements, and which changes none of them.

/** Before a colon or a comma, at the start of a sentence. */
export const OPENERS = words(`
  (please |a quick |quick )?note, tip, important, heads up, fyi, btw, by the way, good news, also
  do not worry, no worries, no problem, if it helps, 别担心, 不用担心, 请放心
  i am (not|no) (an? )?(doctor|pharmacist|medical professional), 我并?不是(医生|药师)
  in short, to sum up, just so you know, for (your )?reference
  (温馨|小|友情)提[示醒], 提示, 小贴士, 请?注意, 备注, 顺便(说|提)(一下|一句), 另外, 此外, 对了, 总之
  好消息`);

/** These need neither. */
export const HEDGES = words(`
  it (looks|seems) like, i can confirm that, you will be (glad|happy|pleased) to (know|hear) that
  看起来, 我可以确认`);

/** They open an invitation or a stock caveat, which makes nothing before it an offer or a question. */
export const CLOSINGS = words(`
  (is there )?anything else, (would you like|do you want|want) to (see|know|hear|compare|look|learn)
  (would you like|do you want|want) (me to (show|compare|find|look|tell|explain)|more|any)
  shall i (show|compare|find|look|tell|explain), (can|may) i help, (what|how) else
  (let me know|tell me|ask|reach out) if ~ (questions?|anything|else|more|further|other)
  if (you have|there (is|are)) ~ (questions?|anything), if you (need|want) (anything|more|further)
  i am( right| always)? here if, (does|did) (that|this) (help|answer|make sense), if that helps
  (i )?hope (that|this) helps, you (can|may) (keep|continue|carry on) (brows|shopp)ing
  you do not (need|have) to do anything, (check|see) the product page
  (具体|详情)?请?以~(页面?|详情)为准, 希望(对|能帮)~(帮助|到您|到你), 有需要再?(叫|找|问)我
  (您|你)可以先?(继续)?(浏览|逛), (您|你)(不需要|不用|无需)再?做, 这样~(清楚|明白)了?吗
  (ask|consult|see|(check|talk|speak) (with|to)) (your|a) (doctor|pharmacist|physician) if
  (如果?|若)有?(任何)?(不适|不舒服|不放心)
  feel free to ask, (i am )?happy to help (with anything|further)
  (如果|如|若)?(您|你)?还?有(任何|其他|其它|别的|什么)*(问题|疑问), 随时(问|找)我
  (请问)?(您|你)?还(需要|想|有|要)~(别的|其他|其它|什么|更多)
  (请问)?(您|你)?(需要|要不要|想不想|要)我?(再|继续)?(帮|为|给)?(您|你)?再?(看看|了解|推荐|比较|对比|介绍)`);

export const CLOSING_LEADS = words("(so|and|but)( (just|please|do))?, just, please, do");
