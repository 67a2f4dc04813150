import { clamp } from '../../shared/math/easing.ts';
import { TAU } from '../../shared/math/trig.ts';

export interface SpringTuning {
  /** In hertz. */
  frequency?: number;
  /** From 0, which settles without overshoot, to 1, which rings for ever. */
  bounce?: number;
}

/** A damped oscillator at rest on 0. It is solved exactly, so any frame time is stable. */
export class Spring {
  value = 0;
  private velocity = 0;
  private omega = TAU;
  private damping = 0.5;

  pull(amount: number, { frequency = 5, bounce = 0.5 }: SpringTuning = {}): void {
    this.value += amount;
    this.omega = TAU * Math.max(frequency, 0.1);
    this.damping = clamp(1 - bounce, 0, 0.999);
  }

  advance(seconds: number): void {
    const { value, velocity, omega, damping } = this;
    if (Math.abs(value) + Math.abs(velocity) < 1e-4) {
      this.value = this.velocity = 0;
      return;
    }
    const drag = damping * omega;
    const ringing = omega * Math.sqrt(1 - damping * damping);
    const decay = Math.exp(-drag * seconds);
    const cos = Math.cos(ringing * seconds);
    const sin = Math.sin(ringing * seconds) / ringing;
    this.value = decay * (value * cos + (velocity + drag * value) * sin);
    this.velocity = decay * (velocity * cos - (omega * omega * value + drag * velocity) * sin);
  }
}
