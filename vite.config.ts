import { defineConfig } from 'vite';
import { twemoji } from './scripts/twemoji-plugin.js';

export default defineConfig({
  root: 'client',
  // The server injects <base href>, so that one build serves under any path.
  base: './',
  plugins: [twemoji()],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // Inlined files would be data: URLs, which the content security policy refuses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
