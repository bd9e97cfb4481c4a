import type { ImportOptions, ImportResult } from '@portal/shared-contracts/imports';
import { translate } from '../../../platform';
import type { Db, DealerContext, Services } from '../../../platform';
import { emailsOfOtherDealers, lockAllCustomers, requireAccess } from '../../customers';
import { lockCustomerDevices, lockDealerDevices } from '../devices/guards';
import { digestOfStored, loadStored } from './load-stored';
import { progressReporter, resetProgress } from './progress';
import { sizeOf } from './reader/plan';
import type { ReaderInput, Reading } from './reader/read-import';
import { describe, needsWholeDealer, refuseFile, rowsHaveErrors } from './refusals';
import { resultOf } from './result';
import { runReader } from './run-reader';
import { storePlan } from './store-plan';
import { importChoices } from './tables';

export interface ImportRequest extends Omit<DealerContext, 'db'> {
  transaction: <Result>(run: (db: Db) => Promise<Result>) => Promise<Result>;
  file: Buffer;
  /** A caller that sends none gets the guesses alone, whatever the dealer's users have chosen. */
  options: ImportOptions | undefined;
  query: { dry_run: boolean };
}

const NOTHING_REMEMBERED = { columns: [], matches: [] };

async function inputFor(
  context: DealerContext,
  { file, options }: ImportRequest,
  customerId?: string,
): Promise<ReaderInput & { digest: string }> {
  const { db, actor, language } = context;
  if (customerId) await requireAccess(context, customerId, 'full');
  else if (actor.customerIds) throw needsWholeDealer();
  const [saved] = options ? await db.select().from(importChoices) : [];
  return {
    file,
    language,
    target: customerId ? 'customer' : 'book',
    options: options ?? {},
    remembered: saved?.choices ?? NOTHING_REMEMBERED,
    ...(await loadStored(context, customerId)),
    takenEmails: [],
    timeZone: actor.timeZone,
    defaultSiteName: translate('fleet:import.default-site', language),
  };
}

function requireSound(
  { problems: [problem], rows, total }: Reading,
  { target, language }: ReaderInput,
): void {
  if (problem) throw refuseFile(problem, target, language);
  const first = rows.find(({ problems }) => problems.length > 0);
  if (!first) return;
  throw rowsHaveErrors({
    count: total.flawed,
    line: first.sheet ? `${first.line} (${first.sheet})` : first.line,
    error: first.problems.map((each) => describe(each, language)).join(' '),
  });
}

async function lock(context: DealerContext, customerId?: string): Promise<void> {
  if (customerId) return lockCustomerDevices(context, customerId);
  await lockAllCustomers(context);
  await lockDealerDevices(context);
}

/** Previews or imports one customer's devices or, without a customer, the dealer's whole book. */
export async function runImport(
  request: ImportRequest,
  { database }: Services,
  customerId?: string,
): Promise<ImportResult> {
  const { actor, language, options, query } = request;
  const inTransaction = <Result>(run: (context: DealerContext) => Promise<Result>) =>
    request.transaction((db) => run({ ...request, db }));

  if (!query.dry_run) await inTransaction(resetProgress);
  const input = await inTransaction((context) => inputFor(context, request, customerId));
  let reading = await runReader(input);
  const { added, changed } = reading.plan.customers;
  const emails = [...added, ...changed].flatMap(({ email }) => email ?? []);
  input.takenEmails = await inTransaction((context) => emailsOfOtherDealers(context, emails));
  if (input.takenEmails.length > 0) reading = await runReader(input);

  if (query.dry_run) {
    // Only a caller that can choose the columns has a use for a file that can't be read as guessed.
    const [problem] = reading.problems;
    if (problem && !options) throw refuseFile(problem, input.target, language);
    return resultOf(reading, language, options !== undefined);
  }

  requireSound(reading, input);
  const tokens = await inTransaction(async (context) => {
    await lock(context, customerId);
    // The file was read without a lock. Rarely, it has to be read again with one.
    if ((await digestOfStored(context, customerId)) !== input.digest)
      reading = await runReader({ ...input, ...(await loadStored(context, customerId)) });
    requireSound(reading, input);

    const { plan, remembered: choices } = reading;
    if (options)
      await context.db
        .insert(importChoices)
        .values({ dealerId: actor.dealerId, choices })
        .onConflictDoUpdate({ target: importChoices.dealerId, set: { choices } });
    return storePlan(context, plan, customerId, progressReporter(database.db, actor, sizeOf(plan)));
  });
  return {
    ...resultOf(reading, language, false),
    created: reading.plan.devices.added.length,
    tokens,
  };
}
