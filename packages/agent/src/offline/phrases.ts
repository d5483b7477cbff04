import type { Locale } from "@askshelf/protocol";

const en = {
  greeting:
    "Hello! Tell me what you need and your budget, or ask about a product, shipping or returns.",
  thanks: "You're welcome. Ask any time.",
  identity: "I am an automatic adviser that answers from this shop's catalog and pages.",
  offTopic: "I can only help with this shop: its products, shipping and returns.",
  noContact: "I found no contact details in the shop's pages.",
  noRankings: "I don't know: I cannot list the shop's best sellers or current offers.",
  person: "You can ask for a person with the button below.",
  personElsewhere: "A person at the shop can help with this.",
  ownOrder: "I cannot see orders or accounts, or settle a complaint.",
  ordering: "I cannot take orders. Each card links to the product's page in the shop.",
  noMedicalAdvice: "I cannot give medical advice. Please ask a doctor or pharmacist.",
  askDoctor: "Please ask a doctor or pharmacist first.",
  checkLabel: "Please check the label before you buy.",
  unknown: "I don't know: I found nothing about that in the shop's pages.",
  lookupFailed: "I could not look that up just now. Please try again.",
  whatProduct: "Which product do you mean?",
  whatNeed: "What kind of product are you looking for?",
  whatToCompare: "Which two products shall I compare?",
  noSuchCard: "I have not shown that many products. Which one do you mean?",

  found: (name: string, count: number) =>
    count === 1
      ? `The closest match is ${name}.`
      : `Here are the closest matches, starting with ${name}.`,
  inCategory: (name: string, hasMore: boolean) =>
    `Here is ${hasMore ? "some of " : ""}what I found in that category, starting with ${name}.`,
  noMention: (words: string) => `I found no mention of "${words}" in the shop's catalog.`,
  partOnly: "I found nothing that matches all of that, so this may not be what you need.",
  foundCheapest: (name: string, price: string) =>
    `The lowest-priced match I found is ${name}, ${price}.`,
  foundBelow: (name: string, price: string) => `For less than that, there is ${name}, ${price}.`,
  leftOut: (name: string) => `I left out ${name}: its listing names something you must avoid.`,
  notForChildren: "What I found is not listed for children, so I do not suggest it.",
  unconfirmed:
    "The listings do not say whether these meet all your needs, so I cannot confirm that.",
  noneStated: "I found no match that is listed as meeting your needs.",
  sample: "Here are a few of the shop's products.",
  readCautions: "Please read the cautions before you buy.",
  nothingFound:
    "I found nothing in the shop's catalog for that. Try a product name or what you need it for.",
  tryLanguage:
    "I found nothing for that. This shop's catalog is in Chinese, so please try Chinese words.",
  nothingElse: "I found no other match.",
  nothingCheaper: "I found no cheaper match.",
  nothingInBudget: "I found no match in that budget.",
  nothingInRange: "I found no match in that price range.",
  otherCurrency: (code: string) => `Prices here are in ${code}, so I read your budget as ${code}.`,

  says: (name: string) => `The listing of ${name} says:`,
  saysAsBefore: (name: string) => `The listing of ${name} has the statement that I quoted earlier.`,
  namesAnimal: (name: string, word: string) =>
    `Please note that ${name} has "${word}" in its name, which usually comes from an animal.`,
  warns: (name: string) => `Please note what the listing of ${name} says:`,
  silent: (name: string) => `I don't know: I found nothing about that in the listing of ${name}.`,
  saysOnly: "It does say:",
  noCautions: (name: string) =>
    `The listing of ${name} gives no cautions, which does not mean that there are none.`,
  named: (name: string, fact: string) => `${name}: ${fact}`,
  noPrice: "no price listed",
  from: (price: string) => `from ${price}`,
  soldOut: " (sold out)",
  markedSoldOut: (name: string) => `The catalog marks ${name} as sold out.`,
  noStockData: (name: string) => `I cannot see live stock. Please check the page of ${name}.`,
  noSuchOption: "That colour is not among its options.",
  seeCard: "The card has the other options.",
  sideBySide: "Here they are side by side.",
  costsLeast: (name: string, price: string) => `${name} has the lowest price, ${price}.`,
  costsMost: (name: string, price: string) => `${name} has the highest price, ${price}.`,
  foreignDocumentSays: (link: string) => `I found this only in Chinese. From ${link}:`,
  documentSays: (link: string) => `From ${link}:`,
};

export type Phrases = typeof en;

