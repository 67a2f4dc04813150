import type { RoomRecord } from '../../store/rooms/rooms.ts';
import type { HttpServices } from './services.ts';

export const pathTo = ({ id, invitation }: RoomRecord): string =>
  invitation === null ? `r/${id}` : `r/${id}?invite=${invitation}`;

export const addressOf = async ({ config, store, network }: HttpServices): Promise<string | null> =>
  config.publicUrl?.href ?? (await store.savedAddress(undefined)) ?? network.link ?? null;
