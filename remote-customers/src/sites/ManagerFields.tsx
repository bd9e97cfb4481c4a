import { MAX_PAGE_SIZE } from '@portal/shared-contracts/rules';
import { holdsWords } from '@portal/shared-contracts/search';
import { Alert, Button } from '@portal/shared-ui/core';
import { Select } from '@portal/shared-ui/fields';
import { Field, FieldList, FieldRow, Input } from '@portal/shared-ui/form';
import { Muted, Row, useRead } from '@portal/shared-ui/page';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useRules } from '../customer/use-rules';
import { useT } from '../locales';
import styles from './ManagerFields.module.css';

/** Any number of managers, each typed in or picked from the customer's contacts. */
export function ManagerFields({ customerId }: { customerId: string }): ReactNode {
  const t = useT();
  const rules = useRules();
  const contacts =
    useRead('GET /cf/v1/dealer-management/contacts', {
      query: { customerId, limit: MAX_PAGE_SIZE },
    }).data?.results ?? [];

  return (
    <FieldList name="managers">
      {(rows, { add, remove }, { errors }) => (
        <fieldset className={styles.managers}>
          <legend>{t('site.managers')}</legend>
          <p>
            <Muted>{t('site.managers-hint')}</Muted>
          </p>
          {errors[0] && <Alert className={styles.error} type="error" title={errors[0]} />}
          {rows.map(({ key, name: index }) => {
            const named = (label: string) => ({
              placeholder: label,
              'aria-label': t('site.manager-field', { label, number: index + 1 }),
              autoComplete: 'off',
            });
            return (
              <div key={key} className={styles.manager}>
                <FieldRow>
                  <Field name={[index, 'name']} rules={rules.name}>
                    <Input {...named(t('contact.name'))} />
                  </Field>
                  <Field name={[index, 'email']} rules={rules.email}>
                    <Input type="email" {...named(t('field.email'))} />
                  </Field>
                </FieldRow>
                <Button
                  type="text"
                  icon={<X />}
                  aria-label={t('site.remove-manager', { number: index + 1 })}
                  onClick={() => remove(index)}
                />
              </div>
            );
          })}
          <Row>
            <Button icon={<Plus />} onClick={() => add({})}>
              {t('site.add-manager')}
            </Button>
            {contacts.length > 0 && (
              <Select<string | null, { value: string; label: string }>
                className={styles.picker}
                aria-label={t('site.pick-contact')}
                placeholder={t('site.pick-contact')}
                showSearch={{
                  filterOption: (typed, option) => holdsWords(option?.label ?? '', typed),
                }}
                value={null}
                options={contacts.map(({ id, name }) => ({ value: id, label: name }))}
                onChange={(id) => add(contacts.find((contact) => contact.id === id))}
              />
            )}
          </Row>
        </fieldset>
      )}
    </FieldList>
  );
}
