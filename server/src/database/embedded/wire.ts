// The little of PostgreSQL's wire format that the host must understand. PGlite does the rest.

/** A type byte, then a length that counts itself and the body. */
export function frame(type: string, body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(type), int32(body.length + 4), body]);
}

export const typeOf = (message: Buffer): string => String.fromCharCode(message.readUInt8(0));

/** The body of a message that holds one zero-ended string. */
export const textOf = (message: Buffer): string => message.toString("utf8", 5, message.length - 1);

export const ASK_FOR_PASSWORD = frame("R", int32(3));

export const WELCOME = Buffer.concat([
  frame("R", int32(0)),
  frame("S", Buffer.from("client_encoding\0UTF8\0")),
  frame("Z", Buffer.from("I")),
]);

export const WRONG_PASSWORD = frame("E", Buffer.from("SFATAL\0C28P01\0Mwrong password\0\0"));

export function* splitFrames(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const end = start + 1 + bytes.readUInt32BE(start + 1);
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** Whole messages from a client. The first has no type byte, so it is given one. */
export async function* readFrames(
  source: AsyncIterable<Buffer>,
  maxLength: () => number,
): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [Buffer.from("\0")];
  let buffered = 1;
  let needed = 5;

  for await (const chunk of source) {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) continue;

    let rest = Buffer.concat(chunks);
    while (true) {
      needed = rest.length < 5 ? 5 : 1 + rest.readUInt32BE(1);
      if (needed < 5 || needed > maxLength()) throw new Error("Not a PostgreSQL message.");
      if (rest.length < needed) break;
      yield rest.subarray(0, needed);
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    buffered = rest.length;
  }
}

function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}
