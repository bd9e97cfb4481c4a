import { LANGUAGE_NAMES, LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import {
  CHANNEL_KINDS,
  DELIVERY_KIND_LABELS,
  PAGERDUTY_REGIONS,
} from '@portal/shared-contracts/integrations';
import type { Channel, ChannelKind, PagerDutyRegion } from '@portal/shared-contracts/integrations';
import { MAX_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { useLabels, useLanguage, useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Radio } from '@portal/shared-ui/fields';
import { Field, Input, useForm, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useWording } from './wording';

interface Values {
  name: string;
  kind: ChannelKind;
  destination: string;
  language: Language;
  region?: PagerDutyRegion;
}

interface ChannelDialogProps {
  channel?: Channel;
  onClose: () => void;
}

export function ChannelDialog({ channel, onClose }: ChannelDialogProps): ReactNode {
  const t = useText();
  const w = useWording();
  const write = useWrite();
  const kinds = useLabels(DELIVERY_KIND_LABELS);
  const language = useLanguage();
  const [form] = useForm<Values>();
  const chosenKind = useWatch('kind', form) as ChannelKind | undefined;
  const kind = channel?.kind ?? chosenKind ?? 'slack';
  const keepsSecret = channel && kind !== 'mail';

  const save = ({ destination, ...values }: Values): Promise<unknown> =>
    channel
      ? write('PATCH /cf/v1/dealer-management/channels/{id}', {
          params: { id: channel.id },
          body: { ...values, destination: destination.trim() || undefined },
        })
      : write('POST /cf/v1/dealer-management/channels', { body: { ...values, destination } });

  return (
    <FormDialog
      form={form}
      title={w(channel ? 'edit' : 'add')}
      submitLabel={t('ui.save')}
      initialValues={{
        kind,
        language,
        region: 'us',
        ...channel,
        destination: channel?.kind === 'mail' ? channel.hint : '',
      }}
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        name="name"
        label={w('name')}
        rules={[{ required: true, whitespace: true }, { max: MAX_NAME_LENGTH }]}
      >
        <Input autoFocus />
      </Field>
      {!channel && (
        <Field name="kind" label={w('kind')}>
          <Radio.Group
            options={CHANNEL_KINDS.map((value) => ({ value, label: kinds.of(value) }))}
          />
        </Field>
      )}
      <Field
        name="destination"
        label={w(`destination.${kind}`)}
        rules={keepsSecret ? [] : [{ required: true, whitespace: true }]}
        extra={keepsSecret ? w('secret-kept', { hint: channel.hint }) : w(`help.${kind}`)}
      >
        <Input autoComplete="off" spellCheck={false} />
      </Field>
      {kind === 'pagerduty' && (
        <Field name="region" label={w('region')}>
          <Radio.Group
            options={PAGERDUTY_REGIONS.map((value) => ({ value, label: w(`region.${value}`) }))}
          />
        </Field>
      )}
      <Field name="language" label={w('language')}>
        <Radio.Group
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        />
      </Field>
    </FormDialog>
  );
}
