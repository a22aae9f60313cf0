// Reads a JSON list of schemas, and prints a JSON list of their TypeScript declarations.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const options = { additionalProperties: false, bannerComment: "" };
const schemas = await json(process.stdin);
const texts = await Promise.all(schemas.map((schema) => compile(schema, schema.title, options)));
process.stdout.write(JSON.stringify(texts));
