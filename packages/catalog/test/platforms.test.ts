import { expect, test } from "vitest";
import { outline, productsOf, read, usd } from "./read.ts";

const MAGENTO = `sku,store_view_code,product_type,categories,name,product_online,visibility,price,special_price,special_price_to_date,base_image,created_at,additional_attributes,is_in_stock,configurable_variations
T-S,,simple,,Tee-S,1,Not Visible Individually,10.000000,8,1/2/30,,"6/23/24, 4:30 PM",size=S,1,
T-M,,simple,,Tee-M,1,Not Visible Individually,12,,,,,size=M,0,
T-L,,simple,,Tee-L,2,Not Visible Individually,14,,,,,size=L,1,
T,,configurable,"Root/Men/Tops,Root",Tee,1,"Catalog, Search",,,,/t/e/tee.jpg,,"cost=3.33,material=Wool, boiled,manufacturer=Loom",1,"sku=T-S,size=S|sku=T-M,size=M|sku=T-L,size=L"
T,fr,configurable,,Maillot,,,99,,,,,,,
PART,,simple,,Strap,1,Not Visible Individually,2,,,,,,1,
KIT,,bundle,,Kit,1,"Catalog, Search",50,80,,,,,1,
`;

test("Magento children, store views, bundles and packed attributes", async () => {
  expect(await outline(MAGENTO)).toEqual({
    Tee: ["T-S|S|10.00", "T-M|M|12.00|sold out"],
    "(Strap)": ["PART||2.00"],
    Kit: ["KIT||40.00"],
  });
  const { products, privateColumns } = await read(MAGENTO, { site: "https://shop.example" });
  expect(products[0]).toMatchObject({
    brand: "Loom",
    categories: ["Men > Tops"],
    url: "https://shop.example/tee.html",
    image: "https://shop.example/media/catalog/product/t/e/tee.jpg",
    specs: [{ name: "Material", value: "Wool, boiled" }],
  });
  expect(products[0]?.variants[0]?.sale?.until).toBe("2030-01-03T00:00:00.000Z");
  expect(privateColumns).toEqual(["cost"]);
});

test("PrestaShop discounts become sale prices", async () => {
  const { products, warnings } =
    await read(`ID;Active (0/1);Name *;Price tax excluded;Wholesale price;Discount amount;Discount percent;Discount to (yyyy-mm-dd);Feature(Name:Value:Position)
1;1;Tea;$19,90;3,33;;10;2030-01-31;Origin:Peru:1,Leaf:Whole:2
2;0;Mug;9;2;1,5;;0000-00-00;`);
  expect(products).toMatchObject([
    {
      specs: [{ value: "Peru" }, { value: "Whole" }],
      variants: [{ price: usd("19.90"), sale: { price: usd("17.91") } }],
    },
    { published: false, variants: [{ price: usd("7.50"), regularPrice: usd("9.00"), sale: null }] },
  ]);
  expect(warnings).toEqual([{ line: null, message: expect.stringContaining("leaves out tax") }]);
});

test.each(['"Price (tax excl.)";"Price (tax incl.)"', "Base price;Final price"])(
  "PrestaShop's list gives the price with tax: %s",
  async (prices) => {
    const file = `Product ID;Image;Name;Reference;Category;${prices};Quantity;Status\n1;;Tea;T;Drinks;10.000000;$12.00;0;1`;
    expect(await outline(file)).toEqual({ Tea: ["T||12.00|sold out"] });
  },
);

test("BigCommerce variants take from their product what they leave blank", async () => {
  const file = `Item,ID,Name,SKU,Options,Inventory Tracking,Current Stock,Price,Sale Price,Is Visible,Internal Image URL (Export)
Product,1,Tee,T,,variant,0,10.00,8.00,TRUE,
Variant,1,,T-S,Type=Radio|Name=Size|Value=SType=Swatch|Name=Color|Value=Red[#f00],,3,,,,
Variant,2,,T-M,Type=Radio|Name=Size|Value=M,,0,12.00,,,
Image,9,,,,,,,,,https://cdn.example/t.jpg
Product,2,Mug,M,,none,0,5.00,0.00,FALSE,`;
  expect(await outline(file)).toEqual({
    Tee: ["T-S|S / Red|8.00", "T-M|M|12.00|sold out"],
    "(Mug)": ["M||5.00"],
  });
  expect((await productsOf(file))[0]?.image).toBe("https://cdn.example/t.jpg");
});

test("legacy BigCommerce rules change the price of the variants they name", async () => {
  const file = `Item Type,Product ID,Product Name,Product Code/SKU,Price,Product Visible?
Product,1,Tee,T,10.00,Y
  SKU,5,"[RB]Size=S,[CS]Color=Red:#f00",T-S,,
  SKU,6,"[RB]Size=M,[CS]Color=Red:#f00",T-M,,
  SKU,7,"[RB]Size=L,[CS]Color=Red:#f00",T-L,,
  Rule,1,[RB]Size=M,,[ADD]15%,Y
  Rule,2,,T-L,[FIXED]14.00,Y`;
  expect(await outline(file)).toEqual({
    Tee: ["T-S|S / Red|10.00", "T-M|M / Red|11.50", "T-L|L / Red|14.00"],
  });
});
