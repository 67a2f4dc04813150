import { Router } from 'express';
import type { CodexEntry } from '../../../shared/api/codex.ts';
import {
  ALL_SECTIONS,
  type AnySection,
  type Content,
  entriesIn,
} from '../../../shared/engine/rules/content.ts';
import { oncePer } from '../../../shared/memoised.ts';
import { facesOf } from '../../../shared/modes/run/cards.ts';
import { exactRulesOf, listingOf } from '../../content/listing.ts';
import { recordsIn } from './ratings.ts';
import { refuse } from './refuse.ts';
import type { HttpServices } from './services.ts';

const wordsOf = oncePer(async (catalog: Content) => {
  const listing = await listingOf(catalog);
  const faces = catalog.cards.map((card) =>
    facesOf(card.id, catalog).map((face) => ({
      ...face,
      ...exactRulesOf(card, catalog, face.level),
    })),
  );
  return { listing, faces };
});

/** What is in play: in words for the codex, and as rules for a page that runs the sim. */
export function content({ packs, pictures, store }: HttpServices): Router {
  return Router()
    .get('/', async (_, response) => {
      const [catalog, recordOf] = await Promise.all([packs.catalog(), recordsIn(store)]);
      const { listing, faces } = await wordsOf(catalog);

      function entriesOf(section: AnySection): CodexEntry[] {
        const builtIn = new Set<unknown>(entriesIn(packs.builtIn, section));
        return listing[section].map((card, i) => {
          const { wins, losses, draws } = recordOf(section, card.id);
          const fromPack = !builtIn.has(entriesIn(catalog, section)[i]);
          return { ...card, record: { wins, losses, draws }, fromPack };
        });
      }
      const sections = Object.fromEntries(
        ALL_SECTIONS.map((section) => [section, entriesOf(section)]),
      );
      const cards = sections.cards?.map((entry, i) => ({ ...entry, faces: faces[i] }));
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
