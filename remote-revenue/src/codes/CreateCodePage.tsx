import {
  CODE_DURATION_LABELS,
  isCodeName,
  MAX_CODE_MONTHS,
  MAX_CODE_REDEMPTIONS,
  normalizeCode,
} from '@portal/shared-contracts/revenue';
import type { CodeDuration, Discount } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { useLabels, useNavigate, useToast } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { Radio } from '@portal/shared-ui/fields';
import {
  Field,
  FieldRow,
  Form,
  Input,
  satisfying,
  SubmitButton,
  useForm,
  useWatch,
} from '@portal/shared-ui/form';
import { Columns, Section, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { RevenuePage } from '../account/RevenuePage';
import { NumberField } from '../amounts/NumberField';
import { useT } from '../locales';
import { DiscountPreview } from './DiscountPreview';

const MAX_DOLLARS_OFF = 999_999;

interface Values {
  code: string;
  kind: 'amount' | 'percent';
  /** In dollars, as typed. */
  amount_off?: number | null;
  percent_off?: number | null;
  duration: CodeDuration;
  months?: number | null;
  expires_on?: string;
  max_redemptions?: number | null;
}

const hundredths = (value: number | null | undefined): number => Math.round((value ?? 0) * 100);

const discountOf = ({ kind, amount_off, percent_off }: Partial<Values>): Discount =>
  kind === 'percent'
    ? { percent_off: hundredths(percent_off) / 100 }
    : { amount_off: hundredths(amount_off) };

export default function CreateCodePage(): ReactNode {
  const t = useT();
  const toast = useToast();
  const navigate = useNavigate();
  const write = useWrite();
  const durations = useLabels(CODE_DURATION_LABELS);
  const [form] = useForm<Values>();
  const values = useWatch((all: Partial<Values>) => all, form) ?? {};

  function create(entered: Values) {
    const { code, duration, months, expires_on, max_redemptions } = entered;
    return write('POST /cf/v1/dealer-management/promotion_codes', {
      body: { code, duration, months, expires_on, max_redemptions, ...discountOf(entered) },
    });
  }

  return (
    <RevenuePage
      title={t('create.title')}
      back={{ to: revenueLinks.promotionCodes(), label: t('codes.title') }}
    >
      <Columns minWidth={380}>
        <Section>
          <Form
            form={form}
            initialValues={{ kind: 'amount', duration: 'once' }}
            onSubmit={create}
            onDone={({ code }) => {
              toast.success(t('create.done', { code }));
              void navigate(revenueLinks.promotionCodes());
            }}
          >
            <Field
              name="code"
              label={t('column.code')}
              extra={t('create.name-hint')}
              rules={[
                { required: true, whitespace: true },
                satisfying((name) => isCodeName(normalizeCode(name)), t('create.name-invalid')),
              ]}
            >
              <Input autoComplete="off" style={{ textTransform: 'uppercase' }} />
            </Field>
            <Field name="kind" label={t('create.kind')}>
              <Radio.Group
                options={[
                  { value: 'amount', label: t('create.amount') },
                  { value: 'percent', label: t('create.percent') },
                ]}
              />
            </Field>
            {values.kind === 'percent' ? (
              <NumberField
                required
                key="%"
                unit="%"
                name="percent_off"
                label={t('create.percent-value')}
                max={100}
              />
            ) : (
              <NumberField
                required
                key="$"
                unit="$"
                name="amount_off"
                label={t('create.amount-value')}
                max={MAX_DOLLARS_OFF}
              />
            )}
            <Field name="duration" label={t('create.duration')}>
              <Radio.Group options={durations.options} />
            </Field>
            {values.duration === 'repeating' && (
              <NumberField
                required
                name="months"
                label={t('create.months')}
                max={MAX_CODE_MONTHS}
              />
            )}
            <FieldRow>
              <Field name="expires_on" label={t('create.expires')}>
                <DayPicker />
              </Field>
              <NumberField
                name="max_redemptions"
                label={t('create.cap')}
                max={MAX_CODE_REDEMPTIONS}
              />
            </FieldRow>
            <SubmitButton>{t('create.submit')}</SubmitButton>
          </Form>
        </Section>
        <DiscountPreview discount={discountOf(values)} />
      </Columns>
    </RevenuePage>
  );
}
