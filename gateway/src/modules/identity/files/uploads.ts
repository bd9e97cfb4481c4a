import { createHash, randomUUID } from 'node:crypto';
import { DAY_MS, HOUR_MS, MAX_LOGO_BYTES, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, lt, notExists } from 'drizzle-orm';
import { jwtVerify, SignJWT } from 'jose';
import { bucketName, fileStore, refusal } from '../../../platform';
import type { Config, StepsContext, Task } from '../../../platform';
import { dealers } from '../profile/tables';
import { imageSize, imageType, reencode } from './images';
import { uploads } from './tables';

const GRANT_MS = 10 * MINUTE_MS;
/** A small file can hold a huge picture, which takes gigabytes to show. */
const MAX_LOGO_MEGAPIXELS = 25;

const spentGrant = refusal({
  status: 403,
  code: 'grant_invalid',
  wording: 'identity:files.spent-grant',
});
const tooLarge = refusal({ status: 413, code: 'too_large', wording: 'logo.too-large' });
const notAnImage = refusal({ status: 400, code: 'wrong_type', wording: 'logo.wrong-type' });
const damaged = refusal({ status: 400, code: 'damaged_image', wording: 'identity:files.damaged' });
const tooManyPixels = refusal({
  status: 413,
  code: 'too_many_pixels',
  wording: 'identity:files.too-many-pixels',
});
const storageDown = refusal({
  status: 503,
  code: 'storage_unavailable',
  wording: 'identity:files.storage-down',
});

const grantKey = (config: Config): Buffer =>
  createHash('sha256').update(`upload ${config.SESSION_SECRET}`).digest();

export async function grantUpload({
  actor,
  config,
  now,
}: StepsContext<'GET /api/v1/face/tracking_objects/get_token'>) {
  const Key = `logos/${actor.dealerId}/${randomUUID()}`;
  const expire = Math.floor((now.getTime() + GRANT_MS) / 1000);
  const token = await new SignJWT({ sub: actor.dealerId, key: Key, exp: expire })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(grantKey(config));
  return { token, expire, Key, Bucket: bucketName(config) };
}

export const logoLimit = { maxBytes: MAX_LOGO_BYTES, tooLarge };

async function prepareLogo(file: Buffer): Promise<Buffer> {
  const refuseAsDamaged = (): never => {
    throw damaged();
  };
  const { width, height } = await imageSize(file).catch(refuseAsDamaged);
  if (width * height > MAX_LOGO_MEGAPIXELS * 1e6)
    throw tooManyPixels({ width, height, max: MAX_LOGO_MEGAPIXELS });
  // Not on warnings, which many cameras' sound files raise.
  return reencode(file, { failOn: 'error' }).catch(refuseAsDamaged);
}

export async function receiveUpload(context: StepsContext<'POST /files/uploads'>) {
  const { actor, config, now, query, file, request, transaction } = context;
  if (!imageType(file)) throw notAnImage();
  const grant = await jwtVerify<{ key: string }>(query.token, grantKey(config), {
    algorithms: ['HS256'],
    subject: actor.dealerId,
    currentDate: now,
  }).catch(() => undefined);
  if (!grant) throw spentGrant();
  const { key } = grant.payload;
  const logo = await prepareLogo(file);

  // Of two uploads on one grant, only the one that gets this row may write the file.
  const claim = { key, dealerId: actor.dealerId, state: 'claimed', createdAt: now } as const;
  const claimed = await transaction((db) =>
    db.insert(uploads).values(claim).onConflictDoNothing().returning(),
  );
  if (claimed.length === 0) throw spentGrant();

  const isClaim = eq(uploads.key, key);
  try {
    await (await fileStore(config)).put(key, logo);
  } catch (err) {
    request.log.error({ err }, "couldn't store an upload");
    await transaction((db) => db.delete(uploads).where(isClaim));
    throw storageDown();
  }
  await transaction((db) => db.update(uploads).set({ state: 'ready' }).where(isClaim));
  return { Key: key, Bucket: bucketName(config) };
}

/** After this an upload can no longer become a logo, so removing it races with nothing. */
export const UPLOAD_USABLE_MS = HOUR_MS;

export const removeUnusedUploads: Task = {
  name: 'remove-unused-uploads',
  everyMs: HOUR_MS,
  async run({ database: { db }, config, clock }) {
    const unused = await db
      .select()
      .from(uploads)
      .where(
        and(
          lt(uploads.createdAt, new Date(clock().getTime() - DAY_MS)),
          notExists(db.select().from(dealers).where(eq(dealers.logoKey, uploads.key))),
        ),
      );
    for (const { key } of unused) {
      await (await fileStore(config)).remove(key);
      await db.delete(uploads).where(eq(uploads.key, key));
    }
  },
};
