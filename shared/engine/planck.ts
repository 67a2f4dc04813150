// The order matters: planck must load between the lending of portable trigonometry and its return.
import { restoreTrig } from './lend-trig.ts';
import { Rot, Settings } from 'planck';
import { sin } from '../math/trig.ts';

restoreTrig();

/** At this angle our sine and every native one part in the twelfth digit. */
const TELLTALE_ANGLE = 0.78;
if (new Rot(TELLTALE_ANGLE).s !== sin(TELLTALE_ANGLE)) {
  throw new Error('planck loaded before shared/engine/planck.ts, so matches would not be portable');
}

// By default a slow contact does not bounce, and balls end up hopping in separate columns.
Settings.velocityThreshold = 0;

export { type Body, Box, Circle, type Contact, Edge, Polygon, RevoluteJoint, World } from 'planck';
