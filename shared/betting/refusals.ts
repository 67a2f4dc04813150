/** Why a bet may be refused, with the sentence that a page shows. */
export const BET_REFUSALS = {
  late: 'Betting on that match has closed.',
  'not-positive': 'A bet is at least 1 coin.',
  fractional: 'A bet is a whole number of coins.',
  oversized: 'You do not have that many coins.',
  repeated: 'That bet has already been received.',
  restless: 'You have changed this bet too many times.',
  'no-outcome': 'That is not one of the outcomes.',
  'own-run': 'You cannot bet on your own run.',
  'no-bet': 'You have no bet to withdraw.',
  'old-season': 'Your last bets of the old season have to settle first.',
} as const;
export type BetRefusal = keyof typeof BET_REFUSALS;
