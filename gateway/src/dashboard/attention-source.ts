import type { AttentionItem } from '@portal/shared-contracts/dashboard';
import type { Localized } from '@portal/shared-contracts/i18n';
import type { DealerWork } from '../platform/http/context';

export const MAX_EXAMPLES = 3;

/** One line of the "needs attention" queue. It shows while it finds anything, to whoever may open its link. */
export interface AttentionSource extends Pick<AttentionItem, 'id' | 'tone' | 'link'> {
  /** What follows the count, such as "sites are down". */
  text: { one: Localized; many: Localized };
  find: (work: DealerWork) => Promise<{ count: number; examples?: string[] }>;
}
