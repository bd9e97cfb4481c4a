import { licenseLinks } from '@portal/shared-contracts/routes';
import { useCan, useNavigate } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox, Field, useForm, useWatch } from '@portal/shared-ui/form';
import { Loaded, Muted, Stack, useRead, useWrite } from '@portal/shared-ui/page';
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
  skip_ineligible?: boolean;
}

/** What the dialog's main button does. */
interface Submission {
  submitLabel: string;
  submitDisabled?: boolean;
  onSubmit: () => Promise<unknown>;
  onDone?: () => void;
}

interface AssignDialogProps extends Assignment {
  onAssigned: (licenseIds: string[]) => void;
  onClose: () => void;
}

export default function AssignDialog(props: AssignDialogProps): ReactNode {
  const { cameraIds, customerId, siteId, onAssigned, onClose } = props;
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const canBuy = useCan('licenseStore');
  const [form] = useForm<Choices>();
  const { sku = '', skip_ineligible, ...choices } = useWatch([], form) ?? {};
  const assignment = { ...choices, sku, camera_ids: cameraIds };
  const isComplete = !!sku && !!(cameraIds ?? choices.customer_id);

  const preview = useRead(
    'GET /cf/v1/dealer-management/license_assignments/preview',
    { query: { ...assignment, renew: String(choices.renew ?? false) } },
    { enabled: isComplete, live: ['licenses'] },
  );
  const plan = preview.data;
  const ineligible = plan?.steps.filter(({ outcome }) => outcome === 'ineligible').length ?? 0;
  const needed = plan?.needed ?? 0;
  const lacking = needed - (plan?.available ?? 0);
  const isPossible = needed > 0 && lacking <= 0 && (ineligible === 0 || !!skip_ineligible);

  const assigning: Submission = {
    submitLabel: needed > 0 ? t('assign.submit', { count: needed }) : t('assign.one'),
    submitDisabled: !isPossible,
    async onSubmit() {
      const { license_ids } = await write('POST /cf/v1/dealer-management/license_assignments', {
        body: { ...assignment, skip_ineligible, fingerprint: plan?.fingerprint },
      });
      onAssigned(license_ids);
    },
  };
  const buying: Submission = {
    submitLabel: t('assign.buy', { count: lacking }),
    onSubmit: () =>
      write('POST /cf/v1/dealer-management/cart/items', {
        body: { items: [{ sku, quantity: lacking }], add: true },
      }),
    onDone: () => void navigate(licenseLinks.licenseStore()),
  };

  return (
    <FormDialog
      {...(lacking > 0 && canBuy ? buying : assigning)}
      form={form}
      width={680}
      title={t('assign.title')}
      initialValues={{
        customer_id: customerId,
        site_id: siteId,
        sku: props.sku,
        renew: props.renew,
      }}
      onClose={onClose}
    >
      {!cameraIds && <PlaceFields form={form} />}
      <LicenseField />
      <Field name="renew" valuePropName="checked">
        <Checkbox>{t('assign.also-renew')}</Checkbox>
      </Field>
      <Stack>
        {isComplete ? (
          <Loaded read={preview}>{(shown) => <PlanPreview plan={shown} />}</Loaded>
        ) : (
          <Muted>{t('assign.choose')}</Muted>
        )}
        {ineligible > 0 && (
          <Field name="skip_ineligible" valuePropName="checked" noStyle>
            <Checkbox>{t('assign.leave-out', { count: ineligible })}</Checkbox>
          </Field>
        )}
      </Stack>
    </FormDialog>
  );
}
