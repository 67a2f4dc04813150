import { plansOf } from '../engine/layout/plans.ts';
import type { Content, Layout } from '../engine/rules/content.ts';
import { figure, plural, withArticle } from '../engine/rules/english.ts';

/** What is in an arena or on a course, counted from its parts. */
export function describeParts(layout: Layout, { statuses }: Content): string {
  const stretches = 'stretches' in layout ? layout.stretches : [{ parts: layout.parts ?? [] }];
  const counts = new Map<string, number>();
  const given = new Set<string>();
  for (const { written, look } of plansOf(stretches)) {
    const count = written.kind === 'peg' ? look.bars.length / 4 : 1;
    counts.set(written.kind, (counts.get(written.kind) ?? 0) + count);
    const status = written.kind === 'zone' && statuses.find(({ id }) => id === written.status);
    if (status) given.add(status.name);
  }
  const parts = [...counts].map(([kind, count]) =>
    count === 1 ? withArticle(kind) : `${count} ${plural(kind)}`,
  );
  const { gravity = 1 } = layout;
  return [
    parts.length > 0 ? `Has ${parts.join(', ')}.` : 'Has nothing in it.',
    ...(given.size > 0 ? [`Its zones give ${[...given].join(', ')}.`] : []),
    ...(gravity === 1 ? [] : [`Gravity is ${figure(gravity * 100)}% of the usual.`]),
  ].join(' ');
}
