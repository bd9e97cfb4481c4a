import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox } from '@portal/shared-ui/form';
import { Stack, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

export default function EnableDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const write = useWrite();
  const [isUnderstood, setIsUnderstood] = useState(false);

  return (
    <FormDialog
      title={t('enable.question')}
      submitLabel={t('enable.submit')}
      submitDisabled={!isUnderstood}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/payment_account/enable', {
          body: { irreversible: true },
        })
      }
    >
      <Stack>
        <p>{t('enable.ready')}</p>
        <Checkbox checked={isUnderstood} onChange={({ target }) => setIsUnderstood(target.checked)}>
          {t('enable.understood')}
        </Checkbox>
      </Stack>
    </FormDialog>
  );
}
