import compression from 'compression';
import { Router } from 'express';
import { content } from './content.ts';
import { deviceTransfer } from './device-transfer.ts';
import { fighters } from './fighters.ts';
import { host } from './host.ts';
import { matches } from './matches.ts';
import { ratings } from './ratings.ts';
import { refuse } from './refuse.ts';
import { rooms } from './rooms.ts';
import { runs } from './runs.ts';
import type { HttpServices } from './services.ts';

export function api(services: HttpServices): Router {
  const router = Router();
  router.use(compression(), (_, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });

  router.use('/host', host(services));
  router.use('/rooms', rooms(services));
  router.use(fighters(services));
  router.use('/matches', matches(services));
  router.use('/ratings', ratings(services));
  router.use('/move', deviceTransfer(services));
  router.use('/runs', runs(services));
  router.use('/content', content(services));

  router.use((_, response) => refuse(response, 404, 'There is no such path.'));
  return router;
}
