import type { Preview } from "@storybook/preact-vite";

export default {
  parameters: { layout: "fullscreen" },
  initialGlobals: { locale: "en", theme: "light" },
  globalTypes: {
    locale: {
      toolbar: {
        icon: "globe",
        dynamicTitle: true,
        items: [
          { value: "en", title: "English" },
          { value: "zh", title: "简体中文" },
        ],
      },
    },
    theme: { toolbar: { icon: "mirror", dynamicTitle: true, items: ["light", "dark"] } },
  },
} satisfies Preview;
