// The Vite plugin behind `build.py dev`. Vite hot-reloads the page's own files. This adds Python:
// after an edit it rebuilds the wheel and the generated files, and reloads the page.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";

const ROOT = resolve(import.meta.dirname, "../..");
const ENGINE = resolve(ROOT, "engine");
const SERVED = /^\/(runtime\/[\w.-]+|licences\.txt)$/;
// `build.py serve` may have left its service worker at this address, serving the built site.
const RETIRING_WORKER = `skipWaiting();
onactivate = async () => {
  await registration.unregister();
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
};`;

async function python(module) {
  const command = ["-m", `web.packaging.${module}`];
  return (await promisify(execFile)(process.env.PYTHON, command, { cwd: ROOT })).stdout;
}

/** Runs a task now, or once more after the run in progress, however often it is asked. */
function coalesced(task) {
  let running = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    running = running.then(() => {
      waiting = false;
      return task();
    });
  };
}

export function devServer(runtimeId) {
  let runtime;
  const report = (server) => (error) => {
    const message = error.stderr || error.message;
    server.config.logger.error(message);
    server.ws.send({ type: "error", err: { message, stack: "" } });
  };
  const plugin = {
    name: "python",
    async configureServer(server) {
      runtime = await python("dev_runtime");
      const rebuild = coalesced(async () => {
        const built = Promise.all([python("dev_runtime"), python("generate")]);
        await built.then(([description]) => {
          runtime = description;
          const module = server.moduleGraph.getModuleById(runtimeId);
          if (module) server.moduleGraph.invalidateModule(module);
          server.ws.send({ type: "full-reload" });
        }, report(server));
      });
      const retype = coalesced(() => python("generate").catch(report(server)));
      server.watcher.add(ENGINE).on("all", (_, changed) => {
        const path = resolve(changed);
        if (path.startsWith(ENGINE) && /\.(py|bin)$/.test(path)) rebuild();
        else if (/locales.\w+\.json$/.test(path)) retype();
      });
      server.middlewares.use(async (request, response, next) => {
        const name = request.url.match(SERVED)?.[1];
        if (request.url === "/sw.js") {
          response.setHeader("Content-Type", "text/javascript").end(RETIRING_WORKER);
        } else if (name) {
          await readFile(resolve(ROOT, ".tools/dev", name)).then(
            (content) => response.end(content),
            () => response.writeHead(404).end(),
          );
        } else next();
      });
    },
  };
  return { plugin, runtime: () => runtime };
}
