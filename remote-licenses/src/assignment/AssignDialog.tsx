import { licenseLinks } from '@portal/shared-contracts/routes';
import { useCan, useNavigate } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox, Field, useForm, useWatch } from '@portal/shared-ui/form';
import { ActionButton, Loaded, Muted, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { LicenseField, PlaceFields } from '../parts/fields';
import { PlanPreview } from '../parts/PlanPreview';
import type { Assignment } from './task';

interface Choices {
  customer_id?: string;
  site_id?: string;
  sku?: string;
  renew?: boolean;
}

interface AssignDialogProps extends Assignment {
  onAssigned: (licenseIds: string[]) => void;
  onClose: () => void;
}

function BuyButton({ sku, quantity }: { sku: string; quantity: number }): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();

  async function buy(): Promise<void> {
    await write('POST /cf/v1/dealer-management/cart/items', {
      body: { items: [{ sku, quantity }] },
    });
    await navigate(licenseLinks.licenseStore());
  }

  return (
    useCan('licenseStore') && (
      <ActionButton size="small" action={buy}>
        {t('assign.buy', { count: quantity })}
      </ActionButton>
    )
  );
}

export default function AssignDialog(props: AssignDialogProps): ReactNode {
  const { cameraIds, customerId, siteId, onAssigned, onClose } = props;
  const t = useT();
  const write = useWrite();
  const [form] = useForm<Choices>();
  const { sku = '', ...choices } = useWatch([], form) ?? {};
  const assignment = { ...choices, sku, camera_ids: cameraIds };
  const isComplete = !!sku && !!(cameraIds ?? choices.customer_id);

  const preview = useRead(
    'GET /cf/v1/dealer-management/license_assignments/preview',
    { query: { ...assignment, renew: String(choices.renew ?? false) } },
    { enabled: isComplete, live: ['licenses'] },
  );
  const plan = preview.data;
  const ineligible = plan?.steps.filter(({ outcome }) => outcome === 'ineligible').length ?? 0;
  const [leavesOut, setLeavesOut] = useState(false);
  const isPossible =
    !!plan && plan.needed > 0 && plan.needed <= plan.available && (ineligible === 0 || leavesOut);

  return (
    <FormDialog
      form={form}
      width={680}
      guarded={false}
      title={t('assign.title')}
      initialValues={{
        customer_id: customerId,
        site_id: siteId,
        sku: props.sku,
        renew: props.renew,
      }}
      submitLabel={plan?.needed ? t('assign.submit', { count: plan.needed }) : t('assign.one')}
      submitDisabled={!isPossible}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/license_assignments', {
          body: { ...assignment, skip_ineligible: leavesOut, fingerprint: plan?.fingerprint },
        })
      }
      onDone={({ license_ids }) => onAssigned(license_ids)}
    >
      {!cameraIds && <PlaceFields form={form} />}
      <LicenseField />
      <Field name="renew" valuePropName="checked">
        <Checkbox>{t('assign.also-renew')}</Checkbox>
      </Field>
      <Stack>
        {isComplete ? (
          <Loaded read={preview}>
            {(shown) => (
              <PlanPreview
                plan={shown}
                remedy={<BuyButton sku={sku} quantity={shown.needed - shown.available} />}
              />
            )}
          </Loaded>
        ) : (
          <Muted>{t('assign.choose')}</Muted>
        )}
        {ineligible > 0 && (
          <Checkbox checked={leavesOut} onChange={({ target }) => setLeavesOut(target.checked)}>
            {t('assign.leave-out', { count: ineligible })}
          </Checkbox>
        )}
      </Stack>
    </FormDialog>
  );
}
