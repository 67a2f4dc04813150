// Tells "bullshit" and "shithead" from "Harshit" and "Shital", by the rest of the word.

const listOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** "ings" is left out for the sake of Cummings. */
const ENDINGS = listOf('s z es ed er ers ing in y ies ier iest iness ish ist ists less');

/** Everyday words that are run together with rude ones, before or after. */
const WORDS = listOf(`my ur you your the this that it of off out oh xx lol
  bad big black crazy dirty dumb fat free gay giant great hairy half hard holy horny hot huge jack
  kick lame large lazy lil limp little long massive mega micro nice old punk sexy small smart smelly
  stupid super sweet tight tiny ugly ultra weak wet white wise young
  ape bat bull cat chicken cow dog donkey goat horse monkey monster pig rat weasel
  baby boy bro clown dad daddy dude fan freak girl god guy kid king lady lord master milf mom mommy
  mother mum muncher mr queen slave teen
  ball beard blood brain breath butt face finger fist full hair hand head hole lip mouth neck nose nut
  skin throat tongue
  bag bomb box cam bucket cake can cheese dump dumpster energy fest fire flap hat house hub job juice
  load milk pic pile ring sack shot show slap stain star stick storm tape time toy video wad waffle
  weed whip wipe wit
  bang beat bite blow dip eat give got guzzle hate have jerk kill kiss lick like love make munch play
  post pound pump ride smoke sniff suck take talk want
  anal anus arse ass boob cock cum dick fag penis piss porn rape sex shit slut tit twat wank
  whore`);

const LONGEST_WORD = Math.max(...Array.from(WORDS, (word) => word.length));

/** Whether `rest` is nothing, or an ending of `stem` that may double or drop its last letter. */
function ends(stem: string, rest: string): boolean {
  const undoubled = rest.startsWith(stem.slice(-1)) ? rest.slice(1) : rest;
  if (undoubled === '' || ENDINGS.has(undoubled) || ENDINGS.has(rest)) return true;
  return stem.endsWith('e') && ENDINGS.has(`e${rest}`);
}

/** Each place that a run of everyday words reaches in lower-case letters, with its last word. */
export function everydayRuns(letters: string): Map<number, string> {
  const reached = new Map([[0, '']]);
  for (const start of reached.keys()) {
    for (let end = start + 1; end <= Math.min(letters.length, start + LONGEST_WORD); end++) {
      const word = letters.slice(start, end);
      if (WORDS.has(word)) reached.set(end, word);
    }
  }
  reached.delete(0);
  return reached;
}

/** Whether the letters on each side of a rude word, all in lower case, leave it that word. */
export function isCompound(before: string, word: string, after: string): boolean {
  if (before !== '' && !everydayRuns(before).has(before.length)) return false;
  const rest = after.replaceAll(/(.)\1{2,}/g, '$1');
  return (
    ends(word, rest) || [...everydayRuns(rest)].some(([end, last]) => ends(last, rest.slice(end)))
  );
}
