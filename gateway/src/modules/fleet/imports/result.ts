import type { Language } from '@portal/shared-contracts/i18n';
import type { ImportResult } from '@portal/shared-contracts/imports';
import { BYTE_ORDER_MARK, csvLine, translate } from '../../../platform';
import type { Problem } from './reader/problems';
import type { Reading } from './reader/read-import';
import type { FlawedSheet } from './reader/report';
import { describe } from './refusals';

/** Each sheet's rows in error under its own headings, so that the file can be corrected and imported. */
function errorFile(sheets: FlawedSheet[], language: Language): string {
  const added = (['line', 'reason'] as const).map((name) =>
    translate(`fleet:import.${name}`, language),
  );
  const lines = sheets.flatMap(({ name, headings, rows }) => [
    ...(sheets.length > 1 ? [[name]] : []),
    [...headings, ...added],
    ...rows.map(({ cells, line, problems }) => [
      ...cells,
      line,
      problems.map((problem) => describe(problem, language)).join(' '),
    ]),
  ]);
  return BYTE_ORDER_MARK + lines.map((cells) => csvLine(cells, 'UTC')).join('');
}

/** The reply to a preview. */
export function resultOf(
  reading: Reading,
  language: Language,
  withErrorFile: boolean,
): ImportResult {
  const { plan, flawed, rows, problems } = reading;
  const { customers, contacts, sites, devices } = plan;
  const inWords = (problem: Problem): string => describe(problem, language);
  return {
    ...reading,
    problems: problems.map(inWords),
    rows: rows.map((row) => ({ ...row, errors: row.problems.map(inWords) })),
    added: {
      customers: customers.added.length,
      contacts: contacts.added.length,
      sites: sites.added.length,
      devices: devices.added.length,
      assignments: plan.assignments.length + plan.managers.length,
    },
    updated: [customers, contacts, sites, devices].reduce(
      (sum, { changed }) => sum + changed.length,
      0,
    ),
    new_sites: sites.added.map(({ name }) => name),
    error_file: withErrorFile && flawed.length > 0 ? errorFile(flawed, language) : null,
    created: 0,
    tokens: [],
  };
}
