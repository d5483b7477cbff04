/** A shop's id is also the word that marks its products, shoppers and staff. */
export const SHOPS = ["quokka", "narwhal", "axolotl"];

export const shopsNamedIn = (text) => SHOPS.filter((shop) => text.toLowerCase().includes(shop));

/** The ids are the same in every shop, so that whatever forgets the shop finds another's product. */
export const catalogOf = (shop) =>
  `id,title,price\ngreen,Green ${shop} tea,4\nblack,Black ${shop} tea,5\nmug,Tall ${shop} mug,9`;
