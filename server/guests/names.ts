import { Random } from '../../shared/math/random.ts';

const MANNERS = `Bold Brisk Calm Clever Cosy Daring Dizzy Eager Fancy Fuzzy Gentle Giddy Grand Jolly
  Keen Lucky Mellow Merry Mighty Nimble Noble Plucky Proud Quiet Rapid Sly Snappy Spry Sunny Swift
  Wily Zesty`.split(/\s+/);
const ANIMALS = `Badger Beetle Bison Crab Crane Dingo Falcon Ferret Fox Gecko Goose Hare Heron Ibex
  Koala Lemur Llama Lynx Marmot Moose Newt Otter Owl Panda Puffin Quail Raven Seal Squid Tapir
  Walrus Yak`.split(/\s+/);

export function nameFor(guestId: string): string {
  const random = new Random(guestId);
  return `${random.pick(MANNERS)} ${random.pick(ANIMALS)} ${random.below(90) + 10}`;
}
