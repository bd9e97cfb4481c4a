import { z } from 'zod';
import { LANGUAGES } from '../i18n';
import type { MessageKey } from '../i18n';
import {
  cleanCode,
  cleanEmail,
  cleanLine,
  isEmail,
  isTimeZone,
  MAX_NAME_LENGTH,
  PASSWORD_MAX_LENGTH,
  passwordProblem,
  PERIODS,
  resemblesEmail,
} from '../rules';

/** Makes a failed check answer with a message of the shared catalogue. */
export const saying = (key: MessageKey): { error: string } => ({ error: key });

export const id = z.guid();
export const idParams = z.object({ id });

export const text = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);
export const requiredText = (maxLength: number): z.ZodString => text(maxLength).min(1);

/** A name, or any other text of one line, cleaned of what pasting adds. */
export const line = (maxLength: number): z.ZodString =>
  z.string().overwrite(cleanLine).max(maxLength);
export const requiredLine = (maxLength: number): z.ZodString => line(maxLength).min(1);
/** A serial, an account number or the like. */
export const codeText = (maxLength: number): z.ZodString =>
  z.string().overwrite(cleanCode).max(maxLength);

const emailText = z.string().overwrite(cleanEmail).max(254);
export const email = emailText.refine(isEmail, saying('validation.email'));
/** One that may be stored already, although `email` refuses it. The handler checks a new one. */
export const knownEmail = emailText.refine(resemblesEmail, saying('validation.email'));
export const language = z.enum(LANGUAGES);
export const timeZone = text(64).refine(isTimeZone, saying('validation.time-zone'));

export const personName = requiredLine(MAX_NAME_LENGTH);
export const newPassword = z
  .string()
  .max(PASSWORD_MAX_LENGTH)
  .superRefine((password, context) => {
    const problem = passwordProblem(password);
    if (problem) context.addIssue(problem);
  });

/** A calendar day, such as 2026-03-01. */
export const day = z.iso.date();
/** For input. Near the years 0 and 9999, a day's start or end is no time that the database takes. */
export const givenDay = day.refine(
  (given) => given >= '1970' && given < '3000',
  saying('validation.year'),
);
export const cents = z.int().describe('Whole US cents');

/** For replies: a handler gives a Date, and the client gets ISO 8601 in UTC. */
export const timestamp = z
  .date()
  .transform((date) => date.toISOString())
  .pipe(z.iso.datetime());

/** The reply of an operation that has nothing to say but that it worked. */
export const done = z.object({});

/** The `original` of an edit. It takes what is stored, which today's rules for input may refuse. */
export const originalOf = <Stored extends z.ZodRawShape>(stored: Stored) =>
  z
    .object(stored)
    .partial()
    .optional()
    .describe('The edited fields as they were read. Only these are saved, unless changed since');

/** A list's time filter: a preset, or whole days in the user's time zone. */
export const timeFilters = {
  period: z.enum(PERIODS),
  range: z
    .tuple([givenDay, givenDay])
    .refine(([start, end]) => start <= end, saying('validation.range'))
    .describe('The first and the last day'),
};
