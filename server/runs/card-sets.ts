import { hash } from 'node:crypto';
import { lru } from 'tiny-lru';
import type { Content } from '../../shared/engine/rules/content.ts';
import { cardSetOf } from '../../shared/modes/run/cards.ts';
import type { Store } from '../store/operations.ts';

const SETS_IN_MEMORY = 8;

/** A run keeps the cards that it began with, whatever then happens to the packs or the release. */
export class CardSets {
  private readonly store: Store;
  private readonly loaded = lru<Content>(SETS_IN_MEMORY);

  constructor(store: Store) {
    this.store = store;
  }

  /** Stores the catalog's cards as they are now, and gives the id of that set. */
  async keep(catalog: Content): Promise<string> {
    const content = JSON.stringify(cardSetOf(catalog));
    const id = hash('sha256', content);
    if (!this.loaded.has(id)) await this.store.keepCardSet({ id, content });
    return id;
  }

  async load(id: string): Promise<Content> {
    const { loaded } = this;
    const content = loaded.get(id) ?? (JSON.parse(await this.store.cardSetById(id)) as Content);
    loaded.set(id, content);
    return content;
  }
}
