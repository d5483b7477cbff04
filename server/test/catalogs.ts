import { exportCatalog } from "../src/catalog/export-catalog.ts";
import { openDatabase } from "../src/database/open-database.ts";
import { getShop } from "../src/shops/shops.ts";

export const COST = "3.71";

export const HEALTH = `Product ID,Name,Category,Description,SKU,Price,Cost,Published,Cautions,Tags
mag,Magnesium Glycinate,Minerals,A gentle magnesium for sleep and muscles.,MG-100,18.50,${COST},yes,Ask a doctor if you have kidney disease.,good for pregnancy
zinc,Zinc Picolinate,Minerals,Supports normal immunity.,ZN-200,9.00,${COST},yes,,
col,海洋胶原蛋白肽,Beauty,深海鱼提取，易溶于水。,CL-300,32.00,${COST},yes,海鲜过敏者慎用。,
draft,Magnesium Nightfall Prototype,Laboratory,Magnesium for sleep.,MG-999,77.00,${COST},no,,
`;

export const titlesOf = (products) => products.map(({ title }) => title);

export async function search(server, shop, query, limit = 10) {
  const address = `${server.url}/v1/shops/${shop}/search?q=${encodeURIComponent(query)}`;
  return (await (await fetch(`${address}&limit=${limit}`)).json()).products;
}

/** What `export` prints, read by its code in this process. */
export async function exported({ env, dataDir }, shop) {
  const db = await openDatabase({ url: env.DATABASE_URL, dataDir });
  try {
    const products = [];
    for await (const product of exportCatalog(db, await getShop(db, shop))) products.push(product);
    return JSON.parse(JSON.stringify(products));
  } finally {
    await db.close();
  }
}

export async function refusal(response) {
  const { error } = await (await response).json();
  return [(await response).status, error.code];
}

/** Calls the owner's routes of a shop with a new key. A string or bytes go as they are. */
export async function ownerOf(server, shop) {
  const key = (await server.installation.succeed(["key", "add", "--shop", shop])).trim();
  return (method, path, body, headers = {}) => {
    const isFile = typeof body === "string" || body instanceof Uint8Array;
    const type =
      body === undefined ? {} : { "content-type": isFile ? "text/csv" : "application/json" };
    return fetch(new URL(path.slice(1), `${server.url}/v1/staff/shops/${shop}/`), {
      method,
      headers: { authorization: `Bearer ${key}`, ...type, ...headers },
      body: isFile ? body : JSON.stringify(body),
    });
  };
}

export const bodyOf = async (response) => (await response).json();
