import { clamp, progress } from '../math/easing.ts';
import type { Chart } from './chart.ts';
import { type Highlight, highlightsIn, marginsOf } from './highlights.ts';

/** What each part can add to a score of 100. The store keeps scores, so a change needs a migration. */
const POINTS = { closeness: 35, comeback: 25, lateLead: 20, leadChanges: 20 };
/** A winner with this share of its strength left was not close, and one that was this far behind made a full comeback. */
const WIDE_MARGIN = 0.5;
const AMPLE_LEAD_CHANGES = 8;
/** A shorter match is over before anyone has taken a side, and scores in proportion. */
const SHORT_SECONDS = 12;

/** How good a match was to watch. */
export interface Drama {
  leadChanges: number;
  highlights: Highlight[];
  /** From 0 to 100, in tenths. */
  drama: number;
}

/** The moments at which another side became the one strongest. Drawing level is no change. */
function leadChangesIn({ curves }: Chart): number[] {
  const steps = curves.flatMap((curve, side) =>
    curve.map(([seconds, strength]) => ({ seconds, strength, side })),
  );
  steps.sort((a, b) => a.seconds - b.seconds);
  const strengths = curves.map(() => 0);
  const changes: number[] = [];
  let leader: number | undefined;
  for (const [seconds, atOnce] of Map.groupBy(steps, (step) => step.seconds)) {
    for (const { side, strength } of atOnce) strengths[side] = strength;
    const best = Math.max(...strengths);
    const first = strengths.indexOf(best);
    if (first !== strengths.lastIndexOf(best) || first === leader) continue;
    if (leader !== undefined) changes.push(seconds);
    leader = first;
  }
  return changes;
}

/** A marble has no strength. It comes back from its standing at half time, and a late lead is a close one. */
function marginsOnCourse({ curves, outcome }: Chart, lateLead: number) {
  const curve = curves[outcome?.winner ?? -1] ?? [];
  const [, standing = 1] = curve[curve.length >> 1] ?? [];
  return { left: (1 - lateLead) * WIDE_MARGIN, deficit: 1 - standing };
}

export function dramaOf(chart: Chart): Drama {
  const changes = leadChangesIn(chart);
  const seconds = chart.outcome?.seconds ?? 0;
  const lateLead = clamp((changes.at(-1) ?? 0) / (seconds || 1), 0, 1);
  const { left = 1, deficit = 0 } =
    (chart.onCourse ? marginsOnCourse(chart, lateLead) : marginsOf(chart)) ?? {};
  const score =
    POINTS.closeness * (1 - progress(left, 0, WIDE_MARGIN)) +
    POINTS.comeback * progress(deficit, 0, WIDE_MARGIN) +
    POINTS.lateLead * lateLead +
    POINTS.leadChanges * progress(changes.length, 0, AMPLE_LEAD_CHANGES);
  return {
    leadChanges: changes.length,
    highlights: highlightsIn(chart),
    drama: Math.round(10 * score * progress(seconds, 0, SHORT_SECONDS)) / 10,
  };
}
