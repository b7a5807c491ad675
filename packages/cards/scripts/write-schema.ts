import { writeFileSync } from 'node:fs';
import { buildJsonSchema } from './json-schema';

const file = new URL('../rules.schema.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(buildJsonSchema())}\n`);
