// Reads the protocol's JSON Schema on standard input and prints its TypeScript types.
import { text } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';

/** @type {(json: string, reviver: (key: string, value: unknown) => unknown) => object} */
const parse = JSON.parse;

// Beside a description or a default, a reference would be copied under a numbered name.
const schema = parse(await text(process.stdin), (_, value) => {
  if (typeof value !== 'object' || value === null || !('allOf' in value)) return value;
  const only = Array.isArray(value.allOf) && value.allOf.length === 1 && !('properties' in value);
  return only
    ? { allOf: value.allOf, ...('description' in value && { description: value.description }) }
    : value;
});

const types = await compile(schema, 'Message', {
  bannerComment: '// Generated from the protocol crate by scripts/generate. Do not edit.',
  additionalProperties: false,
  unreachableDefinitions: true,
  style: { singleQuote: true, printWidth: 100 },
});
process.stdout.write(types);
