import { resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { bundle } from "lightningcss";
import { minify } from "terser";
import uglify from "uglify-js";

const BROWSERS = { chrome: 111 << 16, firefox: 115 << 16, safari: (16 << 16) | (4 << 8) };

/** `import css from "./file.css?inline"` gives minified text, as it does in Vite. */
const inlineCss: Plugin = {
  name: "inline-css",
  setup(esbuild) {
    const filter = /\.css\?inline$/;
    esbuild.onResolve({ filter }, ({ resolveDir, path }) => ({
      path: resolve(resolveDir, path),
      namespace: "inline-css",
    }));
    esbuild.onLoad({ filter }, ({ path }) => {
      const filename = path.replace("?inline", "");
      const { code } = bundle({ filename, minify: true, targets: BROWSERS });
      // The two properties through which it supplies `light-dark()`.
      const contents = `${code}`.replaceAll("--lightningcss-", "--");
      return { contents, loader: "text" };
    });
  },
};

/** One entry as one minified file. */
export async function compile(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // The libraries' internals. No name that another chunk or the server knows starts with "_".
    mangleProps: /^_/,
    target: "es2022",
    // Calls of `h` compress better than those of the automatic runtime.
    tsconfigRaw: {
      compilerOptions: { jsx: "react", jsxFactory: "h", jsxFragmentFactory: "Fragment" },
    },
    alias: {
      "@askshelf/sdk": "../sdk/src/index.ts",
      "@askshelf/sdk/cases": "../sdk/src/cases.ts",
      "@askshelf/sdk/staff": "../sdk/src/staff/index.ts",
    },
    ...options,
    plugins: [inlineCss, ...(options.plugins ?? [])],
    write: false,
  });
  const module = options.format === "esm";
  const { code = "" } = await minify(outputFiles[0]?.text ?? "", {
    module,
    ecma: 2020,
    compress: { passes: 3, keep_fargs: false, pure_getters: true, unsafe_arrows: true },
  });
  // Each minifier finds what the others miss: this one, about 1%.
  const result = uglify.minify(code, {
    module,
    compress: { passes: 2 },
    // A classic script is read in the page's encoding, and a module always as UTF-8.
    output: { ascii_only: !module },
  });
  if (result.error) throw result.error;
  return result.code;
}
