import type { AttentionItem } from '@portal/shared-contracts/dashboard';
import { canOpenPath } from '@portal/shared-contracts/routes';
import { unreadAlerts } from '../alerts/attention';
import { LICENSE_ATTENTION } from '../licenses/attention';
import type { DealerWork } from '../platform/http/context';
import { failedPayments, inactivePaymentAccount } from '../revenue/attention';
import { MAX_EXAMPLES } from './attention-source';
import type { AttentionSource } from './attention-source';
import {
  sitesDown,
  stalledInvitations,
  unfinishedInstallations,
  upgradesAvailable,
} from './fleet-attention';

const SOURCES: readonly AttentionSource[] = [
  sitesDown,
  unreadAlerts,
  stalledInvitations,
  unfinishedInstallations,
  upgradesAvailable,
  ...LICENSE_ATTENTION,
  failedPayments,
  inactivePaymentAccount,
];

const URGENCY: AttentionItem['tone'][] = ['bad', 'warn', 'info'];

export async function needsAttention(work: DealerWork): Promise<AttentionItem[]> {
  const { actor, language } = work;
  const items: AttentionItem[] = [];
  for (const { find, text, ...item } of SOURCES) {
    if (!canOpenPath(item.link.replace(/\?.*/, ''), actor)) continue;
    const { count, examples = [] } = await find(work);
    if (count === 0) continue;
    // An example can stand for many, such as a customer for its cameras.
    const hasMore = examples.length === MAX_EXAMPLES && count > MAX_EXAMPLES;
    const named = hasMore ? [...examples, '…'] : examples;
    items.push({
      ...item,
      count,
      text: text[count === 1 ? 'one' : 'many'][language],
      detail: examples.length > 0 ? named.join(' · ') : undefined,
    });
  }
  return items.sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));
}
