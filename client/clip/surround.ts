// What stands still round a clip's stage: its ground, its title and its maker's name.
import type { ClipPlan } from '../../shared/api/clip.ts';
import type { Side } from '../../shared/content/side.ts';
import { cssColour } from '../../shared/track/colours.ts';
import { mix } from '../stage/colour.ts';
import type { Box, Brush } from './brush.ts';
import type { Layout } from './layouts.ts';

export const LOGO = '😠';
const PATTERN = { gap: 120, size: 64, opacity: 0.14, most: 6 };
/** How much of the first two sides' colours the ground takes. */
const WASH = 0.4;

function drawGround(brush: Brush, { width, height }: Box, lineup: Side[]): void {
  const { context, theme } = brush;
  const ground = context.createLinearGradient(0, 0, width, height / 4);
  for (const side of [0, 1])
    ground.addColorStop(
      side,
      cssColour(mix(0x101018, theme.palette[brush.styleOf(side).tint], WASH)),
    );
  context.fillStyle = ground;
  context.fillRect(0, 0, width, height);

  const looks = lineup
    .flatMap(({ fighters }) => fighters.map(({ look }) => look))
    .slice(0, PATTERN.most);
  const emojis = looks.flatMap(({ emoji, weapon }) => (weapon ? [emoji, weapon.emoji] : emoji));
  const { gap, size } = PATTERN;
  context.globalAlpha = PATTERN.opacity;
  for (let row = 0; row * gap < height + gap; row++) {
    for (let column = 0; column * gap < width + gap; column++) {
      const emoji = emojis[(column + row * 3) % emojis.length] ?? LOGO;
      brush.emoji(emoji, (column + (row % 2) / 2) * gap, (row + 0.4) * gap, size);
    }
  }
  context.globalAlpha = 1;
}

/** Twemoji's licence asks for its credit wherever the pictures go. */
function sign(brush: Brush, { x, y, width }: Box, handle: string): void {
  const style = { align: 'center', most: width } as const;
  brush.text(handle || `${LOGO} Emoji Ball Arena`, x + width / 2, y + 22, {
    ...style,
    size: 46,
    least: 20,
  });
  brush.text('Art: Twemoji, CC BY 4.0', x + width / 2, y + 56, { ...style, size: 24 });
}

export function drawSurround(
  brush: Brush,
  layout: Layout,
  { title, handle }: ClipPlan,
  lineup: Side[],
): void {
  const { x, y, width, height } = layout.stage;
  drawGround(brush, layout.frame, lineup);
  brush.panel({ x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, '#000');
  for (const panel of layout.board.panels) brush.panel(panel, cssColour(brush.theme.page));
  brush.paragraph(title, layout.title, { size: 92, least: 24, tint: 'yellow' });
  sign(brush, layout.signature, handle);
}
