import { expect, test } from "vitest";
import { outline, read, usd } from "./read.ts";

const ITEM = `<g:id>T-S</g:id><g:item_group_id>tee</g:item_group_id><title>Tee & co</title>
<g:size>S</g:size><g:shipping><g:country>US</g:country><g:price>4.95 USD</g:price></g:shipping>
<g:price>20.00 USD</g:price><g:sale_price>15.00 USD</g:sale_price>
<g:sale_price_effective_date>2030-01-01T13:00-0800/2030-01-31</g:sale_price_effective_date>
<g:cost_of_goods_sold>3.33 USD</g:cost_of_goods_sold>
<g:product_detail><g:attribute_name>Fit</g:attribute_name><g:attribute_value>Slim, long</g:attribute_value></g:product_detail>`;

test.each(
  Object.entries({
    RSS: `<rss><channel><title>Shop</title><item>${ITEM}<link>https://shop.example/tee</link>
      <description><![CDATA[<p>Soft</p><p>Light</p>]]></description></item></channel></rss>`,
    Atom: `<feed><entry>${ITEM}<link href="https://shop.example/tee"/><published>2024-01-01</published>
      <summary><p>Soft</p><p>Light</p></summary></entry></feed>`,
    TSV: `id\titem_group_id\ttitle\tsize\tprice\tsale_price\tsale_price_effective_date\tcost_of_goods_sold\tproduct_detail\tlink\tdescription
T-S\ttee\tTee & co\tS\t20.00 USD\t15.00 USD\t2030-01-01T13:00-0800/2030-01-31\t3.33 USD\tCut:Fit:Slim, long\thttps://shop.example/tee\tSoft<br>Light`,
  }),
)("reads a feed in %s", async (_, file) => {
  const { products, privateColumns, warnings } = await read(file, { currency: "EUR" });
  const sale = {
    price: usd("15.00"),
    from: "2030-01-01T21:00:00.000Z",
    until: "2030-02-01T00:00:00.000Z",
  };
  expect(products).toMatchObject([
    {
      id: "tee",
      title: "Tee & co",
      published: true,
      url: "https://shop.example/tee",
      description: "Soft\nLight",
      specs: [{ name: "Fit", value: "Slim, long" }],
      variants: [{ sku: "T-S", title: "S", price: usd("20.00"), sale }],
    },
  ]);
  expect([privateColumns, warnings]).toEqual([["cost_of_goods_sold"], []]);
});

test("an item that is never closed does not swallow the next", async () => {
  const item = (id: number) =>
    `<item><g:id>${id}</g:id><title>P${id}</title><g:price>${id} USD</g:price>`;
  const file = `<rss><channel>\n${item(1)}\n<item>\n${item(2)}</item></channel></rss>`;
  expect(await outline(file)).toEqual({ P1: ["1||1.00"], P2: ["2||2.00"] });
  expect((await read(file)).warnings.map(({ line }) => line)).toEqual([2, 3]);
});

test("variants without options are told apart by name, and a blank status is active", async () => {
  const file = `id,item_group_id,title,price,availability,status
1,tea,Tea 50 g,4 USD,in stock,active
2,tea,Tea 90 g,7 USD,out_of_stock,
3,,Mug,9 USD,preorder,
4,,Pot,20 USD,in stock,archived`;
  expect(await outline(file)).toEqual({
    "Tea 50 g": ["1|Tea 50 g|4.00", "2|Tea 90 g|7.00|sold out"],
    Mug: ["3||9.00"],
    "(Pot)": ["4||20.00"],
  });
});
