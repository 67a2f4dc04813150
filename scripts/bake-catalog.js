// Reading and checking the built-in YAML is half of a command's start-up. So the build does it once,
// and writes the result over the compiled module that would.
import { writeFileSync } from 'node:fs';
import { loadCatalog } from '../server/content/catalog.ts';

const text = JSON.stringify(JSON.stringify(loadCatalog()));
writeFileSync(process.argv[2], `export const loadCatalog = () => JSON.parse(${text});\n`);
