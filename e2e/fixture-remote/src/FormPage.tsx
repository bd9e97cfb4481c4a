import { Button, useText } from '@portal/shared-ui/core';
import { Dialog } from '@portal/shared-ui/dialog';
import { Field, Form, Input, SubmitButton } from '@portal/shared-ui/form';
import { Page } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import styles from './ListPage.module.css';

export default function FormPage(): ReactNode {
  const t = useText<'note'>();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <Page title="Form A" description={t('note')}>
      <Form onSubmit={() => Promise.resolve()}>
        <Field name="draft" label="Draft">
          <Input />
        </Field>
        <SubmitButton>Save</SubmitButton>
      </Form>
      <Button onClick={() => setIsOpen(true)}>Open the dialog</Button>
      {isOpen && (
        <Dialog title="Fixture dialog" onClose={() => setIsOpen(false)}>
          Open
        </Dialog>
      )}
      <div className={styles.tall} />
    </Page>
  );
}
