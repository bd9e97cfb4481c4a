import { MAX_LICENSE_QUANTITY } from '@portal/shared-contracts/licenses';
import { QUOTE_LINE_LABELS } from '@portal/shared-contracts/quotes';
import type { QuoteOption } from '@portal/shared-contracts/quotes';
import { MAX_ORDER_CENTS } from '@portal/shared-contracts/rules';
import { Button, useFormat, useLabels } from '@portal/shared-ui/core';
import { InputNumber, Select } from '@portal/shared-ui/fields';
import { Field, Input } from '@portal/shared-ui/form';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLicenseName } from '../parts/use-license-name';
import { useSalesT } from '../sales-locales';
import type { DraftLine } from './draft-lines';
import styles from './quotes.module.css';

interface LineFieldsProps {
  index: number;
  line: DraftLine;
  options: QuoteOption[];
  onChoose: (option: QuoteOption) => void;
  onRemove: () => void;
}

export function LineFields({
  index,
  line,
  options,
  onChoose,
  onRemove,
}: LineFieldsProps): ReactNode {
  const t = useSalesT();
  const { money } = useFormat();
  const nameOf = useLicenseName();
  const kinds = useLabels(QUOTE_LINE_LABELS);
  const isRenewal = line.kind === 'renewal';
  const chosen = options.find(({ sku }) => sku === line.sku);
  const offered = options
    .filter((option) => option === chosen || (isRenewal ? option.due > 0 : option.on_sale))
    .map((option) => ({
      value: option.sku,
      label: isRenewal
        ? t('draft.option-due', { name: nameOf(option), count: option.due })
        : nameOf(option),
    }));

  function choose(sku: string): void {
    const option = options.find((each) => each.sku === sku);
    if (option) onChoose(option);
  }

  return (
    <div className={styles.line}>
      <Field name={[index, 'sku']} label={kinds.of(line.kind)} rules={[{ required: true }]}>
        <Select virtual={false} options={offered} onChange={choose} />
      </Field>
      <Field name={[index, 'quantity']} label={t('quantity')} rules={[{ required: true }]}>
        <InputNumber min={1} max={MAX_LICENSE_QUANTITY} precision={0} />
      </Field>
      <Field
        name={[index, 'unit_price']}
        label={t('quote.unit-price')}
        extra={chosen && t('draft.unit-cost', { cost: money(chosen.partner_price) })}
        rules={[{ required: true }]}
      >
        <InputNumber prefix="$" min={0} max={MAX_ORDER_CENTS / 100} precision={2} />
      </Field>
      <Button
        type="text"
        className={styles.remove}
        icon={<Trash2 />}
        aria-label={t('draft.remove', { number: index + 1 })}
        onClick={onRemove}
      />
      <Field name={[index, 'kind']} hidden>
        <Input />
      </Field>
    </div>
  );
}
