import { MOST_ITEMS } from '../../../shared/engine/limits.ts';
import type { PartyBoard } from '../../../shared/modes/party/board.ts';
import type { PickOffer } from '../../../shared/room/taking-part.ts';
import { Card } from '../../widgets/card.tsx';
import { PartyTable, SaveStandings } from './standings.tsx';
import { hasScores, progressOf } from './words.ts';
import './party.css';

const ROWS_IN_PLAY = 5;

export const PARTY_RULES =
  'Everyone is in every round. First place is worth 100 points and last place 10, and the final counts double.';

/** Beside the stage. */
export function PartyCard({ party, offer }: { party: PartyBoard; offer: PickOffer | undefined }) {
  const { stage } = party;
  return (
    <Card title={progressOf(party)} tint="purple" class="party-card">
      {stage === 'pick' && offer && (
        <p class="soft">
          You have: {offer.carrying.join(', ')}. You keep your last {MOST_ITEMS} items, which count
          in fights and not in races.
          {offer.behind && ' You are behind, so each pick holds more.'}
        </p>
      )}
      {!hasScores(party) ? (
        <p>{PARTY_RULES}</p>
      ) : (
        <div class="scrolls" tabIndex={0}>
          <PartyTable party={party} most={stage === 'fight' ? ROWS_IN_PLAY : undefined} />
        </div>
      )}
      {stage === 'podium' && <SaveStandings latest={() => party} />}
    </Card>
  );
}
