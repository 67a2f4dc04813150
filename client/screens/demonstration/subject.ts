/** The sections whose pieces can be shown in a match, in the order that pages list them. */
export const SHOWN_SECTIONS = [
  { section: 'weapons', title: 'Weapons', tint: 'orange' },
  { section: 'items', title: 'Items', tint: 'green' },
  { section: 'statuses', title: 'Statuses', tint: 'purple' },
  { section: 'units', title: 'Units', tint: 'blue' },
  { section: 'arenas', title: 'Arenas', tint: 'red' },
  { section: 'courses', title: 'Courses', tint: 'yellow' },
] as const;

/** The piece that a demonstration is of. */
export interface Subject {
  section: (typeof SHOWN_SECTIONS)[number]['section'];
  id: string;
}

export const keyOf = ({ section, id }: Subject): string => `${section}/${id}`;

export const isLayout = ({ section }: Pick<Subject, 'section'>): boolean =>
  section === 'arenas' || section === 'courses';
