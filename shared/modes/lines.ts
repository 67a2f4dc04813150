/** The queues to take part. `ring` is for a fight, and `paddles` for a rally. */
export const LINES = ['ring', 'paddles'] as const;
export type Line = (typeof LINES)[number];
