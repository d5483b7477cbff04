/** Browsers remember a failed import by its address, so each retry has another. */
let failures = 0;

export async function importChunk<Chunk>(address: string): Promise<Chunk> {
  try {
    return await import(address + (failures ? `?${failures}` : ""));
  } catch (error) {
    failures++;
    throw error;
  }
}
