import { onDemand, useHost, useStore } from '@portal/shared-ui/core';
import { useState } from 'react';
import type { ReactNode } from 'react';

const CustomerBanner = onDemand(() => import('./CustomerBanner'));

/** The banner outlasts the temporary session, so that it can say that the session has ended. */
export function EnteredCustomer(): ReactNode {
  const entered = useStore(useHost().session.enteredCustomerId);
  const [shown, setShown] = useState(entered);
  if (entered && entered !== shown) setShown(entered);
  return (
    shown && <CustomerBanner id={shown} isInside={!!entered} onDismiss={() => setShown(null)} />
  );
}
