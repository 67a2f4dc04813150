import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import express, { type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { packagePath } from '../../package-path.ts';
import { previewTags } from './link-tags.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

/** Any other path gets the page too, which says that there is nothing there, but with a 404. */
const PAGE_PATHS = [
  '/',
  '/r/:room',
  '/m/:match',
  '/f/:fighter',
  '/replays',
  '/admin',
  '/ratings',
  '/lab',
  '/codex',
  '/draw',
  '/play',
  '/play/:game',
  '/run',
  '/run/:run',
];

/** The built page and its files. The build has compressed all but the thousands of emoji. */
export function pages(services: HttpServices): Router {
  const { pagesDir, basePath } = services;
  // Their names hold a hash of their contents.
  const assets = expressStaticGzip(join(pagesDir, 'assets'), {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      maxAge: '1y',
      immutable: true,
      etag: false,
      lastModified: false,
      redirect: false,
    },
  });

  const page =
    (status: number): RequestHandler =>
    async (request, response) => {
      if (status === 404 && !request.headers.accept?.includes('text/html')) {
        return refuse(response, 404, 'There is no such path.');
      }
      const html = await readFile(join(pagesDir, 'index.html'), 'utf8');
      const preview = await previewTags(services, request);
      response.status(status).set('Cache-Control', 'no-cache');
      // By function, or a `$&` in somebody's name would be read as a pattern.
      const based = html.replace('<head>', () => `<head><base href="${basePath}">`);
      response.send(based.replace('</head>', () => `${preview}</head>`));
    };

  return Router()
    .get([...PAGE_PATHS, '/index.html'], page(200))
    .get('/pack.schema.json', (_, response) =>
      response.sendFile('pack.schema.json', { root: packagePath('assets') }),
    )
    .use('/assets', assets)
    .use('/emoji', compression({ threshold: 0 }))
    .use(express.static(pagesDir, { maxAge: '1d', index: false, redirect: false }))
    .use(page(404));
}
