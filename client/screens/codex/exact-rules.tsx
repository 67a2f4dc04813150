import './exact-rules.css';
import { RichText } from '../../widgets/rich-text.tsx';

/** What a piece's rules say, folded away under its author's sentence. */
export function ExactRules({ rules, open }: { rules: string | undefined; open?: boolean }) {
  if (!rules) return null;
  return (
    <details class="exact-rules" open={open}>
      <summary>Exact rules</summary>
      <p key={rules} translate>
        <RichText text={rules} />
      </p>
    </details>
  );
}
