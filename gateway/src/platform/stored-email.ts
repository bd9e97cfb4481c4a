// An email may be stored as it was pasted, or be one that today's rule refuses, such as `pat..doe@`.
// It stays as it is, and stands for its cleaned form.
import { cleanEmail, isEmail } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { invalidInput } from './http/validation';

export const isSameEmail = (column: Column, email: string): SQL =>
  sql`clean_email(${column}) = clean_email(${email})`;

/** The email to store for a `knownEmail` that was given: the stored one, or a valid other. */
export function editedEmail(stored: string | undefined, given: string, field = 'email'): string {
  if (stored !== undefined && cleanEmail(stored) === cleanEmail(given)) return stored;
  if (!isEmail(given)) throw invalidInput([{ field, wording: 'validation.email' }]);
  return given;
}
