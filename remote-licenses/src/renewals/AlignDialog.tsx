import type { Alignment } from '@portal/shared-contracts/renewals';
import { Alert, useFormat, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { useForm, useWatch } from '@portal/shared-ui/form';
import { Loaded, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { CustomerField } from '../parts/fields';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';
import { useSalesT } from '../sales-locales';

const changesAny = (alignment?: Alignment): boolean =>
  !!alignment?.lines.some(({ days }) => days !== 0);

function Preview({ alignment }: { alignment: Alignment }): ReactNode {
  const t = useSalesT();
  const { day, number } = useFormat();
  const nameOf = useLicenseName();
  const { ends_on, lines, overdue } = alignment;
  const values = { day: ends_on ? day(ends_on) : '' };

  return (
    <>
      {changesAny(alignment) ? (
        <>
          <Grid
            numeric
            scrolls
            label={t('licenses')}
            headings={[t('licenses'), t('align.ends-now'), t('align.days')]}
            rows={lines.map((line) => ({
              key: line.ends_on + line.sku,
              cells: [
                `${number(line.quantity)} × ${nameOf(line)}`,
                day(line.ends_on),
                (line.days > 0 ? '+' : '') + number(line.days),
              ],
            }))}
          />
          <Alert
            type="info"
            showIcon
            title={t('align.result', values)}
            description={t('align.final')}
          />
        </>
      ) : (
        <strong role="status">{t(ends_on ? 'align.already' : 'align.nothing', values)}</strong>
      )}
      {overdue > 0 && (
        <Alert type="warning" showIcon title={t('align.overdue', { count: overdue })} />
      )}
    </>
  );
}

interface AlignDialogProps {
  customerId?: string;
  onClose: () => void;
}

export default function AlignDialog({ customerId, onClose }: AlignDialogProps): ReactNode {
  const t = useSalesT();
  const { day } = useFormat();
  const toast = useToast();
  const write = useWrite();
  const [form] = useForm<{ customer_id: string }>();
  const customer_id = useWatch<string | undefined>('customer_id', form) ?? '';
  const preview = useRead(
    'GET /cf/v1/dealer-management/term_alignments/preview',
    { query: { customer_id } },
    { live: ['licenses'], enabled: !!customer_id },
  );

  return (
    <FormDialog
      form={form}
      width={600}
      title={t('align.open')}
      submitLabel={t('align.submit')}
      submitDisabled={!changesAny(preview.data)}
      initialValues={{ customer_id: customerId }}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/term_alignments', {
          body: { customer_id, fingerprint: preview.data?.fingerprint ?? '' },
        })
      }
      onDone={({ ends_on }) => toast.success(t('align.done', { day: day(ends_on) }))}
    >
      <CustomerField />
      <Stack>
        <p>{t('align.text')}</p>
        {customer_id && (
          <Loaded read={preview}>{(alignment) => <Preview alignment={alignment} />}</Loaded>
        )}
      </Stack>
    </FormDialog>
  );
}
