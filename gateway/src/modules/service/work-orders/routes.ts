import { WORK_LIMITS } from '@portal/shared-contracts/work-orders';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { attentionSources, found, handleList, searchSources } from '../../../platform';
import type { Context, Feature, Router } from '../../../platform';
import { customerDiscarding, siteDeleting } from '../../customers';
import { workOrders, workPhotos } from '../tables';
import { overdueWork, unplannedWork } from './attention';
import { readDetail } from './detail';
import { recordEntry } from './entries';
import { workOrderList } from './list';
import { scalePhoto } from './photos';
import { cancelWorkOrder, createWorkOrder, editWorkOrder } from './planning';
import { photoTooLarge, stillUnfinished } from './refusals';
import { isUnfinished } from './rows';
import { assignees, readBoard, readMyJobs } from './schedule';
import { workOrderSearch } from './search';

const API = '/cf/v1/dealer-management';
const ORDER = `${API}/work_orders/{id}` as const;

async function refuseIfUnfinished({ db }: Context, isThere: SQL): Promise<void> {
  if (await db.$count(workOrders, and(isThere, isUnfinished))) throw stillUnfinished();
}

function visitRoutes(router: Router): void {
  router.handle(`GET ${API}/my_jobs`, readMyJobs);
  router.handle(`POST ${ORDER}/entries`, (context) =>
    recordEntry(context, context.params.id, context.body),
  );
  router.handleInSteps(
    `POST ${ORDER}/photos`,
    async ({ transaction, file, params, query, ...context }) => {
      const entry = { ...query, type: 'photo', jpeg: await scalePhoto(file) } as const;
      return transaction((db) => recordEntry({ ...context, db }, params.id, entry));
    },
    { upload: { maxBytes: WORK_LIMITS.photoBytes, tooLarge: photoTooLarge } },
  );
  router.handle(`GET ${API}/work_photos/{id}`, async ({ db, params, reply }) => {
    const { jpeg } = found(await db.select().from(workPhotos).where(eq(workPhotos.id, params.id)));
    void reply.type('image/jpeg');
    return jpeg;
  });
}

export const workOrdersFeature: Feature = {
  register() {
    attentionSources.add(overdueWork, unplannedWork);
    searchSources.add(workOrderSearch);
    siteDeleting.on((context, { siteId }) =>
      refuseIfUnfinished(context, eq(workOrders.siteId, siteId)),
    );
    customerDiscarding.on((context, { customerId }) =>
      refuseIfUnfinished(context, eq(workOrders.customerId, customerId)),
    );
  },

  routes(router) {
    handleList(router, `GET ${API}/work_orders`, workOrderList);
    router.handle(`GET ${API}/work_board`, readBoard);
    router.handle(`GET ${API}/work_assignees`, async (context) => ({
      results: await assignees(context),
    }));

    router.handle(`POST ${API}/work_orders`, async (context) =>
      readDetail(context, await createWorkOrder(context)),
    );
    router.handle(`GET ${ORDER}`, (context) => readDetail(context, context.params.id));
    router.handle(`PUT ${ORDER}`, async (context) => {
      await editWorkOrder(context);
      return readDetail(context, context.params.id);
    });
    router.handle(`POST ${ORDER}/cancel`, async (context) => {
      await cancelWorkOrder(context);
      return readDetail(context, context.params.id);
    });
    visitRoutes(router);
  },
};
