import type { ImportMatch, ImportOptions } from '@portal/shared-contracts/imports';

export type Answers = NonNullable<ImportOptions['matches']>;

const MAX_LISTED = 100;
const MAX_OPTIONS = 500;

interface Question extends Pick<ImportMatch, 'field' | 'key' | 'value' | 'customer'> {
  options: () => ImportMatch['options'];
  /** An empty answer makes sense: a new site, or no technician. */
  mayBeEmpty?: boolean;
  /** Applies while there is no answer. */
  guess?: string;
}

/** The values that the portal doesn't know, each asked about once for all its rows. */
export class Matches {
  private readonly answers: Map<string, string>;
  private readonly asked = new Map<string, ImportMatch>();

  /** A later answer replaces an earlier one. */
  constructor(answers: Answers) {
    this.answers = new Map(answers.map(({ field, key, to }) => [`${field} ${key}`, to]));
  }

  ask(question: Question): ImportMatch {
    const id = `${question.field} ${question.key}`;
    const match = this.asked.get(id) ?? this.answer(question, this.answers.get(id));
    this.asked.set(id, match);
    match.rows++;
    return match;
  }

  /** Those without an answer come first. */
  list(): ImportMatch[] {
    return [...this.asked.values()]
      .sort((a, b) => Number(a.to !== null) - Number(b.to !== null))
      .slice(0, MAX_LISTED);
  }

  private answer({ options, mayBeEmpty, guess, ...about }: Question, given?: string): ImportMatch {
    const offered = options().slice(0, MAX_OPTIONS);
    const fits = given === '' ? mayBeEmpty : offered.some(({ value }) => value === given);
    const to = (fits ? given : guess) ?? null;
    return { ...about, options: offered, rows: 0, to, is_default: !fits && to !== null };
  }
}