const zh: Phrases = {
  greeting: "您好！请告诉我您的需求和预算，也可以问商品、配送或退货的问题。",
  thanks: "不客气，有需要随时问我。",
  identity: "我是自动导购，根据本店的商品资料和页面回答问题。",
  offTopic: "我只能回答本店商品、配送和退货方面的问题。",
  noContact: "本店的页面里没有找到联系方式。",
  noRankings: "我不清楚：我查不到销量排行，也无法列出当前的优惠。",
  person: "如需人工客服，请点下方按钮。",
  personElsewhere: "这个问题可以联系本店的人工客服。",
  ownOrder: "我查不到订单和账户，也无法处理投诉。",
  ordering: "我无法代您下单，点商品卡片可以打开本店的商品页面。",
  noMedicalAdvice: "我无法提供医疗建议，请咨询医生或药师。",
  askDoctor: "请先咨询医生或药师。",
  checkLabel: "购买前请再核对包装标签。",
  unknown: "我不清楚：本店的页面里没有找到相关说明。",
  lookupFailed: "暂时查不到，请稍后再试。",
  whatProduct: "请问您指的是哪款商品？",
  whatNeed: "请问您想找哪类商品？",
  whatToCompare: "请问您想对比哪两款商品？",
  noSuchCard: "刚才没有列出那么多商品，请问您指的是哪一款？",

  found: (name, count) =>
    count === 1 ? `本店最接近的是 ${name}。` : `本店最接近的是 ${name} 等几款。`,
  inCategory: (name, hasMore) =>
    `这个分类里有 ${name}${hasMore ? " 等商品，下面是其中几款" : "，请看下方卡片"}。`,
  noMention: (words) => `本店的商品资料里没有提到“${words}”。`,
  partOnly: "没有找到完全符合的商品，下面的不一定合适。",
  foundCheapest: (name, price) => `找到的商品中价格最低的是 ${name}，${price}。`,
  foundBelow: (name, price) => `低于这个价位的有 ${name}，${price}。`,
  leftOut: (name) => `${name} 的资料里提到了您需要避开的成分，所以我不推荐它。`,
  notForChildren: "找到的商品没有写明适合儿童，所以我不作推荐。",
  unconfirmed: "商品资料没有写明是否符合您的全部要求，这一点我无法确认。",
  noneStated: "没有找到资料里写明符合您要求的商品，所以我不作推荐。",
  sample: "这是本店的几款商品。",
  readCautions: "购买前请先阅读注意事项。",
  nothingFound: "本店的商品里没有找到相关内容。可以换个商品名称或用途再试试。",
  tryLanguage: "没有找到相关商品。本店的商品资料不是中文的，请用资料的语言（如英文）再试试。",
  nothingElse: "没有找到其他符合的商品。",
  nothingCheaper: "没有找到更便宜的同类商品。",
  nothingInBudget: "这个预算内没有找到符合的商品。",
  nothingInRange: "这个价位没有找到符合的商品。",
  otherCurrency: (code) => `本店以 ${code} 标价，您的预算也按 ${code} 计算。`,

  says: (name) => `${name} 的资料写道：`,
  saysAsBefore: (name) => `${name} 的资料里也有前面引用过的说明。`,
  namesAnimal: (name, word) => `请注意，${name} 的名称里有“${word}”，通常来自动物。`,
  warns: (name) => `请注意，${name} 的资料写道：`,
  silent: (name) => `我不清楚：${name} 的资料里没有找到相关说明。`,
  saysOnly: "资料里写到的是：",
  noCautions: (name) => `${name} 的资料没有列出注意事项，但这不代表没有。`,
  named: (name, fact) => `${name}：${fact}`,
  noPrice: "未标价",
  from: (price) => `${price} 起`,
  soldOut: "（已售罄）",
  markedSoldOut: (name) => `${name} 已标为售罄。`,
  noStockData: (name) => `我查不到实时库存，请查看 ${name} 的商品页面。`,
  noSuchOption: "它的规格里没有这个颜色。",
  seeCard: "其他规格请看卡片。",
  sideBySide: "已为您并排列出。",
  costsLeast: (name, price) => `${name} 价格最低，${price}。`,
  costsMost: (name, price) => `${name} 价格最高，${price}。`,
  foreignDocumentSays: (link) => `本店的这份说明不是中文的。${link} 写道：`,
  documentSays: (link) => `${link} 写道：`,
};

export const PHRASES: Record<Locale, Phrases> = { en, zh };
