import { MAX_STEP_MINUTES, TEAM_GROUP_LABELS } from '@portal/shared-contracts/alert-rules';
import type { AlertRule } from '@portal/shared-contracts/alert-rules';
import { CONTACT_METHODS, DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import type { Channel } from '@portal/shared-contracts/integrations';
import { Button, useLabels } from '@portal/shared-ui/core';
import { InputNumber, RecordSelect, Select } from '@portal/shared-ui/fields';
import { Checkbox, Field, FieldRow } from '@portal/shared-ui/form';
import { useRead } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PeopleSelect } from '../parts/PeopleSelect';
import styles from './rules.module.css';

const required = [{ required: true }];

interface StepFieldsProps {
  index: number;
  known?: AlertRule['named'];
  onRemove?: () => void;
}

export function StepFields({ index, known, onRemove }: StepFieldsProps): ReactNode {
  const t = useT();
  const groups = useLabels(TEAM_GROUP_LABELS);
  const kinds = useLabels(DELIVERY_KIND_LABELS);
  const rotas = useRead('GET /cf/v1/dealer-management/rotas', {});

  return (
    <fieldset className={styles.step}>
      <legend>{t('rule.step', { number: index + 1 })}</legend>
      <Field
        name={[index, 'after_minutes']}
        label={t(index === 0 ? 'rule.first-wait' : 'rule.next-wait')}
        rules={required}
      >
        <InputNumber min={0} max={MAX_STEP_MINUTES} precision={0} />
      </Field>
      <FieldRow>
        <Field name={[index, 'user_ids']} label={t('rule.people')}>
          <PeopleSelect mode="multiple" known={known} />
        </Field>
        <Field name={[index, 'rota_ids']} label={t('rule.rotas')}>
          <Select
            mode="multiple"
            showSearch={false}
            loading={rotas.isFetching}
            notFoundContent={t('rota.empty')}
            options={(rotas.data?.results ?? known)?.map(({ id, name }) => ({
              value: id,
              label: name,
            }))}
          />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name={[index, 'groups']} label={t('rule.groups')}>
          <Checkbox.Group options={groups.options} />
        </Field>
        <Field
          name={[index, 'methods']}
          label={t('rule.methods')}
          rules={required}
          extra={t('rule.methods-hint')}
        >
          <Checkbox.Group
            options={CONTACT_METHODS.map((value) => ({ value, label: kinds.of(value) }))}
          />
        </Field>
      </FieldRow>
      <Field name={[index, 'channel_ids']} label={t('rule.channels')}>
        <RecordSelect
          mode="multiple"
          operation="GET /cf/v1/dealer-management/channels"
          labelOf={({ name }: Channel) => name}
          known={known}
        />
      </Field>
      {onRemove && (
        <Button danger size="small" onClick={onRemove}>
          {t('rule.remove-step')}
        </Button>
      )}
    </fieldset>
  );
}
