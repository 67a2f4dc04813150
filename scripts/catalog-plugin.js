import { loadCatalog } from '../server/content/catalog.ts';

/**
 * Reading and checking the built-in YAML is half of a command's start-up. So the build does it once,
 * and puts the result in place of the module that would.
 */
export const bakedCatalog = () => ({
  name: 'baked-catalog',
  load: {
    filter: { id: /server\/content\/catalog\.ts$/ },
    handler() {
      const text = JSON.stringify(JSON.stringify(loadCatalog()));
      return `export const loadCatalog = () => JSON.parse(${text});`;
    },
  },
});
