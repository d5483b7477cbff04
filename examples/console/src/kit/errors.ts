import { type AskshelfErrorCode, isAskshelfError } from "@askshelf/sdk/staff";
import { defineStrings } from "./strings.ts";

type Texts = Partial<Record<AskshelfErrorCode, string>>;

/** These say all that the server's own message would. */
const plain = defineStrings<Texts>(
  {
    network_error: "The server could not be reached. Check your connection.",
    internal_error: "Something went wrong on the server. Its log says more.",
    rate_limited: "Too many tries. Wait a little, then try again.",
    unauthorized: "Your session has ended. Sign in again.",
  },
  {
    network_error: "无法连接服务器，请检查网络。",
    internal_error: "服务器出错了，详情见服务器日志。",
    rate_limited: "尝试次数过多，请稍后再试。",
    unauthorized: "登录已过期，请重新登录。",
    forbidden: "你的角色无权执行此操作。",
  },
);

/** The server's messages are in English, so other languages put the gist first. */
const gist = defineStrings<Texts>(
  {},
  {
    invalid_request: "填写的内容有误：",
    not_found: "没有找到：",
    too_large: "内容过大：",
    bad_file: "无法读取这个文件：",
    url_not_allowed: "不允许访问这个网址：",
    url_failed: "无法读取这个网址：",
  },
);

export function describeError(error: unknown): string {
  if (!isAskshelfError(error)) return error instanceof Error ? error.message : String(error);
  return plain[error.code] ?? (gist[error.code] ?? "") + withFieldNames(error.message);
}

/**
 * The server names a refused field by its path: "body/alertEmails/0" reads "Alert emails (no. 1)".
 */
function withFieldNames(message: string): string {
  return message.replace(/(?<=^|[,;] )(?:body|querystring)\/(\S+)/g, (_, path: string) =>
    path
      .replace(/\/(\d+)/g, (_, index) => ` (no. ${Number(index) + 1})`)
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replaceAll("/", " ")
      .replace(/^./, (first) => first.toUpperCase()),
  );
}
