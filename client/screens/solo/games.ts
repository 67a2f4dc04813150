/** All that can be played, with where it is played alone. */
export const GAMES = [
  {
    path: 'play/hero',
    title: 'Hero',
    emoji: '🤠',
    tint: 'orange',
    text: 'Hop, jump and shoot your way through five waves of invaders. You have five hearts, and a prize and a shop after each wave.',
  },
  {
    path: 'play/targets',
    title: 'Targets',
    emoji: '🎯',
    tint: 'red',
    text: 'Five quick rounds of clicking. Each hit builds a combo that scores more and drops coins, and a miss breaks it. Past the target you may cash out.',
  },
  {
    path: 'run',
    title: 'Card run',
    emoji: '🃏',
    tint: 'purple',
    text: 'Build a deck of balls, bumpers and spells, and beat eight rising targets. Each day has a run that everyone shares.',
  },
  {
    path: 'play/rally',
    title: 'Rally',
    emoji: '🏓',
    tint: 'blue',
    text: 'Two paddles and a ball that keeps getting faster. First to seven.',
  },
] as const;
