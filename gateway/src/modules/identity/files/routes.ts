import { and, eq, gt, ne } from 'drizzle-orm';
import { announce, bucketName, found, notFound, recordActivity } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { dealers } from '../profile/tables';
import { imageType } from './images';
import { logoPath } from './logo-path';
import { readLogo } from './stored-logo';
import { uploads } from './tables';
import {
  grantUpload,
  logoLimit,
  receiveUpload,
  removeUnusedUploads,
  UPLOAD_USABLE_MS,
} from './uploads';

async function changeLogo(context: DealerContext, logoKey: string | null) {
  const { db, actor } = context;
  const dealer = found(await db.update(dealers).set({ logoKey }).returning());
  await recordActivity(context, logoKey ? 'logo.changed' : 'logo.removed', dealer);
  await announce(db, { topic: 'account', dealerId: actor.dealerId });
  return { logo_url: logoPath(dealer) };
}

async function adoptUpload(
  context: DealerContext & { body: { image: { Key: string; Bucket: string } } },
) {
  const { db, config, now, body } = context;
  if (body.image.Bucket !== bucketName(config)) throw notFound();
  const isRecent = gt(uploads.createdAt, new Date(now.getTime() - UPLOAD_USABLE_MS));
  const { key } = found(
    await db
      .select()
      .from(uploads)
      .where(and(eq(uploads.key, body.image.Key), ne(uploads.state, 'claimed'), isRecent)),
  );
  return changeLogo(context, key);
}

export const filesFeature: Feature = {
  tasks: [removeUnusedUploads],

  routes(router) {
    router.handleInSteps('GET /api/v1/face/tracking_objects/get_token', grantUpload);
    router.handleInSteps('POST /files/uploads', receiveUpload, { upload: logoLimit });
    router.handle('POST /cf/v1/dealer-management/dealers/create_avatar', adoptUpload);
    router.handle('PUT /cf/v1/dealer-management/dealers/update_avatar', adoptUpload);
    router.handle('DELETE /cf/v1/dealer-management/dealers/delete_avatar', (context) =>
      changeLogo(context, null),
    );

    router.handleInSteps('GET /files/logos/{id}', async (context) => {
      const content = await readLogo(context);
      void context.reply.headers({
        'content-type': imageType(content),
        'cache-control': 'public, max-age=86400',
        // Webmail shows it from its own origin.
        'cross-origin-resource-policy': 'cross-origin',
      });
      return content;
    });
  },
};
