import { generateVAPIDKeys } from 'web-push';
import type { VapidKeys } from 'web-push';
import { seal, UnknownKeyError, unseal } from '../../../platform';
import type { Context } from '../../../platform';
import { pushKeys } from './tables';

/** The oldest pair that today's encryption keys can open. */
export async function readPushKeys({
  db,
  config,
}: Pick<Context, 'db' | 'config'>): Promise<VapidKeys | undefined> {
  const pairs = await db.select().from(pushKeys).orderBy(pushKeys.createdAt);
  for (const { publicKey, sealedPrivateKey } of pairs) {
    try {
      const { privateKey } = await unseal<{ privateKey: string }>(config, sealedPrivateKey);
      return { publicKey, privateKey };
    } catch (error) {
      if (!(error instanceof UnknownKeyError)) throw error;
    }
  }
  return undefined;
}

/** An unreadable pair is kept, so that one start with a wrong setting ends no subscription. */
export async function preparePushKeys(context: Context): Promise<void> {
  if (await readPushKeys(context)) return;
  const { publicKey, privateKey } = generateVAPIDKeys();
  const sealedPrivateKey = await seal(context.config, { privateKey });
  await context.db.insert(pushKeys).values({ publicKey, sealedPrivateKey, createdAt: context.now });
}
