import type { Juice } from '../juice/juice.ts';
import type { Theme } from '../juice/themes.ts';
import type { Layers } from './painter.ts';
import type { View } from './view.ts';

/** What each part of the picture is drawn with. */
export interface Easel {
  layers: Layers;
  theme: Theme;
  view: View;
  juice: Juice;
}
