import { ALERT_STATE_LABELS, ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { formatPhone } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { during, equals, refersToAny, words } from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { customersNamed, sitesNamed } from '../../customers';
import { deviceMentions, idsOfDevices } from '../../fleet';
import { alertRows } from './alert-rows';
import { isInState, isVisible } from './state';
import { alerts } from './tables';

const mentions = (text: string, { db, actor }: DealerContext): Promise<SQL> =>
  refersToAny(
    db,
    [alerts.deviceId, idsOfDevices(actor, deviceMentions(text))],
    [alerts.siteId, sitesNamed(text, actor)],
    [alerts.customerId, customersNamed(text, actor)],
  );

export const alertList: ListOf<'GET /cf/v1/dealer-management/alerts'> = {
  table: alerts,

  where: async (query, context) =>
    and(
      isVisible(context),
      equals(alerts.type, query.type),
      equals(alerts.customerId, query.customerId),
      equals(alerts.siteId, query.siteId),
      query.state && isInState(query.state, context.now),
      query.assignee &&
        (query.assignee === 'me'
          ? eq(alerts.assigneeId, context.actor.userId)
          : isNull(alerts.assigneeId)),
      during(alerts.openedAt, query, context),
      query.q ? await mentions(query.q, context) : undefined,
    ),

  sorts: () => ({ opened_at: alerts.openedAt, type: [alerts.type, alerts.openedAt] }),

  load: (ids, context) => alertRows(context, inArray(alerts.id, ids)),

  csv: [
    [words('Alert', '告警'), (row, language) => ALERT_TYPE_LABELS[row.type][language]],
    [words('State', '状态'), (row, language) => ALERT_STATE_LABELS[row.state][language]],
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Site', '站点'), (row) => row.site.name],
    [words('Opened ({{timeZone}})', '发生时间（{{timeZone}}）'), (row) => row.opened_at],
    [
      words('Acknowledged ({{timeZone}})', '确认时间（{{timeZone}}）'),
      (row) => row.acknowledged_at,
    ],
    [words('Recovered ({{timeZone}})', '恢复时间（{{timeZone}}）'), (row) => row.recovered_at],
    [words('Resolved ({{timeZone}})', '解决时间（{{timeZone}}）'), (row) => row.resolved_at],
    [words('Device', '设备'), (row) => row.device.name],
    [words('Serial', '序列号'), (row) => row.device.serial],
    [words('Affected devices', '受影响设备数'), (row) => row.affected_devices],
    [words('Flaps', '反复次数'), (row) => row.flap_count],
    [words('Assignee', '负责人'), (row) => row.assignee?.name],
    [words('Contact', '联系人'), (row) => row.customer.contact_name],
    [words('Email', '邮箱'), (row) => row.customer.email],
    [words('Phone', '电话'), (row) => row.customer.phone && formatPhone(row.customer.phone)],
  ],
};
