import type { ResultOf } from '@portal/shared-contracts/api';
import { FACTOR_LABELS } from '@portal/shared-contracts/security';
import { useFormat, useLabels } from '@portal/shared-ui/core';
import { Dialog, FormDialog } from '@portal/shared-ui/dialog';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { DialogButton, Loaded, Muted, Section, useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { FactorEnrolment } from './FactorEnrolment';
import { RecoveryCodes } from './RecoveryCodes';
import styles from './security.module.css';
import { useWording } from './wording';

type Factor = ResultOf<'GET /cf/v1/dealer-management/second_factors'>['results'][number];

function FactorItem({ factor }: { factor: Factor }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const format = useFormat();
  const { id, kind, created_at: addedAt, last_used_at: usedAt } = factor;
  const name = [useLabels(FACTOR_LABELS).of(kind), factor.name].filter(Boolean).join(' · ');
  return (
    <li>
      <div>
        <div>{name}</div>
        <Muted>
          {w(usedAt ? 'factors.used' : 'factors.added', {
            time: format.dateTime(usedAt ?? addedAt),
          })}
        </Muted>
      </div>
      <DialogButton
        danger
        dialog={(close) => (
          <FormDialog
            danger
            title={w('factors.remove-title', { name })}
            submitLabel={w('factors.remove')}
            onSubmit={() =>
              write('DELETE /cf/v1/dealer-management/second_factors/{id}', { params: { id } })
            }
            onClose={close}
          >
            <p>{w('factors.remove-text')}</p>
          </FormDialog>
        )}
      >
        {w('factors.remove')}
      </DialogButton>
    </li>
  );
}

function NewCodesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const w = useWording();
  const write = useWrite();
  const [codes, setCodes] = useState<string[]>();
  const replace = () => write('POST /cf/v1/dealer-management/recovery_codes', {});
  return (
    <Dialog title={w('recovery.title')} onClose={onClose}>
      {codes ? (
        <RecoveryCodes codes={codes} onSaved={onClose} />
      ) : (
        <Form onSubmit={replace} onDone={(made) => setCodes(made.recovery_codes)}>
          <p>{w('recovery.replace-text')}</p>
          <SubmitButton>{w('recovery.replace')}</SubmitButton>
        </Form>
      )}
    </Dialog>
  );
}

export function FactorsSection(): ReactNode {
  const w = useWording();
  const write = useWrite();
  const read = useRead('GET /cf/v1/dealer-management/second_factors', {}, { live: ['account'] });

  const addDialog = (close: () => void): ReactNode => (
    <Dialog title={w('factors.add')} width={480} onClose={close}>
      <FactorEnrolment
        hasAuthenticator={read.data?.results.some(({ kind }) => kind === 'authenticator')}
        prepare={() => write('POST /cf/v1/dealer-management/second_factors/setup', {})}
        add={(body) => write('POST /cf/v1/dealer-management/second_factors', { body })}
        onDone={close}
      />
    </Dialog>
  );

  return (
    <Section
      title={w('factors.title')}
      description={w(read.data?.is_required ? 'factors.required' : 'factors.hint')}
      actions={
        <DialogButton type="primary" dialog={addDialog}>
          {w('factors.add')}
        </DialogButton>
      }
    >
      <Loaded read={read}>
        {({ results, recovery_codes_left: count }) =>
          results.length === 0 ? (
            <Muted>{w('factors.none')}</Muted>
          ) : (
            <ul className={styles.items} aria-label={w('factors.title')}>
              {results.map((factor) => (
                <FactorItem key={factor.id} factor={factor} />
              ))}
              <li>
                <span>{w('recovery.left', { count })}</span>
                <DialogButton dialog={(close) => <NewCodesDialog onClose={close} />}>
                  {w('recovery.replace')}
                </DialogButton>
              </li>
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}
