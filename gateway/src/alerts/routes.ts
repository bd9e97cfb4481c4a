import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { acknowledge, addNote, assign, assigneesFor, snooze } from './actions';
import { readAlert } from './alert-detail';
import { alertList } from './alert-list';
import { readDeviceFaults } from './device-faults';
import { checkHealth } from './engine/check-health';
import { countUnreadAlerts } from './state';

const ALERTS = '/cf/v1/dealer-management/alerts';

export const alertsDomain: Domain = {
  tasks: [checkHealth],

  routes(router) {
    handleList(router, `GET ${ALERTS}`, alertList);
    router.handle(`GET ${ALERTS}/{id}`, (context) => readAlert(context, context.params.id));
    router.handle('GET /cf/v1/dealer-management/devices/{id}/faults', (context) =>
      readDeviceFaults(context, context.params.id),
    );
    router.handle(`GET ${ALERTS}/unread`, async (context) => ({
      count: await countUnreadAlerts(context),
    }));
    router.handle(`GET ${ALERTS}/assignees`, async (context) => ({
      results: await assigneesFor(context, context.query.customerIds),
    }));

    router.handle(`POST ${ALERTS}/acknowledge`, ({ body, ...work }) => acknowledge(work, body.ids));
    router.handle(`POST ${ALERTS}/assign`, ({ body, ...work }) =>
      assign(work, body.ids, body.assignee_id),
    );
    router.handle(`POST ${ALERTS}/snooze`, ({ body, ...work }) =>
      snooze(work, body.ids, body.minutes),
    );
    router.handle(`POST ${ALERTS}/notes`, ({ body, ...work }) =>
      addNote(work, body.ids, body.note),
    );
  },
};
