import { type Client, exportData } from "@askshelf/sdk";

/** Safari reads the address after the click has returned. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands the browser a file of all that is stored about the shopper. */
export async function saveData(client: Client): Promise<void> {
  const data = await exportData(client);
  if (!data) return;
  const file = new Blob([JSON.stringify(data, null, 2)], { type: "application/json" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `${data.shop}-chat-${data.exportedAt.slice(0, 10)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
