import type { Locale } from "@askshelf/protocol";

const en = {
  title: "Sign in",
  lead: "Pick up your chat where you left off.",
  username: "Username",
  password: "Password",
  show: "Show",
  hide: "Hide",
  submit: "Sign in",
  submitting: "Signing in…",
  help: "Trouble signing in? Please contact the shop.",
  signOut: "Sign out",
  needsScript: "This page needs JavaScript.",
  wrong: "The username or password is wrong.",
  throttled: "Too many attempts. Try again in {} min.",
  unreachable: "We could not reach the server. Please try again.",
  ended: "You have been signed out. Please sign in again.",
};

export const TEXTS: Record<Locale, typeof en> = {
  en,
  zh: {
    title: "登录",
    lead: "咨询商品，或接着上次的对话聊。",
    username: "用户名",
    password: "密码",
    show: "显示",
    hide: "隐藏",
    submit: "登录",
    submitting: "正在登录…",
    help: "没有账号或忘记密码？请联系店铺。",
    signOut: "退出登录",
    needsScript: "此页面需要启用 JavaScript。",
    wrong: "用户名或密码不正确。",
    throttled: "尝试次数过多，请 {} 分钟后再试。",
    unreachable: "无法连接服务器，请重试。",
    ended: "登录已失效，请重新登录。",
  },
};
