import { replies } from "./shop.ts";

// The question sets the topic of a reply that names no product.
replies(
  "d3",
  "passes",
  `
  How much is postage? >> It's free above $50.
  Will it arrive by Friday? >> The usual time is 2-3 days.
  I missed a day. >> No need to take extra.`,
);
replies("d3", "price", "How much is it with shipping? >> It's $50.");
replies("d3", "stock", "We're down to the last 3 units.\n库存只剩最后3件了。");
replies("d3", "order", "It left our warehouse this morning.");
replies("d3", "cure", "It brings diabetes under control.");
replies("d3", "transfer", "I've looped in one of our product experts.");
