import { writeFileSync } from 'node:fs';
import { packagePath } from '../../server/package-path.ts';
import { GENERATED } from './generated.ts';

for (const [file, make] of Object.entries(GENERATED)) {
  writeFileSync(packagePath(file), make());
  console.log(`Wrote ${file}`);
}
