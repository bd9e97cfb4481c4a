import { isApiError } from '@portal/shared-contracts/api';
import type { InputOf } from '@portal/shared-contracts/api';
import { MAX_DEAL_CAMERAS, MAX_DEAL_NAME_LENGTH } from '@portal/shared-contracts/discover';
import type { Deal } from '@portal/shared-contracts/discover';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { MAX_NOTE_LENGTH, mayBeEmail } from '@portal/shared-contracts/rules';
import { useNavigate, useToast } from '@portal/shared-ui/core';
import { DayPicker } from '@portal/shared-ui/dates';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber } from '@portal/shared-ui/fields';
import { Field, FieldRow, Input, satisfying } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const REGISTER = 'POST /cf/v1/dealer-management/deals';
const NAME_RULES = [{ required: true, whitespace: true }, { max: MAX_DEAL_NAME_LENGTH }];

export default function DealDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const [isWarned, setIsWarned] = useState(false);

  async function register(values: InputOf<typeof REGISTER>['body']): Promise<Deal> {
    try {
      return await write(REGISTER, { body: { ...values, confirm_duplicate: isWarned } });
    } catch (error) {
      setIsWarned(isApiError(error) && error.extra?.code === 'duplicate_deal');
      throw error;
    }
  }

  return (
    <FormDialog
      width={560}
      title={t('deal.register')}
      submitLabel={t(isWarned ? 'deal.register-anyway' : 'deal.register')}
      onClose={onClose}
      onSubmit={register}
      // The warning was about what was typed then.
      onValuesChange={() => setIsWarned(false)}
      onDone={() => {
        toast.success(t('deal.registered'));
        void navigate(discoverLinks.deals());
      }}
    >
      <Field name="company" label={t('deal.company')} rules={NAME_RULES}>
        <Input autoFocus autoComplete="off" />
      </Field>
      <FieldRow>
        <Field name="contact_name" label={t('deal.contact')} rules={NAME_RULES}>
          <Input autoComplete="off" />
        </Field>
        <Field
          name="email"
          label={t('deal.email')}
          rules={[{ required: true }, satisfying(mayBeEmail, t('validation.email'))]}
        >
          <Input type="email" autoComplete="off" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="cameras" label={t('deal.cameras')} rules={[{ required: true }]}>
          <InputNumber min={1} max={MAX_DEAL_CAMERAS} precision={0} />
        </Field>
        <Field name="expected_close" label={t('deal.expected-close')} rules={[{ required: true }]}>
          <DayPicker />
        </Field>
      </FieldRow>
      <Field name="note" label={t('deal.note')} rules={[{ max: MAX_NOTE_LENGTH }]}>
        <Input.TextArea rows={3} />
      </Field>
    </FormDialog>
  );
}
