// The two steps of unlinking.py that need JavaScript's tools, from standard input to standard output.
import { buffer } from "node:stream/consumers";
import { minifySync } from "vite";

const input = await buffer(process.stdin);
if (process.argv[2] === "imports") {
  for (const { name } of WebAssembly.Module.imports(new WebAssembly.Module(input)))
    console.log(name);
} else {
  // Pyodide tells its errors apart by the names of their classes.
  const keepNames = { function: false, class: true };
  const options = { compress: { target: "es2022", keepNames }, mangle: { keepNames } };
  const { code, errors } = minifySync("glue.js", String(input), options);
  if (errors.length) throw new Error(errors[0].message);
  console.log(code);
}
