import { useRef, useState } from 'preact/hooks';
import { Button } from '../../widgets/button.tsx';
import { Card } from '../../widgets/card.tsx';
import { refuse } from '../../widgets/feedback.ts';

/** Text to paste into `file`. */
export function Source({ file, text }: { file: string; text: string }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  // Browsers withhold navigator.clipboard on plain HTTP; this older command works everywhere.
  function copy(button: HTMLButtonElement): void {
    box.current?.select();
    if (!document.execCommand('copy')) return refuse(button);
    setCopied(text);
    button.focus();
  }

  const button = (
    <Button size="small" tint="white" onClick={copy}>
      {copied === text ? 'Copied' : 'Copy'}
    </Button>
  );
  return (
    <Card title={file} tint="purple" aside={button} class="source">
      <textarea
        ref={box}
        class="code"
        aria-label="Source"
        readOnly
        wrap="off"
        rows={text.split('\n').length}
        value={text}
      />
    </Card>
  );
}
