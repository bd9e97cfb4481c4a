import { REMINDER_AFTER_HOURS } from '@portal/shared-contracts/customers';
import type { Customer } from '@portal/shared-contracts/customers';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox } from '@portal/shared-ui/form';
import { LoadingState, Stack, TwoLines, useRead, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const MAILS = ['invitation', 'reminder'] as const;
type Mail = (typeof MAILS)[number];

function useDueCount(waiting: Mail, ids?: string[]): number | undefined {
  const query = { waiting, ids, limit: 1 };
  return useRead('GET /cf/v1/dealer-management/customers', { query }).data?.total;
}

export default function InviteDialog({
  selected,
  onClose,
}: {
  selected?: Customer[];
  onClose: () => void;
}): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const ids = selected?.map(({ id }) => id);
  const due = {
    invitation: useDueCount('invitation', ids),
    reminder: useDueCount('reminder', ids),
  };
  const [isChosen, setIsChosen] = useState({ invitation: true, reminder: true });
  const chosen = MAILS.filter((mail) => isChosen[mail] && due[mail]);

  // The counts fall as each call returns, which shows the progress.
  async function sendAll(): Promise<number> {
    let total = 0;
    for (const send of chosen) {
      for (let isDone = false; !isDone;) {
        const { sent, remaining } = await write(
          'POST /cf/v1/dealer-management/customer_invitations',
          {
            body: { send, customer_ids: ids },
          },
        );
        total += sent;
        isDone = remaining === 0 || sent === 0;
      }
    }
    return total;
  }

  return (
    <FormDialog
      title={t('invite.title')}
      submitLabel={t('invite.send')}
      submitDisabled={chosen.length === 0}
      onClose={onClose}
      onSubmit={sendAll}
      onDone={(count) => toast.success(t('invite.sent', { count }))}
    >
      <Stack>
        {MAILS.map((mail) =>
          due[mail] === undefined ? (
            <LoadingState key={mail} lines={2} />
          ) : (
            <Checkbox
              key={mail}
              checked={chosen.includes(mail)}
              disabled={due[mail] === 0}
              onChange={({ target }) => setIsChosen({ ...isChosen, [mail]: target.checked })}
            >
              <TwoLines detail={t(`invite.${mail}-hint`, { hours: REMINDER_AFTER_HOURS })}>
                {t(`invite.${mail}`, { count: due[mail] })}
              </TwoLines>
            </Checkbox>
          ),
        )}
      </Stack>
    </FormDialog>
  );
}
