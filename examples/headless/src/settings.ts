export const server = process.env.ASKSHELF_SERVER ?? "http://127.0.0.1:8787";
export const shop = process.env.ASKSHELF_SHOP ?? "demo";
