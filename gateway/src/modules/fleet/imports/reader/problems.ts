import type { MessageValues } from '@portal/shared-contracts/i18n';
import type { ImportField } from '@portal/shared-contracts/imports';
import type { Wording } from '../../../../platform';

/** The gateway puts it into words, so that the reader needn't load the gateway. */
export interface Problem {
  wording: Wording;
  /** Its label fills `{{column}}`. */
  field?: ImportField;
  values?: MessageValues;
}

/** A problem with the file as a whole. `code` is that of the refusal. */
export interface FileProblem extends Problem {
  code: string;
}

export class UnreadableFile extends Error {
  constructor(readonly problem: FileProblem) {
    super(problem.code);
  }
}

const unreadable = (code: string, wording: Wording) => (values?: MessageValues) =>
  new UnreadableFile({ code, wording, values });

export const tooManyRows = unreadable('too_many_rows', 'fleet:import.too-many-rows');
export const tooManyColumns = unreadable('too_many_columns', 'fleet:import.too-many-columns');
export const emptyFile = unreadable('empty_file', 'fleet:import.empty-file');
export const wrongFormat = unreadable('wrong_format', 'fleet:import.wrong-format');
export const brokenQuote = unreadable('broken_quote', 'fleet:import.broken-quote');
