import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_NEW_GUESTS } from '../../../../server/gateways/http/joining.ts';
import { tempFolder } from '../../../fixtures/temp-folder.ts';
import { testServer } from '../../../fixtures/test-server.ts';
import { newGuest, viewer } from '../../../fixtures/viewer.ts';

function siteWith(settings = {}) {
  const pagesDir = tempFolder();
  mkdirSync(join(pagesDir, 'assets'));
  writeFileSync(join(pagesDir, 'index.html'), '<html><head></head></html>');
  writeFileSync(join(pagesDir, 'assets/page-1a2b.js'), 'play()');
  writeFileSync(join(pagesDir, 'assets/page-1a2b.js.gz'), gzipSync('play()'));
  mkdirSync(join(pagesDir, 'emoji'));
  writeFileSync(join(pagesDir, 'emoji/1f438.svg'), '<svg></svg>');
  return testServer(settings, { pagesDir });
}

test('pages carry their base and a strict policy; files come compressed, for good', async () => {
  const { url } = await siteWith();
  for (const path of ['', 'r/main', 'm/abc?t=2', 'lab']) {
    const page = await fetch(url + path);
    expect([page.status, await page.text()]).toEqual([
      200,
      expect.stringContaining('<base href="/">'),
    ]);
    const policy = page.headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'self';/);
    // The AAC encoder is WebAssembly. This allows no JavaScript from text.
    expect(policy.match(/[\w-]*unsafe[\w-]*/g)).toEqual(['wasm-unsafe-eval']);
    expect(page.headers.get('set-cookie')).toBeNull();
    expect(page.headers.has('x-ratelimit-limit')).toBe(/^[rm]\//.test(path));
  }
  const script = await fetch(`${url}assets/page-1a2b.js`);
  expect(await script.text()).toBe('play()');
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  const emoji = await fetch(`${url}emoji/1f438.svg`);
  expect([emoji.headers.get('content-encoding'), await emoji.text()]).toEqual([
    'gzip',
    '<svg></svg>',
  ]);
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ ok: true });

  const wrong = {
    'assets/gone.js': 404,
    'api/nothing': 404,
    'api/matches/unknown/replay': 404,
    'api/matches/unknown/proof': 403,
    'api/matches?limit=1000': 400,
    'api/matches?before=a&before=b': 400,
    'm/%ff': 400,
  };
  for (const [path, status] of Object.entries(wrong)) {
    const response = await fetch(url + path);
    const expected = [path, status, { error: expect.any(String) }];
    expect([path, response.status, await response.json()]).toEqual(expected);
  }
});

test('under a public path the site answers whether or not the proxy strips it', async () => {
  const { url } = await siteWith({ ARENA_PUBLIC_URL: 'https://games.test/arena' });
  for (const prefix of ['', 'arena/']) {
    expect(await (await fetch(`${url}${prefix}r/main`)).text()).toContain('<base href="/arena/">');
    const headers = { origin: 'https://games.test' };
    const guest = await fetch(`${url}${prefix}api/guest`, { method: 'POST', headers });
    expect(guest.headers.get('set-cookie')).toMatch(/Path=\/arena\/;.*Secure/);
    expect((await viewer(url + prefix, headers)).welcome.view.id).toBe('main');
  }
});

test('a cookie names one guest, works over plain HTTP, and cannot be had without limit', async () => {
  const { url } = await siteWith();
  const { name, cookie, setCookie } = await newGuest(url);
  expect(setCookie).toMatch(/HttpOnly; SameSite=Lax$/);
  const ask = (headers) => fetch(`${url}api/guest`, { method: 'POST', headers });
  expect(await (await ask({ cookie })).json()).toMatchObject({ name });

  for (let i = 2; i < MAX_NEW_GUESTS; i++) expect((await ask({ cookie })).ok).toBe(true);
  expect((await ask({ 'x-forwarded-for': '192.0.2.1' })).status).toBe(429);
});
