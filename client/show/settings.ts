import { computed, effect, signal } from '@preact/signals';
import { cssColour } from '../../shared/track/colours.ts';
import { TINTS } from '../../shared/track/look.ts';
import { THEME_NAMES, type ThemeName, THEMES } from '../juice/themes.ts';
import { type Resolution, RESOLUTIONS } from '../stage/resolution.ts';
import { remembered } from './remembered.ts';

export const theme = remembered<ThemeName>('theme', 'emoji', (value) =>
  THEME_NAMES.some((name) => name === value),
);

export const resolution = remembered<Resolution>('resolution', 'auto', (value) =>
  RESOLUTIONS.some((name) => name === value),
);

const systemPreference = matchMedia('(prefers-reduced-motion: reduce)');

const systemReducesMotion = signal(systemPreference.matches);
systemPreference.addEventListener('change', ({ matches }) => (systemReducesMotion.value = matches));

/** Whether the viewer chose to reduce motion, if they have chosen. */
export const motionChoice = remembered<boolean | undefined>(
  'reduced-motion',
  undefined,
  (value) => typeof value === 'boolean',
);

/** Follows the system until the viewer chooses. */
export const reducedMotion = computed(() => motionChoice.value ?? systemReducesMotion.value);

/**
 * Keeps the settings on `root` for style sheets: `data-theme`, `data-motion` (`full` or `reduced`),
 * and the colours `--page`, `--ink`, `--wall` and one for each tint, such as `--red`.
 */
export const dressPage = (root: HTMLElement = document.documentElement): (() => void) =>
  effect(() => {
    const { palette, page, ink, wall } = THEMES[theme.value];
    root.dataset.theme = theme.value;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
    for (const tint of TINTS) root.style.setProperty(`--${tint}`, cssColour(palette[tint]));
    for (const [name, colour] of Object.entries({ page, ink, wall })) {
      root.style.setProperty(`--${name}`, cssColour(colour));
    }
  });
