import './vocabulary.css';
import { type Block, vocabulary } from '../../../shared/content/vocabulary.ts';
import { Card } from '../../widgets/card.tsx';
import { Shell } from '../shell/shell.tsx';

const CODE = /(\*\*`[^`]+`\*\*|`[^`]+`)/;

/** Text in which `this` is code, and **`this`** a required field. */
function marked(text: string) {
  return text.split(CODE).map((part, i) => {
    if (i % 2 === 0) return part;
    const word = <code>{part.split('`')[1]}</code>;
    return part.startsWith('*') ? <b>{word}*</b> : word;
  });
}

function Part({ block }: { block: Block }) {
  if (typeof block === 'string') return <p>{marked(block)}</p>;
  if ('title' in block) return block.level === 2 ? <h2>{block.title}</h2> : <h3>{block.title}</h3>;
  return (
    <table>
      <thead>
        <tr>
          {block.head.map((cell) => (
            <th>{cell}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {block.rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{marked(cell)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Vocabulary() {
  return (
    <Shell title="Vocabulary" class="vocabulary">
      <Card>
        <p>
          Every word that <a href="lab#packs">a pack</a> can use. Fields with a * are required.
        </p>
        {vocabulary().map((block) => (
          <Part block={block} />
        ))}
      </Card>
    </Shell>
  );
}
