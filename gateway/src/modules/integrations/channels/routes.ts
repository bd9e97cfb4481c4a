import { MAX_CHANNELS } from '@portal/shared-contracts/integrations';
import { and, eq, ne, sql } from 'drizzle-orm';
import {
  announce,
  found,
  handleList,
  only,
  recordActivity,
  refusal,
  sealedColumns,
} from '../../../platform';
import type { Db, DealerContext, Feature } from '../../../platform';
import { sendTest, testRateLimit } from '../messages/send-test';
import { channelList } from './channel-list';
import { storedDestination } from './destinations';
import { channelDeleting } from './events';
import { channels } from './tables';

const CHANNELS = '/cf/v1/dealer-management/channels';

const nameTaken = refusal({
  status: 409,
  code: 'name_taken',
  field: 'name',
  wording: 'integrations:channels.name-taken',
});
const tooMany = refusal(
  { status: 409, code: 'limit_reached', wording: 'integrations:channels.too-many' },
  { max: MAX_CHANNELS },
);

const findChannel = async (db: Db, id: string) =>
  found(await db.select().from(channels).where(eq(channels.id, id)).for('update'));

async function assertNameIsFree(db: Db, name: string, ownId?: string): Promise<void> {
  const isSame = sql`lower(${channels.name}) = lower(${name})`;
  if (await db.$count(channels, and(isSame, ownId ? ne(channels.id, ownId) : undefined)))
    throw nameTaken();
}

async function noteChange(
  context: DealerContext,
  action: 'channel.added' | 'channel.changed' | 'channel.deleted',
  { id, name }: { id: string; name: string },
): Promise<void> {
  await recordActivity(context, action, { id, name });
  await announce(context.db, { topic: 'deliveries', dealerId: context.actor.dealerId });
}

export const channelsFeature: Feature = {
  register: () => sealedColumns.add(channels.sealedDestination),
  routes(router, services) {
    handleList(router, `GET ${CHANNELS}`, channelList);

    router.handle(`POST ${CHANNELS}`, async ({ body, ...context }) => {
      const { db, config, now, actor } = context;
      const { destination, language = context.language, ...fields } = body;
      const stored = await storedDestination(config, body.kind, destination);
      if ((await db.$count(channels)) >= MAX_CHANNELS) throw tooMany();
      await assertNameIsFree(db, body.name);
      const channel = only(
        await db
          .insert(channels)
          .values({ ...fields, ...stored, language, dealerId: actor.dealerId, createdAt: now })
          .returning(),
      );
      await noteChange(context, 'channel.added', channel);
      return channel;
    });

    router.handle(`PATCH ${CHANNELS}/{id}`, async ({ params, body, ...context }) => {
      const { db, config } = context;
      const channel = await findChannel(db, params.id);
      const { destination, name = channel.name, ...fields } = body;
      await assertNameIsFree(db, name, channel.id);
      const stored = destination && (await storedDestination(config, channel.kind, destination));
      await db
        .update(channels)
        .set({ ...fields, ...stored, name })
        .where(eq(channels.id, channel.id));
      await noteChange(context, 'channel.changed', { id: channel.id, name });
      return {};
    });

    router.handle(`DELETE ${CHANNELS}/{id}`, async ({ params, ...context }) => {
      const channel = await findChannel(context.db, params.id);
      await channelDeleting.emit(context, channel);
      await context.db.delete(channels).where(eq(channels.id, channel.id));
      await noteChange(context, 'channel.deleted', channel);
      return {};
    });

    router.handleInSteps(
      `POST ${CHANNELS}/{id}/test`,
      async ({ params, actor, transaction }) => {
        const { id, kind, name, language } = await transaction(async (db) =>
          found(await db.select().from(channels).where(eq(channels.id, params.id))),
        );
        const target = { kind, targetId: id, userId: null, recipientName: name };
        return { failure: await sendTest(services, actor, target, language) };
      },
      testRateLimit(services),
    );
  },
};
