// Reads the protocol's JSON Schema on standard input and prints its TypeScript types.
import { json } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';

const { definitions } = /** @type {{ definitions: Record<string, object> }} */ (
  await json(process.stdin)
);

// Only what the root refers to is printed.
const anyOf = Object.keys(definitions).map((name) => ({ $ref: `#/definitions/${name}` }));

const types = await compile({ anyOf, definitions }, 'AnyDefinition', {
  bannerComment: '// Generated from the protocol crate by scripts/generate. Do not edit.',
  additionalProperties: false,
  style: { singleQuote: true, printWidth: 100 },
});
process.stdout.write(types);
