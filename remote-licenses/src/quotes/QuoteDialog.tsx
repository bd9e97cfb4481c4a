import { DEFAULT_QUOTE_DAYS, MAX_QUOTE_DAYS } from '@portal/shared-contracts/quotes';
import type { Quote, QuoteOption } from '@portal/shared-contracts/quotes';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { MAX_NOTE_LENGTH } from '@portal/shared-contracts/rules';
import { Alert, Button, useNavigate } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber } from '@portal/shared-ui/fields';
import { Field, FieldList, FieldRow, Input, useForm, useWatch } from '@portal/shared-ui/form';
import { ErrorState, Muted, Row, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { CustomerField } from '../parts/fields';
import { PeriodPicker } from '../renewals/PeriodPicker';
import { useSalesT } from '../sales-locales';
import { centsOf, sumsOf, withRenewals } from './draft-lines';
import type { DraftLine } from './draft-lines';
import { LineFields } from './LineFields';
import { QuoteSums } from './QuoteSums';

interface Values {
  customer_id?: string;
  ending: RenewalPeriod;
  lines: DraftLine[];
  valid_days: number;
  note: string;
}

interface QuoteDialogProps {
  customerId?: string;
  period?: RenewalPeriod;
  /** The quote that the new one starts from, and replaces. */
  revised?: Quote;
  onClose: () => void;
}

function initialValues({ customerId, period = {}, revised }: QuoteDialogProps): Values {
  const lines = revised?.lines ?? [];
  const ends = lines.flatMap(({ ends }) => (ends ? [ends.first, ends.last] : [])).sort();
  const [first, last] = [ends[0], ends.at(-1)];
  return {
    customer_id: revised?.customer.id ?? customerId,
    ending: first && last ? { range: [first, last] } : period,
    lines: lines.map(({ kind, sku, quantity, unit_price }) => ({
      kind,
      sku,
      quantity,
      unit_price: unit_price / 100,
    })),
    valid_days: DEFAULT_QUOTE_DAYS,
    note: revised?.note ?? '',
  };
}

export default function QuoteDialog(props: QuoteDialogProps): ReactNode {
  const { revised, onClose } = props;
  const t = useSalesT();
  const write = useWrite();
  const navigate = useNavigate();
  const [form] = useForm<Values>();
  const [initial] = useState(() => initialValues(props));
  const {
    customer_id = '',
    ending,
    lines,
  } = { ...initial, ...useWatch<Partial<Values>>([], form) };

  const query = { customer_id, ...ending };
  const read = useRead(
    'GET /cf/v1/dealer-management/quote_options',
    { query },
    { enabled: !!customer_id },
  );
  const options = read.data?.results;
  const sums = sumsOf(lines, options ?? []);
  const isAnyDue = options?.some(({ due }) => due > 0);

  // Once for each choice of customer and period, and not when the same options are read again.
  const subject = JSON.stringify(query);
  const filledFor = useRef(revised && subject);
  useEffect(() => {
    if (!options || filledFor.current === subject) return;
    filledFor.current = subject;
    form.setFieldValue('lines', withRenewals(form.getFieldValue('lines') as DraftLine[], options));
  }, [form, options, subject]);

  function suggest(index: number, { due, unit_price }: QuoteOption): void {
    form.setFieldValue(['lines', index, 'unit_price'], unit_price / 100);
    if (lines[index]?.kind === 'renewal') form.setFieldValue(['lines', index, 'quantity'], due);
  }

  const save = ({ valid_days, note, ...values }: Values): Promise<Quote> =>
    write('POST /cf/v1/dealer-management/quotes', {
      body: {
        ...query,
        valid_days,
        note,
        replaced_quote_id: revised?.id,
        lines: values.lines.map((line) => ({
          kind: line.kind,
          sku: line.sku ?? '',
          quantity: line.quantity ?? 0,
          unit_price: centsOf(line),
        })),
      },
    });

  return (
    <FormDialog
      form={form}
      width={720}
      title={revised ? t('draft.revise-title', { number: revised.number }) : t('quotes.new')}
      submitLabel={t('draft.submit')}
      submitDisabled={lines.length === 0}
      initialValues={initial}
      onClose={onClose}
      onSubmit={save}
      onDone={({ id }) => void navigate(licenseLinks.quote(id))}
    >
      <FieldRow>
        <CustomerField disabled={!!revised} />
        <Field name="ending" label={t('period')}>
          <PeriodPicker />
        </Field>
      </FieldRow>
      {read.isLoadingError && <ErrorState read={read} />}
      <FieldList name="lines">
        {(rows, { add, remove }) => (
          <>
            {rows.map(({ key, name: index }) => (
              <LineFields
                key={key}
                index={index}
                line={form.getFieldValue(['lines', index]) as DraftLine}
                options={options ?? []}
                onChoose={(option) => suggest(index, option)}
                onRemove={() => remove(index)}
              />
            ))}
            <Field>
              <Row>
                <Button
                  icon={<Plus />}
                  disabled={!options}
                  onClick={() => add({ kind: 'new', quantity: 1 })}
                >
                  {t('draft.add-new')}
                </Button>
                {isAnyDue && (
                  <Button icon={<Plus />} onClick={() => add({ kind: 'renewal' })}>
                    {t('draft.add-renewal')}
                  </Button>
                )}
                {isAnyDue === false && <Muted>{t('draft.none-due')}</Muted>}
              </Row>
            </Field>
          </>
        )}
      </FieldList>
      <Field name="note" label={t('quote.note')} rules={[{ max: MAX_NOTE_LENGTH }]}>
        <Input.TextArea rows={2} />
      </Field>
      <Field name="valid_days" label={t('draft.valid-days')} rules={[{ required: true }]}>
        <InputNumber min={1} max={MAX_QUOTE_DAYS} precision={0} />
      </Field>
      <Stack>
        {options && <QuoteSums {...sums} />}
        {sums.total < sums.cost && <Alert type="warning" showIcon title={t('draft.below-cost')} />}
        {revised && (
          <Alert type="info" showIcon title={t('draft.revise-text', { number: revised.number })} />
        )}
      </Stack>
    </FormDialog>
  );
}
