import { RENEWAL_WINDOW_DAYS } from '@portal/shared-contracts/licenses';
import type { RenewalLine } from '@portal/shared-contracts/licenses';
import { Alert, useFormat, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Loaded, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';

const tally = (lines: RenewalLine[], part: 'from_pool' | 'shortfall'): number =>
  lines.reduce((total, line) => total + line[part], 0);

interface RenewDialogProps {
  customerId?: string;
  onClose: () => void;
}

export default function RenewDialog({ customerId, onClose }: RenewDialogProps): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const toast = useToast();
  const write = useWrite();
  const nameOf = useLicenseName();
  const selection = { within_days: RENEWAL_WINDOW_DAYS, customer_id: customerId };
  const preview = useRead(
    'GET /cf/v1/dealer-management/license_renewals/preview',
    { query: selection },
    { live: ['licenses'] },
  );
  const renewed = tally(preview.data?.lines ?? [], 'from_pool');
  const left = tally(preview.data?.lines ?? [], 'shortfall');

  return (
    <FormDialog
      width={620}
      title={t('renew.title', { days: RENEWAL_WINDOW_DAYS })}
      submitLabel={t('renew.submit', { count: renewed })}
      submitDisabled={renewed === 0}
      onClose={onClose}
      onSubmit={() => write('POST /cf/v1/dealer-management/license_renewals', { body: selection })}
      onDone={({ lines }) => toast.success(t('renew.done', { count: tally(lines, 'from_pool') }))}
    >
      <Stack>
        <p>{t('renew.text')}</p>
        {customerId && <strong>{t('renew.customer-only')}</strong>}
        <Loaded read={preview}>
          {({ lines }) =>
            lines.length === 0 ? (
              <Alert type="success" showIcon title={t('renew.nothing')} />
            ) : (
              <Grid
                numeric
                label={t('plan.title')}
                headings={[
                  t('license.name'),
                  t('renew.due'),
                  t('renew.from-pool'),
                  t('renew.shortfall'),
                ]}
                rows={lines.map((line) => ({
                  key: line.sku,
                  cells: [nameOf(line), ...[line.due, line.from_pool, line.shortfall].map(number)],
                }))}
              />
            )
          }
        </Loaded>
        {left > 0 && <Alert type="warning" showIcon title={t('renew.left', { count: left })} />}
      </Stack>
    </FormDialog>
  );
}
