import { gatewayPageLinks } from '@portal/shared-contracts/routes';
import type { LegalDocument } from '@portal/shared-contracts/routes';
import { useLanguage } from '@portal/shared-ui/core';
import { Checkbox, Field } from '@portal/shared-ui/form';
import type { ReactNode } from 'react';
import type { FieldName } from '../fields/PersonFields';
import { useT } from '../locales/other-pages';

const PLACE = '\0';

export function ConsentField({
  name,
  documents,
}: {
  name: FieldName;
  documents: LegalDocument[];
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [before, after] = t('register.agree', { documents: PLACE }).split(PLACE);
  const list = new Intl.ListFormat(language).formatToParts(documents).map(({ type, value }) =>
    type === 'literal' ? (
      value
    ) : (
      <a
        key={value}
        href={gatewayPageLinks.legal(value as LegalDocument, language)}
        target="_blank"
        rel="noreferrer"
      >
        {t(`register.${value as LegalDocument}`)}
      </a>
    ),
  );

  return (
    <Field
      name={name}
      valuePropName="checked"
      rules={[
        { required: true, type: 'enum', enum: [true], message: t('register.terms-required') },
      ]}
    >
      <Checkbox>
        {before}
        {list}
        {after}
      </Checkbox>
    </Field>
  );
}
