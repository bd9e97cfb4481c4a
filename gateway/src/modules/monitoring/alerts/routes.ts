import { attentionSources, gauges, handleList } from '../../../platform';
import type { Feature } from '../../../platform';
import { priorityChanged } from '../../customers';
import { deviceReconnected, devicesDeleting } from '../../fleet';
import { acknowledge, addNote, assign, assigneesFor, snooze } from './actions';
import { readAlert } from './alert-detail';
import { alertList } from './alert-list';
import { unreadAlerts } from './attention';
import { deleteAlerts } from './delete-alerts';
import { readDeviceFaults } from './device-faults';
import { checkDealerHealth, checkHealth } from './engine/check-health';
import { followReconnection } from './engine/reconnection';
import { followPriority } from './severity';
import { readEngineLag } from './engine/reviews';
import { pruneTimelines } from './prune-timelines';
import { countUnreadAlerts } from './state';

const ALERTS = '/cf/v1/dealer-management/alerts';

export const alertsFeature: Feature = {
  register() {
    attentionSources.add(unreadAlerts);
    gauges.add({
      name: 'engine_lag_seconds',
      help: "How long the alert engine's most overdue work has waited",
      read: readEngineLag,
    });
    devicesDeleting.on(deleteAlerts);
    priorityChanged.on(followPriority);
    deviceReconnected.on(followReconnection);
  },

  tasks: [checkHealth, pruneTimelines],
  jobs: [checkDealerHealth],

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

    router.handle(`POST ${ALERTS}/acknowledge`, ({ body, ...context }) =>
      acknowledge(context, body.ids),
    );
    router.handle(`POST ${ALERTS}/assign`, ({ body, ...context }) =>
      assign(context, body.ids, body.assignee_id),
    );
    router.handle(`POST ${ALERTS}/snooze`, ({ body, ...context }) =>
      snooze(context, body.ids, body.minutes),
    );
    router.handle(`POST ${ALERTS}/notes`, ({ body, ...context }) =>
      addNote(context, body.ids, body.note),
    );
  },
};
