import { refusal } from '../../../platform';

export const unknownCode = refusal({
  status: 400,
  code: 'unknown_code',
  field: 'code',
  wording: 'fleet:agents.unknown-code',
});
export const usedCode = refusal({
  status: 409,
  code: 'code_used',
  field: 'code',
  wording: 'fleet:agents.used-code',
});
export const expiredCode = refusal({
  status: 409,
  code: 'code_expired',
  field: 'code',
  wording: 'fleet:agents.expired-code',
});
export const tooManyGuesses = refusal({
  status: 429,
  code: 'rate_limited',
  wording: 'fleet:agents.too-many-guesses',
});
export const pairedElsewhere = refusal({
  status: 409,
  code: 'paired_elsewhere',
  wording: 'fleet:agents.paired-elsewhere',
});
export const notAnAgent = refusal({
  status: 409,
  code: 'not_an_agent',
  wording: 'fleet:agents.not-an-agent',
});
export const tooManySources = refusal({
  status: 409,
  code: 'too_many_sources',
  wording: 'fleet:agents.too-many-sources',
});
export const sourceInUse = refusal({
  status: 409,
  code: 'source_in_use',
  wording: 'fleet:agents.source-in-use',
});
export const noProgram = refusal({
  status: 404,
  code: 'not_found',
  wording: 'fleet:agents.no-program',
});
