import { gaugeIn, type Gauges } from '../../../shared/track/gauges.ts';
import type { Projector } from '../../show/projector.ts';
import { useFrame } from '../../show/use-frame.ts';

export const useGauge = <Name extends keyof Gauges>(projector: Projector, name: Name) =>
  useFrame(projector, ({ scene }) => gaugeIn(scene, name));
