// Bundled, the server starts sooner, takes less memory in each thread and plays the sim faster.
import { globSync } from 'node:fs';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { bakedCatalog } from './scripts/catalog-plugin.js';

/** Each keeps its path. `package-path` finds the others from its own, and benchmarks load the last three. */
const ENTRIES = [
  'server/cli/main.ts',
  'server/**/*worker.ts',
  'server/package-path.ts',
  'server/config.ts',
  'server/start.ts',
  'shared/modes/match.ts',
];
const nameOf = (file: string) => file.replaceAll('\\', '/').replace(/^server\/|\.ts$/g, '');

export default defineConfig({
  plugins: [bakedCatalog()],
  // An install has only the `dependencies`, so any other library goes into the bundle.
  ssr: { noExternal: Object.keys(manifest.devDependencies) },
  build: {
    ssr: true,
    target: 'node24',
    outDir: 'dist/server',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: Object.fromEntries(globSync(ENTRIES).map((file) => [nameOf(file), file])),
      output: {
        chunkFileNames: '[name]-[hash].js',
        // Each thread keeps all of its source in memory, at twice the size if a file holds an emoji.
        comments: false,
        charset: 'ascii',
        // V8 compiles a `const` into the code that reads it, and looks a `var` up every time.
        topLevelVar: false,
      },
    },
  },
});
