import type { Language, MessageValues } from '@portal/shared-contracts/i18n';
import { Registry } from '../extension';
import type { Services } from '../services';
import { translate } from '../wording';
import type { Wording } from '../wording';

/** What the operator has to do, or nothing if all is well. */
export type Fix = [Wording, MessageValues?] | undefined;

export interface Check {
  name: Wording;
  fix: Fix;
}

export type Examination = (services: Services) => Promise<Check[]>;

/** What the modules add to `npm run admin -- doctor`. */
export const examinations = new Registry<Examination>();

export function reasonFor(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || (code ?? String(error));
}

export function reportOf(found: Check[], language: Language) {
  const checks = found.map(({ name, fix }) => ({
    name: translate(name, language),
    ok: !fix,
    fix: fix && translate(fix[0], language, fix[1]),
  }));
  return { ok: checks.every(({ ok }) => ok), checks };
}
