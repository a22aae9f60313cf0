import prefresh from "@prefresh/vite";
import { defineConfig } from "vite";
import { devServer } from "./packaging/dev-server.js";

// The oldest browsers that the page is written for; docs/offline.md says why.
const target = ["chrome112", "firefox114", "safari16.4"];
const RUNTIME_ID = "\0virtual:runtime";

// Chat apps need a preview image's whole address, which only the publisher knows.
const siteAddress = {
  name: "site-address",
  transformIndexHtml: (html) =>
    html.replaceAll("{SITE}", process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""),
};

/** The list of Python's files differs from site to site, so it is no file in generated/. */
const runtimeModule = (json) => ({
  name: "runtime",
  resolveId: (id) => (id === "virtual:runtime" ? RUNTIME_ID : undefined),
  load: (id) =>
    id === RUNTIME_ID
      ? Object.entries(JSON.parse(json()))
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join("\n")
      : undefined,
});

const serviceWorker = () => ({
  publicDir: false,
  define: { SITE_FILES: process.env.SITE_FILES },
  build: {
    target,
    emptyOutDir: false,
    lib: {
      entry: "src/browser/service-worker.ts",
      formats: ["iife"],
      name: "sw",
      fileName: () => "sw.js",
    },
  },
});

const built = () => runtimeModule(() => process.env.RUNTIME);

const page = (mode) => ({
  base: "./",
  plugins: [siteAddress, built()],
  worker: { format: "es", plugins: () => [built()] },
  build: {
    target,
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    sourcemap: mode === "development",
  },
});

function hotPage() {
  const { plugin, runtime } = devServer(RUNTIME_ID);
  return {
    plugins: [siteAddress, plugin, runtimeModule(runtime), prefresh({ include: /\.tsx$/ })],
    server: { host: "127.0.0.1", strictPort: true },
    // The scan reads no tsconfig.json, and would look for React.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
    cacheDir: "../.tools/vite",
    clearScreen: false,
  };
}

export default defineConfig(({ command, mode }) => {
  if (mode === "service-worker") return serviceWorker();
  return command === "serve" ? hotPage() : page(mode);
});
