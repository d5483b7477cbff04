export const SHOP = "busy";
export const ORIGIN = "https://shop.example";

const BRANDS = (
  "Fernhollow,Alder Peak,Northmoor,Brightwater,Kestrel,Old Mill,Harbourline,Junewood," +
  "Larkfield,Stonebridge,Meadowgate,Tidewell,Copperleaf,Windrush,Ashgrove,Highfell"
).split(",");

const SUBSTANCES = Object.entries({
  sleep: "Magnesium Glycinate,Valerian Root,Lemon Balm,Chamomile Extract,Glycine",
  energy: "Coenzyme Q10,Ginseng Root,Iron Bisglycinate,Rhodiola,Green Tea Extract",
  joints: "Glucosamine,Turmeric Extract,Boswellia,Chondroitin,Rosehip",
  digestion: "Psyllium Husk,Ginger Root,Peppermint Oil,Artichoke Leaf,Inulin",
  winter: "Vitamin C,Elderberry,Echinacea,Garlic Extract,Quercetin",
  skin: "Marine Collagen,Hyaluronic Acid,Evening Primrose,Grape Seed,Horsetail",
  training: "Creatine,Beta Alanine,Taurine,Beetroot Extract,Citrulline",
  focus: "Ginkgo Leaf,Bacopa,Theanine,Choline,Sage Leaf",
}).flatMap(([need, names]) => names.split(",").map((name) => ({ need, name })));

const FORMS = ["capsule", "tablet", "softgel"];
const CAUTIONS = [
  "Ask a doctor first if you are pregnant or breastfeeding.",
  "Ask a doctor first if you take blood thinners.",
  "Keep out of the reach of children.",
];

export interface Item {
  id: string;
  title: string;
  brand: string;
  substance: string;
  need: string;
  form: string;
  milligrams: number;
  daily: number;
  description: string;
  caution: string;
  sizes: { count: number; price: string }[];
}

/** The same numbers at every run. */
export function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * below);
  };
}

const draw = seeded(7);

/** 640 invented supplements, in two sizes each. */
export const ITEMS: Item[] = BRANDS.flatMap((brand) =>
  SUBSTANCES.map(({ need, name }) => ({ brand, need, substance: name })),
).map((item, number) => {
  const form = FORMS[draw(FORMS.length)] ?? "";
  const price = 8 + draw(30);
  return {
    ...item,
    id: `P${1000 + number}`,
    title: `${item.brand} ${item.substance}`,
    form,
    milligrams: 50 * (1 + draw(12)),
    daily: 2 + draw(2),
    description:
      `${item.substance} in a small ${form}, often chosen for ${item.need}. ` +
      `${item.brand} makes it in small batches and tests each one. The jar can be recycled.`,
    caution: CAUTIONS[draw(CAUTIONS.length)] ?? "",
    sizes: [
      { count: 60, price: `${price}.${10 + draw(90)}` },
      { count: 90, price: `${Math.round(price * 1.4)}.${10 + draw(90)}` },
    ],
  };
});

export function catalogCsv(): string {
  const rows = ITEMS.flatMap((item) =>
    item.sizes.map(({ count, price }) => [
      ...[item.id, item.title, item.brand, item.need, item.description],
      ...[`${count} ${item.form}s`, `${item.id}-${count}`, price, "in stock"],
      `Per ${item.form}: ${item.substance.toLowerCase()} ${item.milligrams} mg. Rice flour.`,
      `Take ${item.daily} ${item.form}s a day with food.`,
      ...[item.caution, `products/${item.id}`, `pictures/${item.id}.jpg`],
    ]),
  );
  const header =
    "Product ID,Name,Brand,Category,Description,Variant,SKU,Price,Availability," +
    "Ingredients,Dosage,Cautions,URL,Image";
  return [header, ...rows.map((cells) => `"${cells.join('","')}"`)].join("\n");
}
