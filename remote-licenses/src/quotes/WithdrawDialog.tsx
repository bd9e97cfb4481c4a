import type { Quote } from '@portal/shared-contracts/quotes';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useSalesT } from '../sales-locales';

interface WithdrawDialogProps {
  quote: Quote;
  onClose: () => void;
}

export default function WithdrawDialog({ quote, onClose }: WithdrawDialogProps): ReactNode {
  const t = useSalesT();
  const write = useWrite();
  const params = { id: quote.id };
  return (
    <FormDialog
      danger
      title={t('quote.withdraw-title', { number: quote.number })}
      submitLabel={t('quote.withdraw')}
      onClose={onClose}
      onSubmit={() => write('POST /cf/v1/dealer-management/quotes/{id}/withdraw', { params })}
    >
      <p>{t('quote.withdraw-text')}</p>
    </FormDialog>
  );
}
