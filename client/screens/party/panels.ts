// Each is fetched when a party begins, so a room without one pays nothing.
import { lazy } from '../../widgets/lazy.tsx';

export const PartyStage = lazy(async () => (await import('./party-stage.tsx')).PartyStage);
export const PartyCard = lazy(async () => (await import('./party-card.tsx')).PartyCard);
