import { defineStrings } from "../../kit/index.ts";

export const t = defineStrings(
  {
    title: "Set up",
    hint: "Four steps from a product file to an adviser on your shop.",
    steps: {
      catalog: "Import products",
      try: "Try a question",
      look: "Match your look",
      install: "Install",
    },
    stepDone: "Done:",
    next: (step: string) => `Next: ${step.toLowerCase()}`,

    newShop: "Add a shop",
    newShopHint: "It gets its own catalog, conversations and settings, and you are its owner.",
    name: "Name",
    address: "Web address",
    addressHint:
      "Where shoppers visit it. Only pages at this address may show the chat; you can add others later.",
    id: "Id (optional)",
    idHint: "Goes in the script tag and cannot be changed. Lower-case letters, digits, - and _.",
    create: "Add the shop",

    tryHint: "This is the real chat, answering from your catalog. Ask as a shopper would:",
    tryIdeas: [
      "For a kind of product, with a budget",
      "About one product's price or sizes",
      "For something that you do not sell",
    ],
    noProducts: "There are no products yet, so it will find nothing.",
    offline:
      "No AI model answers yet: rules search your catalog. The README says how to add a model.",

    lookHint: "The preview follows as you type. Shoppers see it once you save.",
    saveAndGo: "Save and go on",
    color: "Colour",
    pickColor: "Pick a colour",
    avatar: "Avatar",
    avatarHint: "The address of a square picture, such as your logo.",
    textsIn: "Texts in",
    textsHint: "The chat follows the language of the page that it is on.",
    welcome: "Welcome",
    examples: "Example questions",
    examplesHint: "One a line, up to six. Left empty, they come from your catalog.",
    tooManyExamples: "There can be at most six example questions in each language.",

    paste: "Paste this tag into your pages",
    pasteHint: "Once, just before </body>, in the template that all pages share.",
    places: [
      "Shopify: Online Store → Themes → Edit code → theme.liquid",
      "WordPress and WooCommerce: your theme's footer, or a plugin for header and footer scripts",
    ],
    onlyHere:
      "This address works only on this computer. Before shoppers can use it, give the server a public HTTPS address and set ASKSHELF_PUBLIC_URL.",
    check: "See that it works",
    checkHint:
      "Visit your shop and open the chat once. Until someone opens it, it tells the server nothing.",
    waiting: "Waiting for the chat to be opened on your shop. This page notices by itself.",
    installed: (origin: string) => `It is installed: the chat has been opened on ${origin}.`,
  },
  {
    title: "上线向导",
    hint: "只需四步，从商品文件到店铺里的顾问。",
    steps: { catalog: "导入商品", try: "试问一句", look: "设置外观", install: "安装到店铺" },
    stepDone: "已完成：",
    next: (step) => `下一步：${step}`,

    newShop: "添加店铺",
    newShopHint: "新店铺有独立的商品库、对话和设置，你将成为它的店主。",
    name: "名称",
    address: "店铺网址",
    addressHint: "顾客访问的网址。只有这个网址下的页面能显示聊天窗口，之后可以添加更多。",
    id: "店铺 ID（可选）",
    idHint: "会写在安装代码里，之后不能修改。可用小写字母、数字、- 和 _。",
    create: "添加店铺",

    tryHint: "这就是顾客看到的聊天窗口，回答来自你的商品库。可以像顾客一样问问：",
    tryIdeas: ["某一类商品，再加上预算", "某件商品的价格或规格", "店里没有的东西"],
    noProducts: "还没有商品，所以什么也搜不到。",
    offline: "目前没有 AI 模型参与，回答由规则从商品库中查找。接入模型的方法见 README。",

    lookHint: "预览会随输入实时变化，保存后顾客才会看到。",
    saveAndGo: "保存并继续",
    color: "主题色",
    pickColor: "选择颜色",
    avatar: "头像",
    avatarHint: "一张方形图片的网址，比如店铺标志。",
    textsIn: "文案语言",
    textsHint: "聊天窗口会跟随所在页面的语言。",
    welcome: "欢迎语",
    examples: "示例问题",
    examplesHint: "每行一个，最多六个。留空则根据商品库自动生成。",
    tooManyExamples: "每种语言最多六个示例问题。",

    paste: "把这段代码粘贴到店铺页面",
    pasteHint: "只需一次：放在所有页面共用的模板里，</body> 之前。",
    places: [
      "Shopify：在线商店 → 模板 → 编辑代码 → theme.liquid",
      "WordPress 和 WooCommerce：主题的页脚，或用于插入页眉页脚代码的插件",
    ],
    onlyHere:
      "这个地址只能在本机访问。正式上线前，请为服务器配置公网 HTTPS 地址，并设置 ASKSHELF_PUBLIC_URL。",
    check: "确认安装成功",
    checkHint: "请访问你的店铺，并打开一次聊天窗口。没人打开之前，服务器不会收到任何消息。",
    waiting: "正在等待聊天窗口在店铺中被打开，本页会自动更新。",
    installed: (origin) => `安装成功：聊天窗口已在 ${origin} 上打开过。`,
  },
);
