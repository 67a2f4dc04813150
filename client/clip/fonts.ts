// A video must show every name, and a server that renders one often has next to no fonts.
import bengali from '@fontsource/noto-sans-bengali/files/noto-sans-bengali-bengali-500-normal.woff2';
import devanagari from '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-500-normal.woff2';
import gujarati from '@fontsource/noto-sans-gujarati/files/noto-sans-gujarati-gujarati-500-normal.woff2';
import gurmukhi from '@fontsource/noto-sans-gurmukhi/files/noto-sans-gurmukhi-gurmukhi-500-normal.woff2';
import kannada from '@fontsource/noto-sans-kannada/files/noto-sans-kannada-kannada-500-normal.woff2';
import khmer from '@fontsource/noto-sans-khmer/files/noto-sans-khmer-khmer-500-normal.woff2';
import malayalam from '@fontsource/noto-sans-malayalam/files/noto-sans-malayalam-malayalam-500-normal.woff2';
import myanmar from '@fontsource/noto-sans-myanmar/files/noto-sans-myanmar-myanmar-500-normal.woff2';
import sinhala from '@fontsource/noto-sans-sinhala/files/noto-sans-sinhala-sinhala-500-normal.woff2';
import tamil from '@fontsource/noto-sans-tamil/files/noto-sans-tamil-tamil-500-normal.woff2';
import telugu from '@fontsource/noto-sans-telugu/files/noto-sans-telugu-telugu-500-normal.woff2';
import thai from '@fontsource/noto-sans-thai/files/noto-sans-thai-thai-500-normal.woff2';
import unifont from '@fontsource/unifont/files/unifont-latin-400-normal.woff2';
import { splitEmoji } from '../../shared/emoji.ts';
import { fontFor, isLatin } from '../stage/text-picture.ts';

const FAMILY = 'Any Script';
/** Unifont has every letter, but cannot join those of these scripts. */
const JOINED = {
  Bengali: bengali,
  Devanagari: devanagari,
  Gujarati: gujarati,
  Gurmukhi: gurmukhi,
  Kannada: kannada,
  Khmer: khmer,
  Malayalam: malayalam,
  Myanmar: myanmar,
  Sinhala: sinhala,
  Tamil: tamil,
  Telugu: telugu,
  Thai: thai,
};

const added = new Set<string>();

/** Each is fetched only if the text has its script. Of a family's faces, the last one added comes first. */
export async function loadFontsFor(text: string): Promise<void> {
  const letters = splitEmoji(text)
    .filter((_, i) => i % 2 === 0)
    .join('');
  const files = [
    ...(isLatin(letters) ? [] : [unifont]),
    ...Object.entries(JOINED).flatMap(([script, file]) =>
      new RegExp(`\\p{sc=${script}}`, 'u').test(letters) ? file : [],
    ),
  ];
  const faces = files
    .filter((file) => !added.has(file))
    .map((file) => {
      added.add(file);
      const face = new FontFace(FAMILY, `url("${file}")`);
      document.fonts.add(face);
      return face;
    });
  await Promise.allSettled([
    ...faces.map((face) => face.load()),
    document.fonts.load(fontFor(letters, 16), letters),
  ]);
}
