import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const packageFile = createRequire(import.meta.url).resolve('@discordapp/twemoji/package.json');
const source = join(dirname(packageFile), 'dist/svg');

/** Keyboards and Twemoji both use U+FE0F unevenly, so our file names leave it out altogether. */
const sourcesByName = () =>
  new Map(readdirSync(source).map((file) => [file.replaceAll('-fe0f', ''), join(source, file)]));

/** Firefox draws an SVG on a canvas only if it states its size. */
const picture = (path) =>
  readFileSync(path, 'utf8').replace('<svg ', '<svg width="36" height="36" ');

/** A Vite plugin that puts every Twemoji under emoji/, so that a host's pack can use any of them. */
export function twemoji() {
  return {
    name: 'twemoji',
    configureServer(server) {
      const sources = sourcesByName();
      server.middlewares.use('/emoji', (request, response, next) => {
        const path = sources.get(request.url.slice(1));
        if (path) response.setHeader('Content-Type', 'image/svg+xml').end(picture(path));
        else next();
      });
    },
    writeBundle({ dir }) {
      const folder = join(dir, 'emoji');
      mkdirSync(folder, { recursive: true });
      for (const [name, path] of sourcesByName()) writeFileSync(join(folder, name), picture(path));
    },
  };
}
