import { once } from "node:events";
import { text } from "node:stream/consumers";
import { serveLocally } from "@askshelf/testkit";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** Records each request. `answers[path]` replaces the 204. */
export async function startReceiver() {
  const requests = [];
  const answers = {};
  const server = await serveLocally(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await text(request) });
    if (answers[request.url]) answers[request.url](response);
    else response.writeHead(204).end();
  });
  return { ...server, answers, at: (path) => requests.filter((one) => one.path === path) };
}

/** `refusals[address]` lists the codes that its next attempts get. */
export async function startMailServer() {
  const mails = [];
  const refusals = {};
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
    onRcptTo({ address }, _, done) {
      const responseCode = refusals[address]?.shift();
      done(responseCode && Object.assign(new Error(`Not ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const mail = await PostalMime.parse(await text(stream));
      mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address).join() });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    env: {
      ASKSHELF_SMTP_URL: `smtp://shop:p%40ss@127.0.0.1:${server.server.address().port}`,
      ASKSHELF_MAIL_FROM: "Acme <help@acme.example>",
    },
    refusals,
    to: (address) => mails.filter(({ recipients }) => recipients === address),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
