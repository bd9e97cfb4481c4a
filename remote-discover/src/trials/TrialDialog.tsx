import type { CameraLicenses } from '@portal/shared-contracts/licenses';
import { discoverLinks } from '@portal/shared-contracts/routes';
import { MAX_TRIAL_LICENSES_PER_REQUEST as MAX } from '@portal/shared-contracts/rules';
import { Alert, useNavigate, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Checkbox, Field, useForm, useWatch } from '@portal/shared-ui/form';
import { Loaded, Muted, Stack, TwoLines, useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './trials.module.css';

interface ChoiceProps {
  cameras: CameraLicenses[];
  chosen: string[];
  onChange: (ids: string[]) => void;
}

function CameraChoice({ cameras, chosen, onChange }: ChoiceProps): ReactNode {
  const t = useT();
  if (cameras.length === 0) return <Alert type="info" showIcon title={t('trial.none')} />;
  const isAll = chosen.length === cameras.length;

  return (
    <>
      <Checkbox
        checked={isAll}
        indeterminate={chosen.length > 0 && !isAll}
        onChange={() => onChange(isAll ? [] : cameras.map(({ id }) => id))}
      >
        {t('trial.select-all', { count: cameras.length })}
      </Checkbox>
      <Checkbox.Group
        className={styles.cameras}
        aria-label={t('trial.cameras')}
        value={chosen}
        onChange={onChange}
        options={cameras.map(({ id, name, customer, site, serial }) => ({
          value: id,
          label: <TwoLines detail={`${customer.name} · ${site.name} · ${serial}`}>{name}</TwoLines>,
        }))}
      />
    </>
  );
}

export default function TrialDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const [form] = useForm<{ customerId?: string }>();
  const customerId = useWatch('customerId', form);
  const candidates = useRead('GET /cf/v1/dealer-management/camera_licenses', {
    query: { suits: 'trial', customerId, sort: 'name', limit: MAX },
  });

  const [ticked, setTicked] = useState<string[]>([]);
  // A trial can't be undone, so only cameras that are on screen count.
  const chosen = ticked.filter((id) => candidates.data?.results.some((camera) => camera.id === id));

  return (
    <FormDialog
      form={form}
      width={560}
      title={t('trial.request')}
      submitLabel={t('trial.submit', { count: chosen.length })}
      submitDisabled={chosen.length === 0}
      onClose={onClose}
      onSubmit={() =>
        write('POST /cf/v1/dealer-management/trials', { body: { camera_ids: chosen } })
      }
      onDone={({ started }) => {
        toast.success(t('trial.started', { count: started }));
        void navigate(discoverLinks.trials());
      }}
    >
      <Field name="customerId" label={t('trial.customer')}>
        <RecordSelect
          operation="GET /cf/v1/dealer-management/customers"
          labelOf={({ name }) => name}
          placeholder={t('trial.all-customers')}
          allowClear
        />
      </Field>
      <Stack>
        <Loaded read={candidates}>
          {({ results }) => <CameraChoice cameras={results} chosen={chosen} onChange={setTicked} />}
        </Loaded>
        {candidates.data?.has_next && <Muted>{t('trial.first-only', { max: MAX })}</Muted>}
        <Muted>{t('trial.rules')}</Muted>
      </Stack>
    </FormDialog>
  );
}
