import { isApiError } from '@portal/shared-contracts/api';
import Alert from 'antd/es/alert';
import Button from 'antd/es/button';
import type { ButtonProps } from 'antd/es/button';
import AntForm from 'antd/es/form';
import type { FormInstance, FormProps as AntFormProps } from 'antd/es/form';
import { createContext, use, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useErrorMessage, useText } from '../core/i18n/use-text';
import styles from './Form.module.css';
import { useUnsavedMark } from './use-unsaved-mark';

export interface FormProps<Values, Result> extends Pick<
  AntFormProps<Values>,
  'id' | 'size' | 'disabled' | 'onValuesChange'
> {
  form?: FormInstance<Values>;
  initialValues?: Partial<Values>;
  onSubmit: (values: Values) => Promise<Result>;
  /** Runs once the form counts as saved, so it can navigate without a prompt. */
  onDone?: (result: Result) => void;
  /** Words a failure differently from the gateway. */
  describeFailure?: (error: unknown) => string | undefined;
  /** False for a form that isn't worth a "leave this page?" prompt. */
  guarded?: boolean;
  children: ReactNode;
}

const SubmittingContext = createContext(false);

const toNamePath = (field: string): (string | number)[] =>
  field.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));

/** The Enter that picks a candidate in a Chinese IME must not submit. Safari tells only by keyCode. */
function ignoreComposingEnter(event: KeyboardEvent): void {
  const IME_KEY_CODE = 229;
  if (event.key === 'Enter' && (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE))
    event.preventDefault();
}

/**
 * Submits once at a time, guards unsaved input, and keeps that input when the gateway refuses it.
 * Name fields as the operation's body does, and a refusal shows beside the field that it names.
 */
export function Form<Values extends object, Result = unknown>({
  form: givenForm,
  initialValues,
  onSubmit,
  onDone,
  onValuesChange,
  describeFailure,
  guarded = true,
  children,
  ...props
}: FormProps<Values, Result>): ReactNode {
  const t = useText();
  const messageOf = useErrorMessage();
  const [form] = AntForm.useForm<Values>(givenForm);
  const fields = form as FormInstance<unknown>;
  const unsaved = useUnsavedMark();
  const inFlight = useRef(false);
  const [isSubmitting, setIsSubmitting] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();

  function showFailure(error: unknown): void {
    const named = isApiError(error) ? (error.extra?.fields ?? []) : [];
    const onScreen = new Set(fields.getFieldsError().map(({ name }) => name.join('.')));
    const placed = named.filter(({ field }) => onScreen.has(field));
    fields.setFields(
      placed.map(({ field, message }) => ({ name: toNamePath(field), errors: [message] })),
    );
    if (placed[0])
      fields.scrollToField(toNamePath(placed[0].field), { focus: true, block: 'center' });
    // An unauthorized call is rejected with no error, and the host deals with it.
    if (error !== undefined && (placed.length === 0 || placed.length < named.length))
      setFailure({ error });
  }

  async function submit(values: Values): Promise<void> {
    if (inFlight.current) return;
    inFlight.current = true;
    setIsSubmitting(true);
    setFailure(undefined);
    // Validation leaves the gateway's last refusal on a field that has no rules.
    fields.setFields(fields.getFieldsError().map(({ name }) => ({ name, errors: [] })));
    try {
      const result = await onSubmit(values);
      unsaved.clear();
      onDone?.(result);
    } catch (error) {
      showFailure(error);
    } finally {
      inFlight.current = false;
      setIsSubmitting(false);
    }
  }

  return (
    <AntForm<Values>
      {...props}
      className={styles.form}
      form={form}
      initialValues={initialValues}
      layout="vertical"
      noValidate
      requiredMark={false}
      validateTrigger="onSubmit"
      validateMessages={{
        required: t('validation.required'),
        whitespace: t('validation.required'),
        string: { max: t('validation.too-long', { max: '${max}' }) },
      }}
      scrollToFirstError={{ focus: true, block: 'center' }}
      onKeyDown={ignoreComposingEnter}
      onFinish={(values) => void submit(values)}
      onValuesChange={(changed, values) => {
        if (guarded) unsaved.mark();
        // Typing clears that field's error.
        const corrected = fields
          .getFieldsError()
          .filter(({ name, errors }) => errors.length > 0 && String(name[0]) in changed);
        fields.setFields(corrected.map(({ name }) => ({ name, errors: [] })));
        onValuesChange?.(changed, values);
      }}
    >
      {failure && (
        <Alert
          className={styles.failure}
          type="error"
          showIcon
          title={describeFailure?.(failure.error) ?? messageOf(failure.error)}
        />
      )}
      <SubmittingContext value={isSubmitting}>{children}</SubmittingContext>
    </AntForm>
  );
}

/** Disabled while its form submits. */
export function SubmitButton({ disabled, ...props }: ButtonProps): ReactNode {
  const isSubmitting = use(SubmittingContext);
  return (
    <Button
      type="primary"
      {...props}
      htmlType="submit"
      loading={isSubmitting}
      disabled={isSubmitting || disabled}
    />
  );
}

/** Fields side by side where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
