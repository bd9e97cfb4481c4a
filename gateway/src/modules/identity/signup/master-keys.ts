import { and, desc, eq, isNull } from 'drizzle-orm';
import { found, hashToken, only, plainKey, randomKey, refusal } from '../../../platform';
import type { Context, Db, Router } from '../../../platform';
import { dealers } from '../profile/tables';
import { masterKeys } from './tables';

const keyInUse = refusal({
  status: 409,
  code: 'key_used',
  wording: 'identity:signup.key-in-use',
});

const hashKey = (key: string): string => hashToken(plainKey(key));

export async function findUnusedKey(db: Db, key: string): Promise<{ id: string } | undefined> {
  const unused = and(eq(masterKeys.keyHash, hashKey(key)), isNull(masterKeys.usedBy));
  return (await db.select().from(masterKeys).where(unused))[0];
}

export async function storeKey({ db, now }: Context, key: string, note?: string) {
  const row = { keyHash: hashKey(key), endsWith: key.slice(-5), note, createdAt: now };
  return only(await db.insert(masterKeys).values(row).returning());
}

const describe = (key: typeof masterKeys.$inferSelect, usedBy: string | null = null) => ({
  id: key.id,
  ends_with: key.endsWith,
  note: key.note,
  used_by: usedBy,
  created_at: key.createdAt,
});

export function handleMasterKeys(router: Router): void {
  router.handle('POST /platform/v1/master_keys', async (context) => {
    const key = `MK-${randomKey(5)}`;
    return { ...describe(await storeKey(context, key, context.body.note)), key };
  });

  router.handle('GET /platform/v1/master_keys', async ({ db }) => {
    const rows = await db
      .select({ key: masterKeys, tpp: dealers.tppNumber })
      .from(masterKeys)
      .leftJoin(dealers, eq(dealers.id, masterKeys.usedBy))
      .orderBy(desc(masterKeys.createdAt));
    return { results: rows.map(({ key, tpp }) => describe(key, tpp)) };
  });

  router.handle('DELETE /platform/v1/master_keys/{id}', async ({ db, params }) => {
    const key = found(await db.delete(masterKeys).where(eq(masterKeys.id, params.id)).returning());
    if (key.usedBy) throw keyInUse();
    return {};
  });
}
