import type { Rota } from '@portal/shared-contracts/alert-rules';
import { onDemand, useFormat } from '@portal/shared-ui/core';
import {
  ActionButton,
  Badge,
  Columns,
  DialogButton,
  Muted,
  Section,
  TwoLines,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { DeleteButton } from '../parts/DeleteButton';
import styles from './rotas.module.css';

const RotaDialog = onDemand(() => import('./RotaDialog'));
const SwapDialog = onDemand(() => import('./SwapDialog'));

function Spell({ spell }: { spell: Rota['weeks'][number] }): ReactNode {
  const format = useFormat();
  return (
    <TwoLines detail={`${format.dateTime(spell.starts_at)} – ${format.dateTime(spell.ends_at)}`}>
      {spell.user.name}
    </TwoLines>
  );
}

function RotaActions({ rota }: { rota: Rota }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { id, name } = rota;
  return (
    <>
      <DialogButton dialog={(close) => <SwapDialog rota={rota} onClose={close} />}>
        {t('rota.swap')}
      </DialogButton>
      <DialogButton dialog={(close) => <RotaDialog rota={rota} onClose={close} />}>
        {t('ui.edit')}
      </DialogButton>
      <DeleteButton
        title={t('rota.delete')}
        prompt={t('rota.delete-prompt', { name })}
        action={() => write('DELETE /cf/v1/dealer-management/rotas/{id}', { params: { id } })}
      />
    </>
  );
}

export function RotaCard({ rota, canEdit }: { rota: Rota; canEdit: boolean }): ReactNode {
  const t = useT();
  const write = useWrite();
  const undo = (id: string) =>
    write('DELETE /cf/v1/dealer-management/rota_swaps/{id}', { params: { id } });

  return (
    <Section
      title={rota.name}
      description={
        <Badge tone={rota.on_duty ? 'good' : 'bad'}>
          {rota.on_duty ? t('rota.on-duty', { name: rota.on_duty.name }) : t('rota.nobody')}
        </Badge>
      }
      actions={canEdit && <RotaActions rota={rota} />}
    >
      <Columns>
        <div className={styles.spells}>
          <h3>{t('rota.weeks')}</h3>
          <ul>
            {rota.weeks.map((week) => (
              <li key={week.starts_at}>
                <Spell spell={week} />
              </li>
            ))}
          </ul>
        </div>
        <div className={styles.spells}>
          <h3>{t('rota.swaps')}</h3>
          {rota.swaps.length === 0 && <Muted>{t('rota.no-swaps')}</Muted>}
          <ul>
            {rota.swaps.map((swap) => (
              <li key={swap.id}>
                <Spell spell={swap} />
                {canEdit && (
                  <ActionButton size="small" action={() => undo(swap.id)}>
                    {t('rota.undo')}
                  </ActionButton>
                )}
              </li>
            ))}
          </ul>
        </div>
      </Columns>
    </Section>
  );
}
