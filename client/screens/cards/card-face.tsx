import type { ComponentChildren } from 'preact';
import type { CardKind } from '../../../shared/engine/rules/card-kinds.ts';
import type { CardFace } from '../../../shared/modes/run/card-face.ts';
import type { Tint } from '../../../shared/track/look.ts';
import { FILLS } from '../../juice/fills.ts';
import { Emoji } from '../../widgets/emoji.tsx';
import { FillCanvas } from '../../widgets/fill-canvas.tsx';
import { Explained } from './glossary.tsx';
import './card-face.css';

export const KIND_TINTS: Record<CardKind, Tint> = {
  ball: 'blue',
  item: 'orange',
  improvement: 'green',
  spell: 'purple',
  unit: 'red',
  chamber: 'yellow',
};

/** A number or a bracketed formula, what it earns, and the stop that must not wrap away from it. */
const EARNING = /([+×](?:[\d.]+|\((?:[^()]|\([^()]*\))*\)) (?:chips?|mult|gold)[.,]?)/;

function tintOf(earning: string): Tint {
  if (earning.includes(' mult')) return earning.startsWith('×') ? 'purple' : 'red';
  return /gold\W?$/.test(earning) ? 'yellow' : 'blue';
}

/** Rules, with what they earn in the colours of the scoreboard. */
export const CardText = ({ text, explained }: { text: string; explained?: boolean }) => (
  <span class="card-text">
    {text
      .replace(/\.$/, '')
      .split(EARNING)
      .map((part, i) =>
        i % 2 ? (
          <b data-tint={tintOf(part)}>{part}</b>
        ) : explained ? (
          <Explained text={part} />
        ) : (
          part
        ),
      )}
  </span>
);

const Stars = ({ level }: { level: number }) =>
  level > 1 && (
    <span class="face-stars" role="img" aria-label={`level ${level}`}>
      {Array.from({ length: level - 1 }, () => (
        <Emoji of="⭐" />
      ))}
    </span>
  );

/** An item of a game has a name, a picture and a text, and no more. */
export type Printed = Pick<CardFace, 'name' | 'emoji' | 'text'> &
  Partial<CardFace> & { growth?: number };

/** What is printed on a card. Inside a `.tiles` there is room only for its picture and cost. */
export function Face({ card, children }: { card: Printed; children?: ComponentChildren }) {
  const { name, emoji, text, kind = 'item', archetype, rarity, cost, level = 1, growth } = card;
  return (
    <span class="face" data-tint={KIND_TINTS[kind]} data-rarity={rarity}>
      <span class="face-name">
        <bdi class="one-line">{name}</bdi>
      </span>
      {cost !== undefined && (
        <span class="face-cost">
          {cost}
          <span class="spoken"> mana,</span>
        </span>
      )}
      <span class="face-art">
        {rarity && rarity !== 'common' && (
          <FillCanvas fill={FILLS[rarity]} tint={KIND_TINTS[kind]} />
        )}
        <Emoji of={emoji} />
        <Stars level={level} />
        {growth && (
          <span class="face-growth">
            +{growth}
            <span class="spoken"> growth,</span>
          </span>
        )}
      </span>
      {archetype && (
        <span class="face-kind">
          {rarity !== 'common' && `${rarity} `}
          {kind} · {archetype}
        </span>
      )}
      <CardText text={text} />
      {children}
    </span>
  );
}

/** One card in a line of text, for when its face is too small to read. */
export const CardLine = ({ card }: { card: CardFace & { growth?: number } }) => (
  <>
    <bdi>{card.name}</bdi>{' '}
    <span class="soft">
      (
      <Explained
        text={`${card.kind}, ${card.archetype} family${card.growth ? `, growth ${card.growth}` : ''}`}
      />
      )
    </span>{' '}
    <CardText text={card.text} explained />
  </>
);
