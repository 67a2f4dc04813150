/** What effects are drawn with. The build puts these in the script, so the first hit has its number. */
export const STOCK = [
  ...Array.from('0123456789KO'),
  '⭐',
  '😖',
  '😵',
  '😁',
  '👑',
  '💧',
  '🔻',
  '⚡',
];
