import type { InputOf } from '@portal/shared-contracts/api';
import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { OWN_MANUFACTURER, SERVER_KINDS } from '@portal/shared-contracts/devices';
import { Alert, useLabels, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Select } from '@portal/shared-ui/fields';
import { Checkbox, Field, FieldRow, useForm, useWatch } from '@portal/shared-ui/form';
import { useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from '../devices.module.css';
import type { IssuedToken } from '../download-tokens';
import { useT } from '../locales';
import { NameField, PlaceFields, UnitFields } from './fields';

const ADD = 'POST /cf/v1/dealer-management/customers/{id}/devices';
export type NewDevice = InputOf<typeof ADD>['body'];

interface AddDeviceDialogProps {
  customerId: string;
  kinds: readonly DeviceKind[];
  /** The device that was just added. The next is likely of the same make, in the same place. */
  after?: NewDevice;
  onClose: () => void;
  onTokens: (tokens: IssuedToken[]) => void;
  onAnother: (after: NewDevice) => void;
}

function AddDeviceForm({
  customerId,
  kinds,
  after,
  initialValues,
  hasNoSite,
  onClose,
  onTokens,
  onAnother,
}: AddDeviceDialogProps & { initialValues: Partial<NewDevice>; hasNoSite: boolean }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const labels = useLabels(DEVICE_KIND_LABELS);
  const [form] = useForm<NewDevice>();
  const kind = useWatch('kind', form) ?? initialValues.kind;
  const [addsAnother, setAddsAnother] = useState(after !== undefined);

  return (
    <FormDialog
      title={t('devices.add')}
      submitLabel={t('devices.add')}
      form={form}
      initialValues={initialValues}
      onClose={onClose}
      onSubmit={async (body: NewDevice) => ({
        body,
        ...(await write(ADD, { params: { id: customerId }, body })),
      })}
      onDone={({ body, token }) => {
        toast.success(t('devices.added', { name: body.name }));
        if (token) onTokens([{ serial: body.serial, token }]);
        if (addsAnother) onAnother(body);
      }}
    >
      {hasNoSite && (
        <Alert className={styles.note} type="info" showIcon title={t('devices.add-needs-site')} />
      )}
      <FieldRow>
        <NameField />
        <Field name="kind" label={t('devices.kind')}>
          <Select options={kinds.map((value) => ({ value, label: labels.of(value) }))} />
        </Field>
      </FieldRow>
      <UnitFields kind={kind} withSerial />
      <PlaceFields form={form} customerId={customerId} kind={kind} />
      <Checkbox checked={addsAnother} onChange={({ target }) => setAddsAnother(target.checked)}>
        {t('devices.add-another')}
      </Checkbox>
    </FormDialog>
  );
}

const theOnly = <Row,>(rows: Row[] = []): Row | undefined =>
  rows.length === 1 ? rows[0] : undefined;

/** A customer's only site and only bridge are filled in. */
export default function AddDeviceDialog(props: AddDeviceDialogProps): ReactNode {
  const { customerId, kinds, after } = props;
  const query = { customerId, limit: 2 };
  const sites = useRead('GET /cf/v1/dealer-management/sites', { query });
  const servers = useRead('GET /cf/v1/dealer-management/devices', {
    query: { ...query, kinds: [...SERVER_KINDS] },
  });
  if (!sites.isFetchedAfterMount || !servers.isFetchedAfterMount) return null;

  const site = theOnly(sites.data?.results);
  const initialValues = after
    ? { ...after, name: '', serial: '', mac: '' }
    : {
        kind: kinds[0],
        manufacturer: OWN_MANUFACTURER,
        site_id: site?.id,
        parent_id: site && theOnly(servers.data?.results)?.id,
      };
  return (
    <AddDeviceForm {...props} initialValues={initialValues} hasNoSite={sites.data?.total === 0} />
  );
}
