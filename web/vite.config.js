import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import prefresh from "@prefresh/vite";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };
import { devServer } from "./packaging/dev-server.js";
import { styleNames } from "./packaging/style-names.js";

const target = manifest.browserslist.map((browser) => browser.replace(" ", ""));
const RUNTIME_ID = "\0virtual:runtime";

// Chat apps need a preview image's whole address, which only the publisher knows.
const siteAddress = {
  name: "site-address",
  transformIndexHtml: (html) =>
    html.replaceAll("{SITE}", process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""),
};

/** The page's own message for a start that fails, in every language, since none may be loaded. */
const notLoaded = {
  name: "not-loaded",
  transformIndexHtml(html) {
    const folder = new URL("src/i18n/locales/", import.meta.url);
    const inEach = (tag, key) =>
      readdirSync(folder).map((file) => {
        const text = JSON.parse(readFileSync(new URL(file, folder), "utf8"))[key];
        return `<${tag} lang="${file.split(".")[0]}">${text}</${tag}>`;
      });
    const retry = `<button onclick="location.reload()">${inEach("span", "retry").join(" · ")}</button>`;
    return html.replace("{NOT_LOADED}", inEach("p", "page.notLoaded").join("") + retry);
  },
};

const unhashed = (file) => file.replace(/-[\w-]{8}\.json$/, ".json");

/** The script finds the sentences' files in the import map, so a new sentence leaves it as it is. */
const sentencesInImportMap = {
  name: "sentences-in-import-map",
  renderChunk: {
    order: "post",
    handler: (code) => ({
      code: code.replaceAll(
        /new URL\(["'`]([\w-]+\.json)["'`], ?import\.meta\.url\)\.href/g,
        (_, file) => `import.meta.resolve("./${unhashed(file)}")`,
      ),
      map: null,
    }),
  },
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const entries = Object.keys(bundle)
        .filter((file) => /^assets\/.*\.json$/.test(file))
        .map((file) => `"./${unhashed(file)}":"./${file}",`);
      const page = bundle["index.html"];
      page.source = page.source.replace('{"imports":{', `$&${entries.join("")}`);
      // The page has the same.
      delete bundle["importmap.json"];
    },
  },
};

/** With every file cached, a link's screen is read and parsed while the first script still is. */
const screensEarly = {
  name: "screens-early",
  transformIndexHtml(_, { bundle }) {
    const screens = Object.values(bundle).find(({ name }) => name === "screens");
    // Firefox reports an error on a preload of the script that the page is already loading.
    const files = [screens.fileName, ...screens.imports].filter((file) => !bundle[file].isEntry);
    const children = `try {
      if (navigator.serviceWorker.controller && location.hash.length > 2)
        for (const href of ${JSON.stringify(files)})
          document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
    } catch {}`;
    return [{ tag: "script", children, injectTo: "head" }];
  },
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

/** Lists the files that went into a bundle, from which notices.py makes the licence notices. */
const sourceList = () => ({
  name: "source-list",
  generateBundle(_, bundle) {
    const sources = Object.values(bundle).flatMap(
      (file) => file.moduleIds ?? file.originalFileNames,
    );
    appendFileSync(process.env.SOURCE_LIST, `${sources.join("\n")}\n`);
  },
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
  plugins: [
    styleNames,
    siteAddress,
    notLoaded,
    sentencesInImportMap,
    screensEarly,
    built(),
    sourceList(),
  ],
  worker: { format: "es", plugins: () => [built(), sourceList()] },
  build: {
    target,
    emptyOutDir: false,
    assetsInlineLimit: 0,
    // Scripts name each other through index.html, so a change to one does not rename the others.
    chunkImportMap: true,
    modulePreload: { polyfill: false },
    sourcemap: mode === "development",
  },
});

function hotPage() {
  const { plugin, runtime } = devServer(RUNTIME_ID);
  return {
    plugins: [
      styleNames,
      siteAddress,
      notLoaded,
      plugin,
      runtimeModule(runtime),
      prefresh({ include: /\.tsx$/ }),
    ],
    server: {
      host: "127.0.0.1",
      strictPort: true,
      // Only the built site reads these, and a change to one would reload the page.
      watch: { ignored: ["**/generated/sentences/**/*.json"] },
    },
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
