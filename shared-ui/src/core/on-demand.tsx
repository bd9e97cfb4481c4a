import { useEffect, useEffectEvent, useState } from 'react';
import type { ComponentType, FunctionComponent } from 'react';
import { useHost } from './host-context';
import { useText } from './i18n/use-text';

/**
 * A part, such as a dialog, whose code is fetched when it is first rendered. Unlike with `lazy`, a
 * failed fetch doesn't crash the page: it shows a toast, calls `onClose`, and can be tried again.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | undefined;

  return function OnDemand(props) {
    const t = useText();
    const { bus, report } = useHost();
    const [Part, setPart] = useState(() => loaded);

    const onFailure = useEffectEvent((error: unknown) => {
      report(error, 'ErrorBoundary');
      bus.publish('toast', { kind: 'error', text: t('ui.unreachable') });
      (props as { onClose?: () => void }).onClose?.();
    });
    useEffect(() => {
      load().then(
        (module) => {
          loaded = module.default;
          setPart(() => module.default);
        },
        (error: unknown) => onFailure(error),
      );
    }, []);

    return Part && <Part {...props} />;
  };
}
