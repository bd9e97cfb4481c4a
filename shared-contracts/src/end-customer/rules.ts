import type { EndCustomerKey, MessageKey } from '../i18n';
import { isEmail, isUsStylePhone } from '../rules';

/** The message for each field that is wrong; empty when all is well. */
export type Problems<Fields> = Partial<Record<keyof Fields, MessageKey | EndCustomerKey>>;

function missing<Fields extends Record<string, string>>(fields: Fields): Problems<Fields> {
  const blank = Object.keys(fields).filter((name) => !fields[name]?.trim());
  return Object.fromEntries(blank.map((name) => [name, 'validation.required'])) as Problems<Fields>;
}

export function vehicleProblems(
  vehicle: Record<'plate' | 'state', string>,
): Problems<typeof vehicle> {
  return missing({ plate: vehicle.plate, state: vehicle.state });
}

export function personProblems(
  person: Record<'firstName' | 'lastName' | 'id', string>,
): Problems<typeof person> {
  const { firstName, lastName, id } = person;
  const hasSpecialCharacters = /[^\p{L}\p{N}]/u.test(id.trim());
  return {
    ...missing({ firstName, lastName, id }),
    ...(hasSpecialCharacters && { id: 'person.id-invalid' }),
  };
}

export interface TimeRange {
  start: Date;
  end: Date;
}

export function archiveProblems(
  archive: { title: string; range: TimeRange },
  recordings: readonly TimeRange[],
): Problems<typeof archive> {
  const problems: Problems<typeof archive> = missing({ title: archive.title });
  const { start, end } = archive.range;
  if (!(start < end)) return { ...problems, range: 'validation.range' };
  const recorded = recordings.some((recording) => recording.start < end && recording.end > start);
  return recorded ? problems : { ...problems, range: 'archive.no-recordings' };
}

export function shareContactProblem(contact: string): EndCustomerKey | undefined {
  const trimmed = contact.trim();
  return isEmail(trimmed) || isUsStylePhone(trimmed) ? undefined : 'share.contact-invalid';
}
