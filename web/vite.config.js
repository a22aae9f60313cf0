import { defineConfig } from "vite";

// The oldest browsers that the page is written for; docs/offline.md says why.
const target = ["chrome112", "firefox114", "safari16.4"];

// Chat apps need a preview image's whole address, which only the publisher knows.
const siteAddress = {
  name: "site-address",
  transformIndexHtml: (html) =>
    html.replaceAll("{SITE}", process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""),
};

const serviceWorker = () => ({
  publicDir: false,
  define: { SITE_FILES: process.env.SITE_FILES },
  build: {
    target,
    emptyOutDir: false,
    lib: {
      entry: "src/workers/service.ts",
      formats: ["iife"],
      name: "sw",
      fileName: () => "sw.js",
    },
  },
});

const page = (mode) => ({
  base: "./",
  plugins: [siteAddress],
  worker: { format: "es" },
  build: {
    target,
    emptyOutDir: false,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    sourcemap: mode === "development",
  },
});

export default defineConfig(({ mode }) =>
  mode === "service-worker" ? serviceWorker() : page(mode),
);
