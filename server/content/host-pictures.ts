import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { quote } from '../../shared/engine/rules/suggest.ts';
import { InputError } from '../../shared/input-error.ts';
import { type Picture, pictureIdsShownBy, STAND_IN_PICTURE } from '../../shared/pictures.ts';
import { readReplay, withPictures, writeReplay } from '../../shared/replay/replay-file.ts';
import type { Store } from '../store/operations.ts';
import type { PackLoader } from './pack-loader.ts';
import { PictureFiles } from './picture-files.ts';

type PictureStore = Pick<Store, 'keepPictures' | 'picturesById'>;

/** The host's own pictures. The store keeps each once, for all the matches that show it. */
export class HostPictures {
  private readonly store: PictureStore;
  private readonly packs: PackLoader;
  private readonly kept = new Set<string>();

  constructor(store: PictureStore, packs: PackLoader) {
    this.store = store;
    this.packs = packs;
  }

  /** Stores those of the packs in play, so that they outlast their packs. */
  keepThoseInPlay(): Promise<void> {
    return this.keep(this.packs.pictures);
  }

  /** Gives the key of a picture in the packs' folder. */
  async fromFile(name: string): Promise<string> {
    if (basename(name) !== name)
      throw new InputError('Put the picture in the packs folder, and give its name alone.');
    const files = new PictureFiles();
    const path = join(this.packs.folder, name);
    if (!existsSync(path))
      throw new InputError(`There is no picture ${quote(name)} in the packs folder.`);
    const key = await files.read(path);
    await this.keep(files.all);
    return key;
  }

  async byId(ids: string[]): Promise<Picture[]> {
    const inPlay = new Map(this.packs.pictures.map((picture) => [picture.id, picture]));
    const stored = await this.store.picturesById(ids.filter((id) => !inPlay.has(id)));
    return ids.flatMap((id) => inPlay.get(id) ?? stored.find((each) => each.id === id) ?? []);
  }

  /** A stored replay, with the pictures that it shows. */
  async addedTo(file: Uint8Array): Promise<Uint8Array> {
    if (!Buffer.from(file).includes(STAND_IN_PICTURE)) return file;
    const replay = readReplay(file);
    return writeReplay(withPictures(replay, await this.byId(pictureIdsShownBy(replay.spec))));
  }

  private async keep(pictures: Picture[]): Promise<void> {
    const fresh = pictures.filter(({ id }) => !this.kept.has(id));
    if (fresh.length > 0) await this.store.keepPictures(fresh);
    for (const { id } of fresh) this.kept.add(id);
  }
}
