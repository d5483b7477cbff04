import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { outline, read, refusal } from "./read.ts";

const CSV = strToU8("Name,Price\nTea,4");

/** A workbook whose sheets hold these `<row>` elements. */
function workbook(...sheets: string[]): Uint8Array {
  const each = (tag: (n: number) => string) => sheets.map((_, index) => tag(index + 1)).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

function row(number: number, ...cells: string[]): string {
  const tags = cells.map((cell, index) => {
    const address = `r="${"ABCD"[index]}${number}"`;
    return /^\d/.test(cell)
      ? `<c ${address}><v>${cell}</v></c>`
      : `<c ${address} t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}">${tags.join("")}</row>`;
}

test("reads the sheet that has the products, with codes and prices exact", async () => {
  const file = workbook(
    row(1, "How to use") + row(2, "Fill in the next sheet"),
    row(2, "货号", "名称（必填）", "售价") +
      row(3, "9007199254740993123", "茶", "9.800000000000001") +
      row(5, "6.935401669546E+12", "杯", "1.234"),
  );
  expect(await outline(file)).toEqual({
    茶: ["9007199254740993123||9.80"],
    杯: ["6935401669546||1.234"],
  });
  expect((await read(file)).warnings).toEqual([
    { line: null, message: expect.stringContaining('"S1" was left out') },
  ]);
});

test.each([
  ["gzip", gzipSync(CSV)],
  ["zip", zipSync({ "feed/products.txt": CSV, "__MACOSX/._products.txt": strToU8("x") })],
])("unpacks %s", async (_, file) => {
  expect(await outline(file)).toEqual({ Tea: ["||4.00"] });
});

const megabyte = () => gzipSync(new Uint8Array(2 ** 20));

function zipWithChangedPrice(): Uint8Array {
  const zip = Buffer.from(zipSync({ "a.csv": CSV }, { level: 0 }));
  zip.write("Tea,9", zip.indexOf("Tea,4"));
  return zip;
}

function understatedZip(): Uint8Array {
  const zip = Buffer.from(zipSync({ "a.csv": new Uint8Array(201 * 2 ** 20) }, { level: 1 }));
  zip.writeUInt32LE(10, 22);
  return zip;
}

test.each([
  ["too_large", "a gzip bomb", () => Buffer.concat(Array(1000).fill(megabyte()))],
  ["too_large", "a zip that understates its size", understatedZip],
  [
    "too_large",
    "a far-off cell",
    () => workbook('<row r="999999"><c r="XFD999999"><v>1</v></c></row>'),
  ],
  ["too_large", "endless nesting", () => "[".repeat(100_000)],
  ["damaged_file", "half a gzip", () => gzipSync(CSV).subarray(0, 20)],
  ["damaged_file", "half a zip", () => zipSync({ "a.csv": CSV }).subarray(0, 40)],
  ["damaged_file", "a zip with a changed byte", zipWithChangedPrice],
  ["unsupported_format", "two files in a zip", () => zipSync({ "a.csv": CSV, "b.csv": CSV })],
])("refuses with %s: %s", { timeout: 60_000 }, async (code, _, file) => {
  expect(await refusal(file())).toMatchObject({ code });
});
