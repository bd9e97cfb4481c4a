import { eq } from 'drizzle-orm';
import { fileStore, found, notFound } from '../../../platform';
import type { Context, StepsContext } from '../../../platform';
import { dealers } from '../profile/tables';
import { reencode, scaleToJpeg } from './images';
import { uploads } from './tables';

/** What was accepted once should still show, so damage and size are borne as far as is safe. */
const LENIENT = { failOn: 'none', limitInputPixels: 110_000_000 } as const;
const PRINTED_SIDE = 600;

/** A logo that an earlier version stored is re-encoded first, and never served as it came. */
export async function readLogo(context: StepsContext<'GET /files/logos/{id}'>): Promise<Buffer> {
  const { transaction, params, config, request } = context;
  const { key, state } = found(
    await transaction((db) =>
      db
        .select({ key: uploads.key, state: uploads.state })
        .from(dealers)
        .innerJoin(uploads, eq(uploads.key, dealers.logoKey))
        .where(eq(dealers.id, params.id)),
    ),
  );
  const store = await fileStore(config);
  const stored = await store.get(key);
  if (!stored) throw notFound();
  if (state === 'ready') return stored;

  const logo = await reencode(stored, LENIENT).catch((err: unknown) => {
    request.log.warn({ err, key }, "couldn't re-encode a stored logo");
    throw notFound();
  });
  await store.put(key, logo);
  await transaction((db) => db.update(uploads).set({ state: 'ready' }).where(eq(uploads.key, key)));
  return logo;
}

/** For a document's letterhead. A logo that can't be read leaves the document without one. */
export async function printableLogo(
  { db, config }: Context,
  dealerId: string,
): Promise<Buffer | undefined> {
  const { logoKey } = found(await db.select().from(dealers).where(eq(dealers.id, dealerId)));
  const stored = logoKey && (await (await fileStore(config)).get(logoKey));
  return stored ? scaleToJpeg(stored, PRINTED_SIDE, LENIENT).catch(() => undefined) : undefined;
}
