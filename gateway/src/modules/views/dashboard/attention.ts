import { passesGate } from '@portal/shared-contracts/access';
import type { AttentionItem } from '@portal/shared-contracts/dashboard';
import { attentionSources, MAX_EXAMPLES, translate } from '../../../platform';
import type { DealerContext } from '../../../platform';

const URGENCY: AttentionItem['tone'][] = ['bad', 'warn', 'info'];

export async function needsAttention(context: DealerContext): Promise<AttentionItem[]> {
  const { actor, language } = context;
  const items: AttentionItem[] = [];
  for (const { find, text, gate, ...item } of attentionSources.all()) {
    if (!passesGate(gate, actor)) continue;
    const { count, examples = [] } = await find(context);
    if (count === 0) continue;
    // An example can stand for many, such as a customer for its cameras.
    const hasMore = examples.length === MAX_EXAMPLES && count > MAX_EXAMPLES;
    const named = hasMore ? [...examples, '…'] : examples;
    items.push({
      ...item,
      count,
      text: translate(text, language, { count }),
      detail: examples.length > 0 ? named.join(' · ') : undefined,
    });
  }
  return items.sort((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));
}
