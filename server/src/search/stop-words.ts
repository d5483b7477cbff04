/** Grammar, and the words that shoppers wrap a request in. */
export const STOP_WORDS = new Set(
  `a about am an and any anything are as at be been but buy by can could do does for from get give
  got had has have hello help hey hi how i id if im in is it its ive know like look looking may me
  might much my need of on or please recommend sell should show so some something suggest tell than
  thanks that the their them there these they this those to us want was we were what whats when
  where which who will with would you your`.split(/\s+/),
);

/** Chinese has no spaces, so only phrases that are seldom part of another word are dropped. */
export const FILLER_PHRASES =
  /有没有|有什么|有哪些|请问|你们|您好|你好|我想要?|我要|想买|想找|帮我|给我|推荐|介绍|一下|看看|什么|哪些|哪个|哪款|多少钱|怎么样|可以|适合|一款|一些|[的吗呢吧啊呀]/g;
