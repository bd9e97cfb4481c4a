import type { Language } from '@portal/shared-contracts/i18n';
import { IMPORT_FIELD_LABELS, IMPORT_LIMITS } from '@portal/shared-contracts/imports';
import type { ImportTarget } from '@portal/shared-contracts/imports';
import { refusal, translate } from '../../../platform';
import type { Refusal } from '../../../platform';
import type { FileProblem, Problem } from './reader/problems';

const valuesOf = ({ field, values }: Problem, language: Language) => ({
  ...(field && { column: IMPORT_FIELD_LABELS[field][language] }),
  ...values,
});

export const describe = (problem: Problem, language: Language): string =>
  translate(problem.wording, language, valuesOf(problem, language));

export function refuseFile(
  problem: FileProblem,
  target: ImportTarget,
  language: Language,
): Refusal {
  const { code, wording } = problem;
  const { rows, seconds, memoryMb } = IMPORT_LIMITS[target];
  const limits = { rows: rows.toLocaleString('en-US'), seconds, memoryMb };
  return refusal(
    { status: 400, code, field: 'file', wording },
    limits,
  )(valuesOf(problem, language));
}

export const fileTooLarge = (target: ImportTarget) =>
  refusal(
    { status: 413, code: 'too_large', field: 'file', wording: 'fleet:import.file-too-large' },
    { megabytes: IMPORT_LIMITS[target].bytes / 2 ** 20 },
  );

export const rowsHaveErrors = refusal({
  status: 400,
  code: 'rows_have_errors',
  field: 'file',
  wording: 'fleet:import.rows-have-errors',
});

export const changedMeanwhile = refusal({
  status: 409,
  code: 'changed_meanwhile',
  wording: 'fleet:import.changed-meanwhile',
});

export const needsWholeDealer = refusal({
  status: 403,
  code: 'inside_customer',
  wording: 'fleet:import.needs-whole-dealer',
});
