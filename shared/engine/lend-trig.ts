import { atan2, cos, sin } from '../math/trig.ts';

// planck copies these three from Math once, as it loads. See planck.ts, which alone imports this.
const native = Object.getOwnPropertyDescriptors(Math);
Object.assign(Math, { sin, cos, atan2 });

export function restoreTrig(): void {
  Object.defineProperties(Math, { sin: native.sin, cos: native.cos, atan2: native.atan2 });
}
