import type { ComponentType } from 'preact';
import type { ControlsProps } from './hands.ts';
import { HeroControls } from './hero-controls.tsx';
import { PaddleControls } from './paddle-controls.tsx';
import { TargetsControls } from './targets-controls.tsx';

const CONTROLS: Record<string, ComponentType<ControlsProps>> = {
  rally: PaddleControls,
  hero: HeroControls,
  targets: TargetsControls,
};

/** Key it by the track on show: after a lost connection the bot has the seat again. */
export function PlayerControls({ mode, ...props }: ControlsProps & { mode: string }) {
  const Controls = CONTROLS[mode];
  return Controls ? <Controls {...props} /> : null;
}
