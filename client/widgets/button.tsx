import './button.css';
import type { ComponentChildren, Ref } from 'preact';
import type { Tint } from '../../shared/track/look.ts';
import { repeatable } from './double-press.ts';
import { pressable, refuse } from './feedback.ts';

interface Dress {
  /** Green is for a panel's main action. */
  tint?: Tint;
  size?: 'small' | 'large';
  /** The accessible name, where the content does not say it all. */
  label?: string;
  children: ComponentChildren;
}

interface ButtonProps extends Dress {
  onClick?: (button: HTMLButtonElement) => void;
  submits?: boolean;
  /** It keeps the keyboard's focus, and refuses a press. */
  disabled?: boolean;
  /** It is meant to be pressed quickly, so a double press counts twice. */
  repeatable?: boolean;
  ref?: Ref<HTMLButtonElement>;
}

const dress = ({ tint, size, label }: Dress) => ({
  ...pressable,
  class: 'button',
  'data-tint': tint,
  'data-size': size,
  'aria-label': label,
});

export function Button(props: ButtonProps) {
  const { onClick, submits, disabled, ref, children } = props;
  return (
    <button
      {...dress(props)}
      {...(props.repeatable && repeatable)}
      type={submits ? 'submit' : 'button'}
      aria-disabled={disabled}
      ref={ref}
      onClick={(event) => {
        if (!disabled) return onClick?.(event.currentTarget);
        event.preventDefault();
        refuse(event.currentTarget);
      }}
    >
      {children}
    </button>
  );
}

export function LinkButton(props: Dress & { href: string; download?: string; newTab?: boolean }) {
  return (
    <a
      {...dress(props)}
      href={props.href}
      download={props.download}
      target={props.newTab ? '_blank' : undefined}
    >
      {props.children}
    </a>
  );
}
