import type { Side } from '../../shared/content/side.ts';
import type { Recap } from '../../shared/replay/recap.ts';
import { coins } from '../widgets/numbers.ts';
import { type RecapWords, recapWords } from '../widgets/recap-words.ts';
import type { Box, Brush } from './brush.ts';

const PADDING = 12;
const ROW_HEIGHT = 34;
const STORY_LINE_HEIGHT = 28;
export const RECAP_SIZE = { width: 680, height: 256 };
/** The side of the final blow's picture. */
export const REPLAY_SIZE = RECAP_SIZE.height - 2 * PADDING;

/** Draws how the fight was won on a clip. */
export class RecapCard {
  private readonly brush: Brush;
  private readonly lineup: Side[];
  private readonly words: RecapWords;

  constructor(brush: Brush, lineup: Side[], recap: Recap) {
    this.brush = brush;
    this.lineup = lineup;
    this.words = recapWords(recap);
  }

  /** About the origin. `replay` holds the picture of the final blow, if there was one. */
  draw(replay: HTMLCanvasElement | undefined): void {
    const { brush } = this;
    const { title, rows, turn, finalBlow } = this.words;
    if (rows.length === 0 && !finalBlow) return;
    const { width, height } = RECAP_SIZE;
    const panel = { x: -width / 2, y: -height / 2, width, height };
    brush.panel(panel, 'rgb(0 0 0 / 0.86)');
    const top = panel.y + PADDING;
    let x = panel.x + PADDING;
    if (replay) {
      brush.context.drawImage(replay, x, top, REPLAY_SIZE, REPLAY_SIZE);
      brush.text('Replay', x + 8, top + 16, { size: 28 });
      x += REPLAY_SIZE + PADDING;
    }
    const most = width / 2 - PADDING - x;
    if (rows.length > 0) brush.text(title, x, top + 12, { size: 34, tint: 'yellow' });
    rows.forEach((row, i) =>
      this.row(row, { x, y: top + 32 + i * ROW_HEIGHT, width: most, height: ROW_HEIGHT - 4 }),
    );
    const story = [finalBlow, turn].filter((line) => line !== undefined);
    story.forEach((line, i) => {
      const y = top + REPLAY_SIZE - (story.length - i - 0.5) * STORY_LINE_HEIGHT;
      brush.text(line, x, y, { size: 28, least: 18, most });
    });
  }

  private row({ side, name, emoji, amount, share }: RecapWords['rows'][number], box: Box): void {
    const { brush } = this;
    const { tint, mark } = brush.styleOf(side);
    const { fighters = [] } = this.lineup[side] ?? {};
    const y = box.y + box.height / 2;
    const bar = { ...box, x: box.x + 36, width: box.width - 100 };
    brush.emoji((fighters.length === 1 && fighters[0]?.emoji) || mark, box.x + 15, y, 30);
    brush.bar(bar, share, 0, tint);
    brush.text(emoji ? `${emoji} ${name}` : name, bar.x + 8, y, { size: 28, most: bar.width - 16 });
    brush.text(coins(amount), box.x + box.width, y, { size: 32, align: 'right' });
  }
}
