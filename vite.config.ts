import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { oldestBrowsers } from './scripts/browsers/plugin.js';
import { onDemand } from './scripts/on-demand-plugin.js';
import { twemoji } from './scripts/twemoji-plugin.js';

export default defineConfig({
  root: 'client',
  // The server injects <base href>, so that one build serves under any path.
  base: './',
  plugins: [twemoji(), onDemand(), oldestBrowsers(), compression({ include: /\.(js|css)$/ })],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // Inlined files would be data: URLs, which the content security policy refuses.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      input: ['client/index.html', 'client/render.html'],
      output: {
        // Left alone, the room comes in fifty small files, which plain HTTP fetches six at a time.
        codeSplitting: {
          groups: [
            { name: 'start', tags: ['$initial'], priority: 1 },
            {
              name: 'room',
              test: /(screens[\\/]room[\\/]room\.tsx|juice[\\/](cue|fills|recipes)\.ts)$/,
            },
          ],
        },
      },
    },
  },
});
