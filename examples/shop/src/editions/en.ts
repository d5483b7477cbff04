import type { Edition } from "./edition.ts";

/** The English words define which words every edition needs. */
export const words = {
  tagline: "Supplements and herbal teas",
  notice: "A demo shop with invented products. It takes no orders.",
  signIn: "Sign in as a sample customer",
  signInText: "Each has a few invented orders to ask about. No password is needed.",
  signInFailed: "The sample customers cannot sign in to this shop at the moment.",
  signOut: "Sign out",
  notNow: "Not now",
  orderQuestion: "Where is my order?",
  skip: "Skip to content",
  home: "Home",
  breadcrumb: "Breadcrumb",
  categories: "Shop by category",
  allProducts: "All products",
  allIntro: "The whole shelf, from morning vitamins to evening tea.",
  heroTitle: "A short shelf of good things.",
  heroText:
    "Simple supplements and herbal teas, with every ingredient on the label. Not sure where to begin? Tell us what you need.",
  askAdviser: "Ask our adviser",
  browse: "Browse the shelf",
  promises: [
    { title: "Clear labels", text: "Ingredients, doses and allergens in plain words." },
    { title: "Honest cautions", text: "We say who a product is not for." },
    { title: "Advice at any hour", text: "An automated adviser that knows this shelf." },
  ],
  featured: "Good places to start",
  related: "On the same shelf",
  questionsTitle: "Ask the way you would at the counter.",
  questionsText:
    "Our adviser looks through the catalog and shows you what fits, with prices and cautions. Try one of these.",
  sale: "Sale",
  soldOut: "Sold out",
  inStock: "In stock",
  was: "Was",
  options: "Options and prices",
  askProduct: "Ask about this product",
  noOrders: "This product is invented for the demo and cannot be ordered.",
  adviserMissing: "The adviser has not loaded. Please try again in a moment.",
  ingredients: "Ingredients",
  dosage: "Dosage",
  allergens: "Allergens",
  suitableFor: "Suitable for",
  cautions: "Cautions",
  shop: "Shop",
  help: "Help",
  about:
    "An invented shop that demonstrates Askshelf, the open-source product adviser. Nothing here is for sale, and nothing here is medical advice.",
  from: (price: string): string => `From ${price}`,
  count: (products: number): string => `${products} products`,
  optionCount: (options: number): string => `${options} options`,
  productQuestion: (name: string): string => `Tell me about ${name}.`,
};

export const en: Edition = {
  locale: "en",
  lang: "en",
  languageName: "English",
  shopId: "demo",
  prefix: "",
  currency: "USD",
  brand: "Fernhollow",
  welcome:
    "Hello, and welcome to Fernhollow. Tell me what you are looking for, and I will find it on our shelf.",
  examples: [
    "Do you have magnesium for sleep?",
    "Which collagen is good for skin?",
    "I need a vegan protein powder",
    "Any probiotics for kids?",
  ],
  words,
};
