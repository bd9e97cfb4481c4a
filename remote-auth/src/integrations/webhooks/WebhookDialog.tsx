import {
  WEBHOOK_EVENT_LABELS,
  WEBHOOK_SUBJECT_LABELS,
} from '@portal/shared-contracts/integrations';
import type { Webhook } from '@portal/shared-contracts/integrations';
import { MAX_NAME_LENGTH } from '@portal/shared-contracts/rules';
import { useLabels, useText } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox, Field, Input } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import styles from './webhooks.module.css';
import { useWording } from './wording';

type Settings = Pick<Webhook, 'url' | 'description' | 'events'>;

interface WebhookDialogProps<Result> {
  webhook?: Webhook;
  onSubmit: (settings: Settings) => Promise<Result>;
  onDone?: (result: Result) => void;
  onClose: () => void;
}

export function WebhookDialog<Result>({
  webhook,
  ...props
}: WebhookDialogProps<Result>): ReactNode {
  const t = useText();
  const w = useWording();
  const subjects = useLabels(WEBHOOK_SUBJECT_LABELS).options;
  const events = useLabels(WEBHOOK_EVENT_LABELS).options;

  return (
    <FormDialog<Settings, Result>
      {...props}
      width={640}
      title={w(webhook ? 'edit' : 'add')}
      submitLabel={t('ui.save')}
      initialValues={webhook}
    >
      <Field
        name="url"
        label={w('url')}
        extra={w('url-help')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input autoFocus inputMode="url" autoComplete="off" spellCheck={false} />
      </Field>
      <Field name="description" label={w('note')} rules={[{ max: MAX_NAME_LENGTH }]}>
        <Input />
      </Field>
      <Field
        name="events"
        label={w('events')}
        rules={[{ required: true, message: w('events-needed') }]}
      >
        <Checkbox.Group style={{ width: '100%' }}>
          <div className={styles.subjects}>
            {subjects.map((subject) => (
              <fieldset key={subject.value}>
                <legend>{subject.label}</legend>
                {events
                  .filter(({ value }) => value.startsWith(`${subject.value}.`))
                  .map(({ value, label }) => (
                    <Checkbox key={value} value={value}>
                      {label}
                    </Checkbox>
                  ))}
              </fieldset>
            ))}
          </div>
        </Checkbox.Group>
      </Field>
    </FormDialog>
  );
}
