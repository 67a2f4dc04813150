import { join } from 'node:path';

/** The module whose `__vitePreload` Vite wraps around every dynamic import. */
const PRELOAD_HELPER = '\0vite/preload-helper.js';
const OURS = join(import.meta.dirname, '../client/platform/on-demand.ts');

/** Vite leaves a module off the list of its own files if it needs no other. */
const resolveDependencies = (file, files, { hostType }) =>
  hostType === 'js' ? [...new Set([file, ...files])] : files;

/** A Vite plugin that makes every `import()` wait out an outage, where it would fail for good. */
export const onDemand = () => ({
  name: 'on-demand',
  apply: 'build',
  enforce: 'pre',
  config: () => ({ build: { modulePreload: { polyfill: false, resolveDependencies } } }),
  load(id) {
    if (id !== PRELOAD_HELPER) return undefined;
    return `export { importWhenFetched as __vitePreload } from ${JSON.stringify(OURS)};`;
  },
});
