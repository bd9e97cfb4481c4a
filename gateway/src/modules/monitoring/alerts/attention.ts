import { alertLinks } from '@portal/shared-contracts/routes';
import { desc } from 'drizzle-orm';
import { MAX_EXAMPLES } from '../../../platform';
import type { AttentionSource } from '../../../platform';
import { alertRows } from './alert-rows';
import { countUnreadAlerts, isUnread } from './state';
import { alerts } from './tables';

export const unreadAlerts: AttentionSource = {
  id: 'unread-alerts',
  tone: 'bad',
  link: alertLinks.alerts({ state: 'unread' }),
  gate: 'deviceHealth',
  text: 'monitoring:attention.unread-alerts',
  async find(context) {
    const newest = await alertRows(context, isUnread(context))
      .orderBy(desc(alerts.openedAt))
      .limit(MAX_EXAMPLES);
    return {
      count: await countUnreadAlerts(context),
      examples: newest.map(({ customer, device }) => `${customer.name} / ${device.name}`),
    };
  },
};
