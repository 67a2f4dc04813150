import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { STOCK } from '../client/stage/stock.ts';
import { emojiFileOf, characterFileOf } from '../shared/emoji.ts';

const packageFile = createRequire(import.meta.url).resolve('@discordapp/twemoji/package.json');
const source = join(dirname(packageFile), 'dist/svg');

const KEYCAP_BACKGROUND = /<(?:path|rect)[^>]* fill="#3B88C3"[^>]*\/>/;
const CHARACTERS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const STOCK_MODULE = 'virtual:stock-pictures';

/** Firefox draws an SVG on a canvas only if it states its size. */
const picture = (file) =>
  readFileSync(join(source, file), 'utf8').replace('<svg ', '<svg width="36" height="36" ');

/** A digit's keycap or a letter's regional indicator, without the blue square behind it. */
function bareCharacter(character) {
  const code = character.charCodeAt(0);
  const name = character <= '9' ? `${code.toString(16)}-20e3` : (0x1f1e6 + code - 65).toString(16);
  return picture(`${name}.svg`).replace(KEYCAP_BACKGROUND, '');
}

/** Keyboards and Twemoji both use U+FE0F unevenly, so our file names leave it out altogether. */
const picturesByName = () =>
  new Map([
    ...readdirSync(source).map((file) => [file.replaceAll('-fe0f', ''), () => picture(file)]),
    ...Array.from(CHARACTERS, (one) => [characterFileOf(one), () => bareCharacter(one)]),
  ]);

function stockModule() {
  const pictures = picturesByName();
  const fileOf = (key) => characterFileOf(key) ?? emojiFileOf(key);
  const entries = STOCK.map((key) => [key, pictures.get(fileOf(key))()]);
  return `export default new Map(${JSON.stringify(entries)});`;
}

/** A Vite plugin that puts every Twemoji under emoji/, so that a host's pack can use any of them. */
export function twemoji() {
  return {
    name: 'twemoji',
    resolveId: { filter: { id: new RegExp(`^${STOCK_MODULE}$`) }, handler: (id) => `\0${id}` },
    load: { filter: { id: new RegExp(`^\0${STOCK_MODULE}$`) }, handler: stockModule },
    configureServer(server) {
      const pictures = picturesByName();
      server.middlewares.use('/emoji', (request, response, next) => {
        const read = pictures.get(request.url.slice(1));
        if (read) response.setHeader('Content-Type', 'image/svg+xml').end(read());
        else next();
      });
    },
    writeBundle({ dir }) {
      const folder = join(dir, 'emoji');
      mkdirSync(folder, { recursive: true });
      for (const [name, read] of picturesByName()) writeFileSync(join(folder, name), read());
    },
  };
}
