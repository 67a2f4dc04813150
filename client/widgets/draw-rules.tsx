import { ANY } from '../../shared/engine/layout/any.ts';
import { MOST_MARBLES } from '../../shared/engine/limits.ts';
import { Select } from './field.tsx';

const WINNER_COUNTS = Array.from({ length: MOST_MARBLES }, (_, i) => i + 1);

export interface DrawRules {
  winners: number;
  wins: 'first' | 'last';
  course: string;
}

export const USUAL_RULES: DrawRules = { winners: 1, wins: 'first', course: ANY };

interface DrawRulesProps {
  rules: DrawRules;
  courses: readonly { id: string; name: string }[];
  onChange: (rules: DrawRules) => void;
}

export const DrawRulesFields = ({ rules, courses, onChange }: DrawRulesProps) => (
  <div class="fields">
    <Select
      label="Winners"
      options={WINNER_COUNTS.map((count) => [count, String(count)])}
      value={rules.winners}
      onChange={(winners) => onChange({ ...rules, winners })}
    />
    <Select<DrawRules['wins']>
      label="Who wins"
      options={[
        ['first', 'First home'],
        ['last', 'Last home'],
      ]}
      value={rules.wins}
      onChange={(wins) => onChange({ ...rules, wins })}
    />
    <Select
      label="Course"
      options={[[ANY, 'Any'], ...courses.map(({ id, name }) => [id, name] as const)]}
      value={rules.course}
      onChange={(course) => onChange({ ...rules, course })}
    />
  </div>
);
