import { canBeWon, DEAL_STATE_LABELS } from '@portal/shared-contracts/discover';
import type { Deal } from '@portal/shared-contracts/discover';
import { useLabels } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Radio } from '@portal/shared-ui/fields';
import { Field } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const OUTCOMES = ['won', 'lost'] as const;

interface CloseDealDialogProps {
  deal: Deal;
  onClose: () => void;
}

export default function CloseDealDialog({ deal, onClose }: CloseDealDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const states = useLabels(DEAL_STATE_LABELS);

  return (
    <FormDialog
      title={t('deal.close-title', { company: deal.company })}
      submitLabel={t('deal.close')}
      onClose={onClose}
      onSubmit={(body: { state: (typeof OUTCOMES)[number] }) =>
        write('POST /cf/v1/dealer-management/deals/{id}/close', { params: { id: deal.id }, body })
      }
    >
      <Field
        name="state"
        label={t('deal.outcome')}
        extra={t(canBeWon(deal) ? 'deal.close-hint' : 'deal.in-review-hint')}
        rules={[{ required: true }]}
      >
        <Radio.Group
          options={OUTCOMES.map((value) => ({
            value,
            label: states.of(value),
            disabled: value === 'won' && !canBeWon(deal),
          }))}
        />
      </Field>
    </FormDialog>
  );
}
