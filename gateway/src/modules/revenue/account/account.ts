import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { and, eq, lte } from 'drizzle-orm';
import { announce, only } from '../../../platform';
import type { Db, DealerContext, Reply, Router, Services, StepsContext } from '../../../platform';
import { dealers, users } from '../../identity';
import { chooseProvider, paymentMode } from '../../payments';
import { noteRevenueChange } from '../changes';
import { askProvider } from '../provider-calls';
import { accountNotActive, consentMissing, noAccount, termsChanged } from '../refusals';
import { paymentAccounts, revenueConsents } from '../tables';
import type { AccountRecord } from '../tables';

type AccountReply = Reply<'GET /cf/v1/dealer-management/payment_account'>;
type Steps = Pick<
  StepsContext<'GET /cf/v1/dealer-management/payment_account'>,
  'transaction' | 'actor' | 'now'
>;

const selectAccount = (db: Db, dealerId: string) =>
  db.select().from(paymentAccounts).where(eq(paymentAccounts.dealerId, dealerId));

export async function findAccount(db: Db, dealerId: string): Promise<AccountRecord | undefined> {
  return (await selectAccount(db, dealerId))[0];
}

export async function billingTimeZone({ db, actor }: DealerContext): Promise<string> {
  return (await findAccount(db, actor.dealerId))?.timeZone ?? actor.timeZone;
}

async function describeAccount({ db, actor, config }: DealerContext): Promise<AccountReply> {
  const account = await findAccount(db, actor.dealerId);
  const [consent] = await db
    .select()
    .from(revenueConsents)
    .where(eq(revenueConsents.version, REVENUE_TERMS.version));
  return {
    state: account?.state ?? 'none',
    is_closed: account?.isClosed ?? false,
    requirements: account?.requirements ?? [],
    payments: paymentMode(config),
    time_zone: account?.timeZone ?? null,
    consent: consent ?? null,
    enabled_at: account?.enabledAt ?? null,
  };
}

export async function syncAccount(services: Services, providerId: string): Promise<void> {
  const { db } = services.database;
  const isTheAccount = eq(paymentAccounts.providerId, providerId);
  if ((await db.$count(paymentAccounts, isTheAccount)) === 0) return;
  const syncedAt = services.clock();
  const standing = await (await chooseProvider(services)).accounts.read(providerId);
  const [account] = await db
    .update(paymentAccounts)
    .set({ ...standing, syncedAt })
    // A slow answer must not replace a later one.
    .where(and(isTheAccount, lte(paymentAccounts.syncedAt, syncedAt)))
    .returning();
  if (account) await announce(db, { topic: 'revenue', dealerId: account.dealerId });
}

/** Makes the dealer's first account, or one in place of a closed one. */
async function connect(
  services: Services,
  { transaction, actor, now }: Steps,
  closedId?: string,
): Promise<string> {
  const { dealerId, userId, timeZone } = actor;
  const owner = only(
    await transaction((db) =>
      db
        .select({ name: dealers.name, email: users.email })
        .from(users)
        .innerJoin(dealers, eq(dealers.id, users.dealerId))
        .where(eq(users.id, userId)),
    ),
  );
  const created = await askProvider(services, async ({ accounts }) => {
    const key = closedId ? `account-${dealerId}-after-${closedId}` : `account-${dealerId}`;
    const providerId = await accounts.create({ ...owner, key });
    return { providerId, ...(await accounts.read(providerId)) };
  });
  return transaction(async (db) => {
    const added = await db
      .insert(paymentAccounts)
      .values({ ...created, dealerId, timeZone, syncedAt: now })
      // The billing time zone stays, so that no statement moves.
      .onConflictDoUpdate({
        target: paymentAccounts.dealerId,
        set: { ...created, syncedAt: now },
        setWhere: eq(paymentAccounts.providerId, closedId ?? ''),
      })
      .returning();
    if (added.length > 0)
      await noteRevenueChange({ db, now, actor }, 'revenue.connected', { name: owner.name });
    return only(await selectAccount(db, dealerId)).providerId;
  });
}

async function consent(context: DealerContext, version: string): Promise<void> {
  if (version !== REVENUE_TERMS.version) throw termsChanged({ version: REVENUE_TERMS.version });
  const { dealerId, userId, name } = context.actor;
  const added = await context.db
    .insert(revenueConsents)
    .values({ dealerId, version, userId, name, at: context.now })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0)
    await noteRevenueChange(context, 'revenue.terms-accepted', { name: version });
}

async function enable(context: DealerContext): Promise<void> {
  const { db, actor, now } = context;
  const [account] = await selectAccount(db, actor.dealerId).for('update');
  if (account?.enabledAt) return;
  if (account?.state !== 'active') throw accountNotActive();
  if (!(await describeAccount(context)).consent) throw consentMissing();
  await db
    .update(paymentAccounts)
    .set({ enabledAt: now })
    .where(eq(paymentAccounts.dealerId, actor.dealerId));
  await noteRevenueChange(context, 'revenue.enabled', only(await db.select().from(dealers)));
}

export function handleAccount(router: Router, services: Services): void {
  const linkTo = async (to: 'onboarding' | 'dashboard', accountId: string) => {
    const returnUrl = services.config.PUBLIC_URL + revenueLinks.revenueSettings();
    return {
      url: await askProvider(services, ({ accounts }) => accounts.link(accountId, to, returnUrl)),
    };
  };
  const accountOf = ({ transaction, actor }: Steps): Promise<AccountRecord | undefined> =>
    transaction((db) => findAccount(db, actor.dealerId));
  async function requireId(steps: Steps): Promise<string> {
    const account = await accountOf(steps);
    if (!account) throw noAccount();
    return account.providerId;
  }
  /** It asks the provider first, since a new account can't be taken back. */
  async function findOrConnect(steps: Steps): Promise<string> {
    const known = await accountOf(steps);
    if (!known) return connect(services, steps);
    await askProvider(services, () => syncAccount(services, known.providerId));
    const { isClosed, providerId } = (await accountOf(steps)) ?? known;
    return isClosed ? connect(services, steps, providerId) : providerId;
  }

  router.handle('GET /cf/v1/dealer-management/payment_account', describeAccount);

  router.handleInSteps('POST /cf/v1/dealer-management/payment_account/onboarding', async (steps) =>
    linkTo('onboarding', await findOrConnect(steps)),
  );

  router.handleInSteps('POST /cf/v1/dealer-management/payment_account/dashboard', async (steps) =>
    linkTo('dashboard', await requireId(steps)),
  );

  router.handleInSteps('POST /cf/v1/dealer-management/payment_account/refresh', async (steps) => {
    const id = await requireId(steps);
    await askProvider(services, () => syncAccount(services, id));
    return steps.transaction((db) => describeAccount({ ...steps, db }));
  });

  router.handle('POST /cf/v1/dealer-management/payment_account/consent', async (context) => {
    await consent(context, context.body.version);
    return describeAccount(context);
  });

  router.handle('POST /cf/v1/dealer-management/payment_account/enable', async (context) => {
    await enable(context);
    return describeAccount(context);
  });
}
