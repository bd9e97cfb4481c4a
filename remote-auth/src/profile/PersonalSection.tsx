import type { InputOf } from '@portal/shared-contracts/api';
import type { Profile } from '@portal/shared-contracts/profile';
import { useHost, usePreferences, useToast } from '@portal/shared-ui/core';
import { Radio } from '@portal/shared-ui/fields';
import { Field, FieldRow, Form, SubmitButton, useForm } from '@portal/shared-ui/form';
import { Section, useEdit } from '@portal/shared-ui/page';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { LanguageField, TimeZoneField } from '../fields/LocaleFields';
import { NameFields } from '../fields/PersonFields';
import { useT } from '../locales/other-pages';

const SAVE = 'PUT /api/v1/user/users/{id}';
const UNITS = ['fahrenheit', 'celsius'] as const;

type Details = Omit<NonNullable<InputOf<typeof SAVE>['body']>, 'original'>;

export function PersonalSection({ profile }: { profile: Profile }): ReactNode {
  const t = useT();
  const toast = useToast();
  const { api, session } = useHost();
  const { language } = usePreferences();
  const [form] = useForm<Details>();
  const edit = useEdit(profile, { form });
  // The profile popup switches the language too, and saving must not switch it back.
  useEffect(() => form.setFieldValue('lang', language), [form, language]);

  async function save({ lang, ...details }: Details): Promise<void> {
    // The language in use may not be the stored one, so a change is measured against the former.
    const switched = lang !== language && { lang: profile.lang };
    await edit.save(details, (original) =>
      api.call(SAVE, {
        params: { id: profile.id },
        body: { ...details, lang, original: { ...switched, ...original } },
      }),
    );
    await session.refresh();
  }

  return (
    <Section title={t('profile.personal')}>
      <Form
        form={form}
        initialValues={{ ...edit.initialValues, lang: language }}
        onSubmit={save}
        onDone={() => toast.success(t('common.success'))}
      >
        <NameFields own />
        <FieldRow>
          <LanguageField />
          <TimeZoneField />
        </FieldRow>
        <Field name="temperature_unit" label={t('profile.temperature')}>
          <Radio.Group options={UNITS.map((value) => ({ value, label: t(`profile.${value}`) }))} />
        </Field>
        <SubmitButton>{t('ui.save')}</SubmitButton>
      </Form>
    </Section>
  );
}
