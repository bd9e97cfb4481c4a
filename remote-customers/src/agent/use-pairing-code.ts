import { PAIRING_CODE_MINUTES } from '@portal/shared-contracts/agent';
import type { ResultOf } from '@portal/shared-contracts/api';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { useHost } from '@portal/shared-ui/core';
import { useEffect, useState } from 'react';

const CREATE = 'POST /cf/v1/dealer-management/sites/{id}/pairing_codes';

export type PairingCode = ResultOf<typeof CREATE>;

interface Pairing {
  code?: PairingCode;
  isExpired?: boolean;
  failure?: { error: unknown };
}

/** Makes a code at once, and another on each `renew`. */
export function usePairingCode(siteId: string): Pairing & { renew: () => void } {
  const { api } = useHost();
  const [pairing, setPairing] = useState<Pairing>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    // Counted on this computer's clock, which may differ from the gateway's by more than a code lasts.
    const expires_at = new Date(Date.now() + PAIRING_CODE_MINUTES * MINUTE_MS).toISOString();
    api.call(CREATE, { params: { id: siteId } }).then(
      (code) => setPairing({ code: { ...code, expires_at } }),
      (error: unknown) => setPairing({ failure: { error } }),
    );
  }, [api, siteId, attempt]);

  const { code, isExpired } = pairing;
  useEffect(() => {
    if (!code || isExpired) return;
    // Not one long timeout, which stands still while a laptop sleeps.
    const timer = setInterval(() => {
      if (Date.now() >= Date.parse(code.expires_at)) setPairing({ code, isExpired: true });
    }, SECOND_MS);
    return () => clearInterval(timer);
  }, [code, isExpired]);

  return {
    ...pairing,
    renew() {
      setPairing({});
      setAttempt(attempt + 1);
    },
  };
}
