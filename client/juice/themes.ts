import { PALETTE } from '../../shared/track/colours.ts';
import type { Decor, Tint } from '../../shared/track/look.ts';

export const THEME_NAMES = ['emoji', 'slate', 'night'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** An arena's own backdrop. */
export interface Sky {
  top: number;
  bottom: number;
  ornaments: readonly string[];
}

/** Colours are 0xRRGGBB. */
export interface Theme {
  palette: Record<Tint, number>;
  /** Behind the page's panels. */
  page: number;
  /** Outlines, and writing on a tint. */
  ink: number;
  wall: number;
  /** A line along the walls' inner face, where they would be lost against the backdrop. */
  lining?: number;
  /** Tones down the backdrop behind the fight. */
  pane: { colour: number; alpha: number };
  backdrop: 'meadow' | 'checks' | 'grid' | Sky;
  plants: boolean;
  outlined: boolean;
  shadow?: { colour: number; alpha: number };
  /** Shapes are drawn as their rims, and fill when hit. */
  hollow: boolean;
  /** How much faster and longer sparks are, and the share of their life that they stay white. */
  sparks: { boost: number; whiteFor: number };
}

export const THEMES: Record<ThemeName, Theme> = {
  emoji: {
    palette: PALETTE,
    page: 0x303132,
    ink: 0x000000,
    wall: 0xe9e5da,
    pane: { colour: 0xe4f3fb, alpha: 0.5 },
    backdrop: 'meadow',
    plants: true,
    outlined: true,
    shadow: { colour: 0x808080, alpha: 0.5 },
    hollow: false,
    sparks: { boost: 1, whiteFor: 0.25 },
  },
  slate: {
    palette: {
      white: 0xdadada,
      yellow: 0xfacf00,
      orange: 0xf07021,
      red: 0xe91d39,
      blue: 0x019bd6,
      green: 0x8bbf40,
      purple: 0x8e559e,
      brown: 0xa8674a,
    },
    page: 0x272727,
    ink: 0x161616,
    wall: 0x272727,
    lining: 0xdadada,
    pane: { colour: 0x424242, alpha: 0.7 },
    backdrop: 'checks',
    plants: false,
    outlined: false,
    shadow: { colour: 0x101010, alpha: 0.5 },
    hollow: false,
    sparks: { boost: 1, whiteFor: 0.25 },
  },
  night: {
    palette: {
      white: 0xdedede,
      yellow: 0xffb833,
      orange: 0xf4903e,
      red: 0xd84654,
      blue: 0x52b3cb,
      green: 0x79b159,
      purple: 0xb26ca1,
      brown: 0xb07a5a,
    },
    page: 0x111111,
    ink: 0x000000,
    wall: 0xdedede,
    pane: { colour: 0x111111, alpha: 0.4 },
    backdrop: 'grid',
    plants: false,
    outlined: false,
    hollow: true,
    sparks: { boost: 2.5, whiteFor: 0.6 },
  },
};

/** A stored track may hold anything in place of a colour. */
const colourOf = (written: string): number => Number.parseInt(String(written).slice(1), 16) || 0;

/** A pack's arena brings its own colours to the usual theme. The other two are chosen for being plain. */
export function decorated(theme: Theme, decor: Decor | undefined): Theme {
  if (!decor) return theme;
  const { colours, ornaments } = decor;
  if (!colours || theme !== THEMES.emoji) return { ...theme, plants: false };
  return {
    ...theme,
    plants: false,
    wall: colourOf(colours.wall),
    pane: { colour: colourOf(colours.floor), alpha: 0.78 },
    shadow: { colour: 0x000000, alpha: 0.22 },
    backdrop: {
      top: colourOf(colours.sky),
      bottom: colourOf(colours.horizon),
      ornaments: Array.isArray(ornaments) ? ornaments : [],
    },
  };
}
