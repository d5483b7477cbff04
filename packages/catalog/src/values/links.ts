/** A complete http(s) address, or null. Relative ones are inside `site`, which may have a path. */
export function readLink(cell: string, site: string | null): string | null {
  if (cell === "" || /^(-+|none|[无無])$/i.test(cell)) return null;
  const link = cell.replace(/^(?=www\.)/i, "https://").replace(/^(?=\/\/)/, "https:");
  try {
    const url = new URL(link, /^https?:/.test(link) ? undefined : site?.replace(/\/*$/, "/"));
    return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : null;
  } catch {
    return null;
  }
}

/** A comma parts two pictures only after a file name or before an address: CDNs use it in paths. */
export function firstOfLinks(cell: string): string {
  return cell.split(/[|\n]|[,;\s](?=https?:\/\/)|(?<=\.(?:jpe?g|png|webp|gif|svg))[,;]/i)[0] ?? "";
}
