import { timingSafeEqual } from "node:crypto";
import type { Socket } from "node:net";
import { LEASE_NAME } from "./folder.ts";
import type { SessionClient, SharedSession } from "./shared-session.ts";
import { ASK_FOR_PASSWORD, readFrames, textOf, typeOf, WELCOME, WRONG_PASSWORD } from "./wire.ts";

export interface ConnectionContext {
  session: SharedSession;
  password: string;
  onLease(): void;
}

/** Speaks to one client until it leaves. The caller closes the socket. */
export async function serveConnection(socket: Socket, context: ConnectionContext): Promise<void> {
  let client: SessionClient | undefined;
  let wantsLease = false;
  let request: Buffer[] = [];
  const maxLength = (): number => (client ? 2 ** 30 : 1000);

  try {
    for await (const message of readFrames(received(socket), maxLength)) {
      const type = typeOf(message);
      if (type === "X") break;

      if (client) {
        request.push(message);
        if (type !== "S" && type !== "Q") continue;
        await client.run(Buffer.concat(request));
        request = [];
      } else if (type === "\0") {
        wantsLease = message.includes(LEASE_NAME);
        socket.write(ASK_FOR_PASSWORD);
      } else if (type === "p" && isSame(textOf(message), context.password)) {
        client = context.session.join(socket);
        if (wantsLease) context.onLease();
        socket.write(WELCOME);
      } else {
        socket.write(WRONG_PASSWORD);
        break;
      }
    }
  } catch (error) {
    // Before the password it is a stranger's noise; after it, the engine has failed.
    if (client) throw error;
  }
  await client?.leave();
}

/** The socket's bytes. A connection that breaks simply ends. */
async function* received(socket: Socket): AsyncGenerator<Buffer> {
  socket.on("error", () => {});
  try {
    yield* socket.iterator({ destroyOnReturn: false });
  } catch {}
}

function isSame(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
