import { useLayoutEffect, useRef } from 'preact/hooks';
import { cssColour, PALETTE } from '../../shared/track/colours.ts';
import type { Tint } from '../../shared/track/look.ts';
import { CELL_SHAPES, type Fill, FILL_LOOP_SECONDS, tintAt } from '../juice/fills.ts';
import { reducedMotion } from '../show/settings.ts';

const GRID = { columns: 32, rows: 20, cellPixels: 8 };
const [WIDTH, HEIGHT] = [GRID.columns * GRID.cellPixels, GRID.rows * GRID.cellPixels];
const FRAME_MS = 120;

/** The latest picture of each fill in each tint, which every card that has it shares. */
const pictures = new WeakMap<Fill, Map<Tint, { frame: number; canvas: OffscreenCanvas }>>();

function pictureOf(fill: Fill, own: Tint, frame: number): OffscreenCanvas {
  const byTint = pictures.get(fill) ?? new Map<Tint, { frame: number; canvas: OffscreenCanvas }>();
  const { canvas = new OffscreenCanvas(WIDTH, HEIGHT), frame: painted } = byTint.get(own) ?? {};
  pictures.set(fill, byTint.set(own, { frame, canvas }));
  const context = canvas.getContext('2d');
  if (painted === frame || !context) return canvas;

  const { columns, rows, cellPixels } = GRID;
  const { side, corner, angle } = CELL_SHAPES[fill.shape];
  const [cos, sin] = [cellPixels * Math.cos(angle), cellPixels * Math.sin(angle)];
  const seconds = ((frame * FRAME_MS) / 1000) % FILL_LOOP_SECONDS;
  context.resetTransform();
  context.clearRect(0, 0, WIDTH, HEIGHT);
  for (let cell = 0; cell < columns * rows; cell++) {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    const tint = tintAt(fill, own, x, y, seconds);
    if (!tint) continue;
    context.setTransform(cos, sin, -sin, cos, (x + 0.5) * cellPixels, (y + 0.5) * cellPixels);
    context.fillStyle = cssColour(PALETTE[tint]);
    context.beginPath();
    context.roundRect(-side / 2, -side / 2, side, side, corner);
    context.fill();
  }
  return canvas;
}

/** A moving fill, which a style sheet sizes. It rests while it is out of sight. */
export function FillCanvas({ fill, tint }: { fill: Fill; tint: Tint }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const still = reducedMotion.value;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    let timer: ReturnType<typeof setInterval> | undefined;
    function paint(): void {
      const frame = still ? 0 : Math.floor(performance.now() / FRAME_MS);
      context?.clearRect(0, 0, WIDTH, HEIGHT);
      context?.drawImage(pictureOf(fill, tint, frame), 0, 0);
    }
    const watcher = new IntersectionObserver((entries) => {
      clearInterval(timer);
      if (!entries.at(-1)?.isIntersecting) return;
      paint();
      if (!still) timer = setInterval(paint, FRAME_MS);
    });
    watcher.observe(context.canvas);
    return () => {
      watcher.disconnect();
      clearInterval(timer);
    };
  }, [fill, tint, still]);
  return <canvas class="fill" ref={canvas} width={WIDTH} height={HEIGHT} aria-hidden />;
}
