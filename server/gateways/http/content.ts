import { Router } from 'express';
import type { CodexEntry } from '../../../shared/api/codex.ts';
import { lookUp } from '../../../shared/engine/rules/catalog.ts';
import {
  ALL_SECTIONS,
  type AnySection,
  type Content,
  entriesIn,
} from '../../../shared/engine/rules/content.ts';
import { facesOf } from '../../../shared/modes/run/cards.ts';
import { exactRulesOf, type Listing, listingOf } from '../../content/listing.ts';
import { recordsIn } from './ratings.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

/** What is in play: in words for the codex, and as rules for a page that runs the sim. */
export function content({ packs, pictures, store }: HttpServices): Router {
  const listings = new WeakMap<Content, Promise<Listing>>();

  return Router()
    .get('/', async (_, response) => {
      const [catalog, recordOf] = await Promise.all([packs.catalog(), recordsIn(store)]);
      const pending = listings.get(catalog) ?? listingOf(catalog);
      listings.set(catalog, pending);
      const listing = await pending;

      function entriesOf(section: AnySection): CodexEntry[] {
        const builtIn = new Set<unknown>(entriesIn(packs.builtIn, section));
        return listing[section].map((card, i) => {
          const { wins, losses, draws } = recordOf(section, card.id);
          const fromPack = !builtIn.has(entriesIn(catalog, section)[i]);
          return { ...card, record: { wins, losses, draws }, fromPack };
        });
      }
      const cards = entriesOf('cards').map((entry) => ({
        ...entry,
        faces: facesOf(entry.id, catalog).map((face) => ({
          ...face,
          ...exactRulesOf(lookUp(catalog, 'cards', face.id), catalog, face.level),
        })),
      }));
      const sections = Object.fromEntries(
        ALL_SECTIONS.map((section) => [section, entriesOf(section)]),
      );
      response.json({ ...sections, cards });
    })
    .get('/pictures/:id', async ({ params: { id } }, response) => {
      const [picture] = await pictures.byId([id]);
      if (!picture) return refuse(response, 404, 'There is no such picture.');
      response.type('webp').set('Cache-Control', 'private, max-age=31536000, immutable');
      response.send(Buffer.from(picture.bytes));
    })
    .get('/built-in', (_, response) => {
      response.json(packs.builtIn);
    })
    .get('/rules', async (_, response) => {
      response.json(await packs.catalog());
    });
}
