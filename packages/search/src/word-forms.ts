// Spellings that a stemmer cannot join. The first of each group stands for the rest.

/** They apply only after a number, where "in" is an inch. */
export const UNITS = canonical(`
  mg milligram milligrams 毫克
  mcg ug μg microgram micrograms 微克
  g gm gms gram grams 克
  kg kgs kilo kilos kilogram kilograms 千克 公斤
  ml milliliter milliliters millilitre millilitres 毫升
  l ltr liter liters litre litres 升
  oz ounce ounces 盎司
  lb lbs pound pounds 磅
  gal gallon gallons
  qt quart quarts
  mm millimeter millimeters millimetre millimetres 毫米
  cm centimeter centimeters centimetre centimetres 厘米
  inch in inches 英寸
  ft foot feet 英尺
  ct count
  pack pk packs
  pc pcs piece pieces
  v volt volts
  w watt watts
  iu 国际单位`);

export const IRREGULAR = canonical(`
  man men mens
  woman women womens
  child children childrens
  person people
  tooth teeth
  foot feet
  mouse mice
  knife knives
  shelf shelves
  leaf leaves
  scarf scarves
  color colour colours
  gray grey
  flavor flavour flavours flavoured
  fiber fibre`);

function canonical(groups: string): Map<string, string> {
  const lines = groups.trim().split("\n");
  return new Map(
    lines.flatMap((line) => {
      const [first = "", ...others] = line.trim().split(" ");
      return others.map((other) => [other, first] as const);
    }),
  );
}
