import type { RoomLink } from '../../shared/room/settings.ts';

/** Only the machine that hosts the arena can open an address like these. */
const THIS_MACHINE = /^(127\.|0\.0\.0\.0$|\[::1?\]$|(.+\.)?localhost$)/;

export const isOnlyHere = (address: string): boolean =>
  THIS_MACHINE.test(new URL(address).hostname);

/** A room's link for other devices: by the server's word, or else the way that this page came. */
export const linkFor = ({ address, path }: RoomLink): string =>
  new URL(path, address ?? document.baseURI).href;
