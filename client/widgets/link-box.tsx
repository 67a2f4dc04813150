import './link-box.css';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { QrCode } from './qr-code.tsx';

interface LinkProps {
  link: string;
  label: string;
}

/** A link as text to copy. */
export function CopyBox({ link, label }: LinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    field.current?.select();
    // The clipboard API is withheld from plain HTTP, where a game night runs.
    if (document.execCommand('copy')) setCopied(link);
  }

  return (
    <div class="row">
      <input type="text" class="grows" readOnly aria-label={label} value={link} ref={field} />
      <Button onClick={copy}>{copied === link ? 'Copied' : 'Copy'}</Button>
    </div>
  );
}

/** A link to hand to someone: as a QR code, and as text to copy. */
export const LinkBox = ({ link, label }: LinkProps) => (
  <div class="link-box">
    <QrCode text={link} label={`${label}, as a QR code`} />
    <CopyBox link={link} label={label} />
  </div>
);
