import type { Gate } from '@portal/shared-contracts/access';
import type {
  Account,
  BusEvents,
  HoldReason,
  Host,
  Preferences,
  Store,
  ToastKind,
} from '@portal/shared-contracts/host';
import {
  createContext,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useSyncExternalStore,
} from 'react';

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = use(HostContext);
  if (!host) throw new Error('No host here: render this inside a remote made by createRemote.');
  return host;
}

export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}

export function usePreferences(): Preferences {
  return useStore(useHost().preferences);
}

/** Null while nobody is signed in. */
export function useAccount(): Account | null {
  return useStore(useHost().session.account);
}

export function useCan(gate: Gate): boolean {
  const host = useHost();
  return useSyncExternalStore(host.session.account.subscribe, () => host.can(gate));
}

export function useBusEvent<Type extends keyof BusEvents>(
  type: Type,
  react: (payload: BusEvents[Type]) => void,
): void {
  const { bus } = useHost();
  const onEvent = useEffectEvent(react);
  useEffect(() => bus.subscribe(type, (payload) => onEvent(payload)), [bus, type]);
}

/** `Form` and `Dialog` do this by themselves; it is for unsaved work of other kinds. */
export function useHold(reason: HoldReason, isHeld: boolean): void {
  const { hold } = useHost();
  useEffect(() => (isHeld ? hold(reason) : undefined), [hold, reason, isHeld]);
}

export function useToast(): Record<ToastKind, (text: string) => void> {
  const { bus } = useHost();
  return useMemo(() => {
    const show = (kind: ToastKind) => (text: string) => bus.publish('toast', { kind, text });
    return {
      success: show('success'),
      error: show('error'),
      warning: show('warning'),
      info: show('info'),
    };
  }, [bus]);
}
