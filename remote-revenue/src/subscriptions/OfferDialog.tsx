import type { InputOf, RowOf } from '@portal/shared-contracts/api';
import { quote } from '@portal/shared-contracts/revenue';
import type { Plan } from '@portal/shared-contracts/revenue';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { RecordSelect, Select } from '@portal/shared-ui/fields';
import { Field, FieldRow, useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Breakdown } from '../amounts/Breakdown';
import { useT } from '../locales';
import { defaultPlan, usePlanOptions } from '../plans/use-plans';
import { CamerasField } from './CamerasField';
import styles from './dialogs.module.css';

type Offer = InputOf<'POST /cf/v1/dealer-management/subscriptions'>['body'];
type Customer = RowOf<'GET /cf/v1/dealer-management/customers'>;

interface OfferDialogProps {
  plans: Plan[];
  onClose: () => void;
}

export default function OfferDialog({ plans, onClose }: OfferDialogProps): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const [form] = useForm<Offer>();
  const planId = useWatch('plan_id', form);
  const cameras = useWatch('cameras', form);
  const plan = plans.find(({ id }) => id === planId);

  return (
    <FormDialog
      form={form}
      title={t('offer.open')}
      submitLabel={t('offer.send')}
      initialValues={{ plan_id: defaultPlan(plans)?.id }}
      onClose={onClose}
      onSubmit={(body: Offer) => write('POST /cf/v1/dealer-management/subscriptions', { body })}
      onDone={() => toast.success(t('offer.sent'))}
    >
      <p className={styles.intro}>{t('offer.hint')}</p>
      <Field name="customer_id" label={t('column.customer')} rules={[{ required: true }]}>
        <RecordSelect
          operation="GET /cf/v1/dealer-management/customers"
          query={{ stage: 'complete' }}
          labelOf={({ name, cameras: count }: Customer) => t('offer.customer', { name, count })}
        />
      </Field>
      <FieldRow>
        <Field name="plan_id" label={t('plan.name')} rules={[{ required: true }]}>
          <Select options={usePlanOptions(plans)} />
        </Field>
        <CamerasField />
      </FieldRow>
      {plan && cameras >= 1 && <Breakdown amounts={quote(plan, cameras)} />}
    </FormDialog>
  );
}
