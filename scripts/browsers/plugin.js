import { join } from 'node:path';
import hasPseudo from 'css-has-pseudo';
import nesting from 'postcss-nesting';
import { cssFallbacks } from './css-fallbacks.js';
import { OLDEST_BROWSERS } from './oldest.js';

const POLYFILLS = join(import.meta.dirname, '../../client/platform/polyfills.ts');

const polyfillsFirst = () => ({
  name: 'polyfills-first',
  transform(code, id) {
    if (!this.getModuleInfo(id)?.isEntry) return undefined;
    return { code: `import ${JSON.stringify(POLYFILLS)};${code}`, map: null };
  },
});

/** A Vite plugin that builds syntax, built-ins and styles for the oldest supported browsers. */
export const oldestBrowsers = () => ({
  ...polyfillsFirst(),
  name: 'oldest-browsers',
  apply: 'build',
  // By then the page's HTML has become a script.
  enforce: 'post',
  config: () => ({
    build: { target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version) },
    css: { postcss: { plugins: [nesting(), cssFallbacks(), hasPseudo()] } },
    worker: { plugins: () => [polyfillsFirst()] },
  }),
});
