// Catches a use of anything that a supported browser lacks, without running it.
import { spawnSync } from 'node:child_process';
import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import postcss from 'postcss';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/package-path.ts';
import { compatData, isNewer, newerMembers } from '../fixtures/newer-features.ts';
import { tempFolder } from '../fixtures/temp-folder.ts';

const { api, css, javascript } = compatData;

/** Each is used only where it is there, or does no harm where it is not. */
const OPTIONAL_WEB_APIS = [
  'client/clip/mix-down.ts: suspend',
  'client/platform/use-wake-lock.ts: release',
  'client/platform/use-wake-lock.ts: wakeLock',
  'client/widgets/pointer.tsx: hidePopover',
  'client/widgets/pointer.tsx: movementX',
  'client/widgets/pointer.tsx: showPopover',
  'client/widgets/pointer.tsx: togglePopover',
];

/** Libraries that look for these before they use them, or whose own methods have such names. */
const HARMLESS_IN_LIBRARIES = [
  'ArrayBuffer.transferToFixedLength',
  'Error.captureStackTrace',
  'Iterator.flatMap',
  'Iterator.forEach',
  'Iterator.toArray',
  'Symbol.asyncDispose',
  'Symbol.dispose',
  'Uint8Array.fromHex',
  'Uint8Array.toHex',
];

/** A browser that lacks one of these is none the worse for it. */
const COSMETIC_STYLES =
  /-webkit-|-moz-|^(cursor|text-decoration|scrollbar-|forced-color-adjust|resize|user-select)/;

/** The build gives these a fallback: see scripts/browsers/. */
const STYLES_WITH_FALLBACKS =
  /^(:has|@?container|cq[wh]|cqmin|[dsl]v[hw]|(color-mix|linear|round)\(\)|translate|rotate|scale)$/;

const read = (path: string) => readFileSync(path, 'utf8');
const built = (ending: string) => globSync(packagePath(`dist/client/assets/*${ending}`)).map(read);
const matches = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), (all) => all[1]);
const distinct = (names: string[]) => [...new Set(names)].toSorted();

test("the page's source uses no newer web API, except those that it can do without", () => {
  const [domTypes] = globSync(packagePath('node_modules/@typescript/*/lib/lib.dom.d.ts'));
  // Each declaration follows a link to its page on MDN. A member is one line, as is a function.
  const declaration = /docs\/Web\/API\/(\w+)\/(\w+)\)\s+\*\/\n(.*;\n)/g;
  const oldTypes = read(domTypes)
    .replaceAll(declaration, (all, owner, member, line) =>
      isNewer(api[owner]?.[member] ?? api[member]) ? all.replace(line, '') : all,
    )
    .replaceAll(/^declare var (\w+): \{$/gm, (all, name) =>
      isNewer(api[name]) ? `declare var no${name}: {` : all,
    );
  const folder = tempFolder();
  const replacement = join(folder, 'node_modules/@typescript/lib-dom');
  mkdirSync(replacement, { recursive: true });
  writeFileSync(join(replacement, 'index.d.ts'), oldTypes);
  const config = {
    extends: packagePath('client/tsconfig.json'),
    compilerOptions: { libReplacement: true, typeRoots: [packagePath('node_modules')] },
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));

  const tsc = [packagePath('node_modules/typescript/bin/tsc'), '-p', folder, '--pretty', 'false'];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd: packagePath('.'), encoding: 'utf8' });
  const uses = stdout
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .map((line) => line.replace(/\(\d+,\d+\).*?(?:Property|name) '(\w+)'.*/, ': $1'));
  expect(distinct(uses)).toEqual(OPTIONAL_WEB_APIS);
});

test('the built scripts, libraries and workers included, use no built-in without a polyfill', () => {
  const scripts = built('.js').join('\n');
  const polyfilled = matches(
    read(packagePath('client/platform/polyfills.ts')),
    /modules\/es\.(.+)\.js/g,
  ).map((name) => name.replaceAll('-', ''));
  const members = newerMembers(javascript.builtins).filter(
    (path) => !polyfilled.includes(path.join('.').toLowerCase()),
  );
  // A method's name says little unless it is long, so short ones are left to the type check.
  const used = members.flatMap(([name, member]) => {
    if (!member) return scripts.includes(`new ${name}(`) ? name : [];
    const isCalled = /^[a-z]+[A-Z]/.test(member) && scripts.includes(`.${member}(`);
    return isCalled || scripts.includes(`${name}.${member}`) ? `${name}.${member}` : [];
  });
  expect(distinct(used)).toEqual(HARMLESS_IN_LIBRARIES);
  expect(matches(scripts, /(RegExp\([^\n]{1,200}?,["`][a-z]*v[a-z]*["`]\))/g)).toEqual([]);
});

test('the built styles use nothing newer, unless it has a fallback or is cosmetic', () => {
  const used: string[] = [];
  const note = (name: string, feature: object) => isNewer(feature) && used.push(name);
  const { length } = css.types;
  const functions = Object.assign({}, css.types, css.types.color, css.types.gradient, {
    linear: css.types['easing-function']['linear-function'],
  });
  const unitOf = (unit: string) =>
    unit.startsWith('cq')
      ? length.container_query_length_units
      : /^[dsl]v/.test(unit)
        ? length.viewport_percentage_units_dynamic
        : length[unit];

  postcss.parse(built('.css').join('\n')).walk((node) => {
    if (node.type === 'atrule') note(`@${node.name}`, css['at-rules'][node.name]);
    if (node.type === 'rule') {
      if (node.parent.type === 'rule') note('nesting', css.selectors.nesting);
      for (const name of matches(node.selector, /:([a-z-]+)/g))
        note(`:${name}`, css.selectors[name]);
    }
    if (node.type !== 'decl') return;
    const { prop, value } = node;
    const property = css.properties[prop];
    note(prop, property);
    for (const name of matches(value, /([a-z-]+)\(/g)) note(`${name}()`, functions[name]);
    for (const unit of matches(value, /\d([a-z]+)\b/g)) note(unit, unitOf(unit));
    if (isNewer(property)) return;
    for (const word of matches(value, /([a-z-]+)/g)) note(`${prop}: ${word}`, property?.[word]);
  });
  const known = [COSMETIC_STYLES, STYLES_WITH_FALLBACKS];
  expect(distinct(used).filter((name) => !known.some((kind) => kind.test(name)))).toEqual([]);
  expect(used, 'what the search must find').toEqual(expect.arrayContaining([':has', 'dvh']));
});
