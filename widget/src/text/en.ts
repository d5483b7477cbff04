import type { Locale } from "@askshelf/sdk";

// An owner replaces any of these by its key. `{}` stands for a value.
const strings = {
  chat: "Chat",
  adviser: "AI product adviser",
  offlineAdviser: "Automated product adviser",
  greeting: "How can I help?",
  welcome: "Tell me what you are looking for, and I will find it in the shop’s catalog.",
  categories: "Browse by category",
  examples: "Try asking",
  askAboutCategory: "What do you have in {}?",
  disclaimer: "AI can make mistakes. Check the product page.",
  offlineDisclaimer: "Answers are automated. Check the product page.",
  offline: "Offline mode: no AI model is connected. Answers come straight from the catalog.",
  offlineReply: "Answered from the catalog, without an AI model",

  conversation: "Conversation",
  newConversation: "New conversation",
  close: "Close chat",
  jumpToEnd: "Jump to the end",
  input: "Your message",
  placeholder: "Ask about a product…",
  staffPlaceholder: "Write to shop staff…",
  send: "Send",
  you: "You",
  assistant: "Adviser",
  staff: "Shop staff",
  waiting: "Waiting for someone from the shop. You can keep writing.",
  human: "You are talking to shop staff.",
  waitingMark: "Waiting for a person",
  staffName: "{} · Shop staff",
  staffTyping: "Shop staff are typing",

  requestPerson: "Talk to a person",
  stopWaiting: "Stop waiting",
  endChat: "End chat",
  memory: "What is remembered",
  history: "Earlier conversations",
  earlierMessages: "Show earlier messages",
  stop: "Stop",
  stopped: "You stopped the answer.",
  copy: "Copy",
  copied: "Copied",
  rateUp: "Helpful",
  rateDown: "Not helpful",
  sources: "Sources",
  context: "Chat memory {}% full",
  summarised: "{}. Older messages are summarised and still remembered.",

  loading: "Loading",
  thinking: "Thinking",
  search_products: "Searching the catalog",
  read_product: "Reading product details",
  show_products: "Choosing products",
  compare_products: "Comparing products",
  search_documents: "Reading the shop’s policies",
  open_case: "Opening a case",
  otherTool: "Working on it",

  cutOff: "The answer was cut off before it finished.",
  retry: "Try again",
  unreachable: "Can’t reach the shop. Check your connection and try again.",
  unavailable: "The chat is not available on this site right now.",
  tooLong: "That message is too long. Keep it to {} characters.",
  rateLimited: "Too many messages. Try again in {} s.",
  busy: "Please wait for the current answer to finish.",
  unexpected: "Something went wrong. Please try again.",

  priceUnknown: "See the product page for the price",
  variantPriceUnknown: "See product page",
  from: "From {}",
  was: "Was",
  soldOut: "Sold out",
  allVariants: "Show all {} options",
  moreDetails: "More details",
  lessDetails: "Show less",
  cautions: "Caution",
  viewProduct: "View product",
  products: "Products shown: {}.",
  productCount: "{} products",
  comparison: "Comparison",
  ingredients: "Ingredients",
  dosage: "How to use",
  allergens: "Allergens",
  allAllergens: "Read all about allergens",
  audience: "Suitable for",
};

export type Strings = typeof strings;

export interface Language {
  locale: Locale;
  strings: Strings;
}

export const en: Language = { locale: "en", strings };
