import type { Alert } from '@portal/shared-contracts/alerts';
import { Button, onDemand } from '@portal/shared-ui/core';
import { ActionButton, useWrite } from '@portal/shared-ui/page';
import {
  AlarmClock,
  AlarmClockOff,
  Check,
  MessageSquarePlus,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useT } from '../locales';
import { idsOf } from './action-dialog';
import { useOutcome } from './use-outcome';

const DIALOGS = {
  assign: onDemand(() => import('./AssignDialog')),
  'work-order': onDemand(() => import('../work-orders/AlertWorkDialog')),
  snooze: onDemand(() => import('./SnoozeDialog')),
  note: onDemand(() => import('./NoteDialog')),
};

interface ActionsProps {
  alerts: Alert[];
  onDone?: () => void;
}

export function AcknowledgeButton({
  alerts,
  onDone,
  compact,
}: ActionsProps & { compact?: boolean }): ReactNode {
  const label = useT()('action.acknowledge');
  const write = useWrite();
  const report = useOutcome(onDone);
  const ids = idsOf(alerts.filter((alert) => !alert.resolved_at && !alert.acknowledged_at));
  if (ids.length === 0) return null;

  return (
    <ActionButton
      icon={<Check />}
      {...(compact ? { title: label, 'aria-label': label } : { type: 'primary', children: label })}
      action={() =>
        write('POST /cf/v1/dealer-management/alerts/acknowledge', { body: { ids } }).then(report)
      }
    />
  );
}

/** Whatever can be done to these alerts, be it one or a selection. */
export function AlertActions({ alerts, onDone }: ActionsProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const report = useOutcome(onDone);
  // The dialog keeps the alerts that it was opened for, whatever happens to them meanwhile.
  const [dialog, setDialog] = useState<{ name: keyof typeof DIALOGS; alerts: Alert[] }>();
  const Dialog = dialog && DIALOGS[dialog.name];
  const open = alerts.filter(({ resolved_at }) => !resolved_at);
  const allSnoozed = open.every(({ snoozed_until }) => snoozed_until);

  const opener = (name: keyof typeof DIALOGS, icon: ReactNode, chosen: Alert[]) => (
    <Button icon={icon} onClick={() => setDialog({ name, alerts: chosen })}>
      {t(`action.${name}`)}
    </Button>
  );
  const wake = () =>
    write('POST /cf/v1/dealer-management/alerts/snooze', {
      body: { ids: idsOf(open), minutes: 0 },
    }).then(report);

  return (
    <>
      <AcknowledgeButton alerts={alerts} onDone={onDone} />
      {open.length > 0 && opener('assign', <UserRound />, open)}
      {open.length > 0 && opener('work-order', <Wrench />, open)}
      {!allSnoozed && opener('snooze', <AlarmClock />, open)}
      {open.length > 0 && allSnoozed && (
        <ActionButton icon={<AlarmClockOff />} action={wake}>
          {t('action.wake')}
        </ActionButton>
      )}
      {opener('note', <MessageSquarePlus />, alerts)}
      {Dialog && (
        <Dialog alerts={dialog.alerts} onDone={report} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}
