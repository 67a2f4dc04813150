import type { Stage } from '../stage/stage.ts';

/** Keeps a stage's canvas over an element, with each of its pixels on a whole number of the screen's. */
export class Filling {
  private readonly stage: Stage;
  private readonly frame = document.createElement('div');
  private readonly observer = new ResizeObserver(([entry]) => {
    if (entry) this.size = entry.contentRect;
  });
  private size: { width: number; height: number };
  private measured = '';
  private styled = '';

  constructor(stage: Stage, element: HTMLElement) {
    this.stage = stage;
    // The canvas is rounded up to whole pixels, and the frame trims what is left over.
    this.frame.style.cssText = 'position:relative;width:100%;height:100%;overflow:hidden';
    stage.canvas.style.cssText =
      'position:absolute;left:0;top:0;max-width:none;image-rendering:pixelated';
    stage.canvas.setAttribute('aria-hidden', 'true');
    this.frame.append(stage.canvas);
    element.prepend(this.frame);
    this.size = element.getBoundingClientRect();
    this.observer.observe(element);
  }

  /** Runs `draw` at the element's present size. The pixel ratio changes with no event of its own. */
  around(draw: () => void): void {
    const { view, canvas } = this.stage;
    const width = Math.round(this.size.width * devicePixelRatio);
    const height = Math.round(this.size.height * devicePixelRatio);
    if (this.measured !== `${width} ${height}`) view.resize(width, height);
    this.measured = `${width} ${height}`;

    draw();

    const scale = view.pixelSize / devicePixelRatio;
    if (this.styled === `${this.measured} ${scale}`) return;
    this.styled = `${this.measured} ${scale}`;
    canvas.style.width = `${view.width * scale}px`;
    canvas.style.height = `${view.height * scale}px`;
  }

  remove(): void {
    this.observer.disconnect();
    this.frame.remove();
  }
}
