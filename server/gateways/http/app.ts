import express, { type ErrorRequestHandler, type Express, Router } from 'express';
import helmet from 'helmet';
import { InputError } from '../../../shared/input-error.ts';
import { REFUSALS } from '../../../shared/room/refusals.ts';
import { api } from './api.ts';
import { joining } from './joining.ts';
import { monitoring } from './monitoring.ts';
import { isOwnOrigin } from './origin.ts';
import { pages } from './pages.ts';
import { perMinute } from './rate-limit.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';
import { streamLines } from './stream.ts';

/** For each address and minute: a hall of 500 may each ask every two and a half seconds. */
const MAX_API_CALLS = 12_000;

const anyBody = express.raw({ type: () => true, limit: '4kb' });
/** A host pastes lists. */
const hostBody = express.raw({ type: () => true, limit: '512kb' });

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'self'"],
      formAction: ["'self'"],
      frameAncestors: ["'self'"],
      objectSrc: ["'none'"],
      // A clip's AAC encoder is WebAssembly.
      scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
      // PixiJS decodes pictures from blobs, in workers that it makes from blobs.
      imgSrc: ["'self'", 'blob:', 'data:'],
      // An exported clip is played before it is saved.
      mediaSrc: ["'self'", 'blob:'],
      workerSrc: ["'self'", 'blob:'],
      connectSrc: ["'self'", 'blob:', 'data:'],
    },
  },
  referrerPolicy: { policy: 'same-origin' },
  // A game night runs over plain HTTP, where browsers ignore these three or complain of them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // No browser that the page supports needs these, and a first visit would fetch each fifty times.
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
  xDnsPrefetchControl: false,
  xFrameOptions: false,
});

export function createApp(services: HttpServices): Express {
  const { access, config, metrics, log, basePath } = services;
  const site = Router()
    .use(monitoring(services))
    .use(streamLines(services))
    // An invitation and a link's preview ask the store, as the API does.
    .use(['/api', '/r', '/m', '/run'], perMinute(MAX_API_CALLS))
    .use(joining(services))
    .use('/api', api(services))
    .use(pages(services));

  const failed: ErrorRequestHandler = (error: Error & { status?: number }, _, response, next) => {
    if (response.headersSent) return next(error);
    if (error instanceof InputError) return refuse(response, error.status ?? 400, error.message);
    const { status = 503, message } = error;
    if (status < 500) return refuse(response, status, `Bad request: ${message}.`);
    log.error(error, 'A request failed');
    refuse(response, 503, REFUSALS.unavailable);
  };

  const app = express()
    .set('trust proxy', config.trustProxy)
    .use(metrics.watchHttp, securityHeaders, access.limitGuesses);
  app.use((request, response, next) => {
    // PostgreSQL cannot even be asked about text with a null in it.
    if (request.url.includes('%00')) return refuse(response, 400, 'An address cannot hold a null.');
    if (request.method === 'GET' || isOwnOrigin(request, config)) return next();
    refuse(response, 403, 'That came from another site. Behind a proxy, set ARENA_PUBLIC_URL.');
  });
  app.use((request, response, next) =>
    (access.isHost(request) ? hostBody : anyBody)(request, response, next),
  );
  // A proxy may pass the public path on or strip it, so the site answers both ways.
  if (basePath !== '/') app.use(basePath, site);
  return app.use(site, failed);
}
