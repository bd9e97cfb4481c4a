import { RENEWAL_WINDOW_DAYS } from '@portal/shared-contracts/licenses';
import type { RenewalLine } from '@portal/shared-contracts/licenses';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { Alert, useFormat, useNavigate, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Loaded, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';

function tally(lines: RenewalLine[]): { renewed: number; bought: number; left: number } {
  const sum = (part: (line: RenewalLine) => number): number =>
    lines.reduce((total, line) => total + part(line), 0);
  return {
    renewed: sum((line) => line.from_pool),
    bought: sum((line) => (line.to_cart ? line.shortfall : 0)),
    left: sum((line) => (line.to_cart ? 0 : line.shortfall)),
  };
}

interface RenewDialogProps {
  customerId?: string;
  onClose: () => void;
}

export default function RenewDialog({ customerId, onClose }: RenewDialogProps): ReactNode {
  const t = useT();
  const { number } = useFormat();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const nameOf = useLicenseName();
  const selection = { within_days: RENEWAL_WINDOW_DAYS, customer_id: customerId };
  const preview = useRead(
    'GET /cf/v1/dealer-management/license_renewals/preview',
    { query: selection },
    { live: ['licenses'] },
  );
  const { renewed, bought, left } = tally(preview.data?.lines ?? []);

  return (
    <FormDialog
      width={620}
      title={t('renew.title', { days: RENEWAL_WINDOW_DAYS })}
      submitLabel={t(bought > 0 ? 'renew.submit-and-buy' : 'renew.submit', { count: renewed })}
      submitDisabled={renewed + bought === 0}
      onClose={onClose}
      onSubmit={() => write('POST /cf/v1/dealer-management/license_renewals', { body: selection })}
      onDone={({ lines }) => {
        const done = tally(lines);
        if (done.renewed > 0) toast.success(t('renew.done', { count: done.renewed }));
        if (done.bought > 0) void navigate(licenseLinks.licenseStore());
      }}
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
        {bought > 0 && <Alert type="info" showIcon title={t('renew.to-cart', { count: bought })} />}
        {left > 0 && <Alert type="warning" showIcon title={t('renew.left', { count: left })} />}
      </Stack>
    </FormDialog>
  );
}
