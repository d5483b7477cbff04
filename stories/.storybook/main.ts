import type { StorybookConfig } from "@storybook/preact-vite";

export default {
  framework: "@storybook/preact-vite",
  stories: ["../src/*.stories.ts"],
  staticDirs: [
    { from: "../../widget/dist", to: "widget" },
    { from: "../../examples/shop/dist/site/pictures/products", to: "pictures" },
  ],
  // As a module, the loader does not know its own address, and so takes chunks from `server`.
  previewHead: (head) => `${head}<script>import("./widget/widget.js")</script>`,
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
} satisfies StorybookConfig;
