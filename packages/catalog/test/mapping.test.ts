import { expect, test } from "vitest";
import { type ColumnMapping, MappingNeeded } from "../src/index.ts";
import { outline, read, refusal } from "./read.ts";

async function proposed(file: string): Promise<ColumnMapping> {
  const error = await refusal(file);
  if (!(error instanceof MappingNeeded)) throw error;
  return Object.fromEntries(error.proposal.map(({ column, role }) => [column, role]));
}

test("a file without a header keeps its first row", async () => {
  const file = "10001,1,Green tea,4.50\n10002,1,Stone mug,9.00";
  const columns = await proposed(file);
  expect(columns).toEqual({ "#1": "sku", "#2": "private", "#3": "title", "#4": "price" });
  expect(await outline(file, { columns })).toEqual({
    "Green tea": ["10001||4.50"],
    "Stone mug": ["10002||9.00"],
  });
});

test.each([
  "Bezeichnung;Einkaufspreis;Preis\nGrüner Tee;1,11;4,50",
  "Name;Einkaufspreis;Preis\nGrüner Tee;1,11;4,50",
  '[{"Bezeichnung":"Grüner Tee","Einkaufspreis":1.11,"Preis":4.5}]',
])("the proposal for %j imports, without the cost", async (file) => {
  expect(await outline(file, { columns: await proposed(file) })).toEqual({
    "Grüner Tee": ["||4.50"],
  });
});

test("of two unnamed columns of amounts, neither is proposed as the price", async () => {
  const file = "Green tea,1.11,4.50\nStone mug,2.22,9.00";
  expect(await outline(file, { columns: await proposed(file) })).toEqual({
    "Green tea": ["||"],
    "Stone mug": ["||"],
  });
});

test("the owner's choices win, and those for other files are ignored", async () => {
  const columns: ColumnMapping = {
    "member price": "price",
    Brand: "private",
    Roast: "spec",
    "#1": "sku",
    Cost: "price",
  };
  const { products, privateColumns } = await read(
    "Name,Price,Member price,Brand,Roast\nTea,5,4,Leaf,Dark",
    { columns },
  );
  expect(products).toMatchObject([
    {
      brand: null,
      specs: [{ name: "Roast", value: "Dark" }],
      variants: [{ sku: null, price: { amount: "4.00" } }],
    },
  ]);
  expect(privateColumns).toEqual(["Price", "Brand"]);
});

test.each(["Unit cost", "Margin %", "Wholesale price", "供應商", "total_sales"])(
  "%s cannot be made public",
  async (header) => {
    const error = await refusal(`Name,Price,${header}\nTea,4,1`, { columns: { [header]: "spec" } });
    expect(error).toMatchObject({
      code: "invalid_mapping",
      message: expect.stringContaining(header),
    });
  },
);
