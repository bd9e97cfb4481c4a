import { useEffect, useId, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import styles from './TypingGuard.module.css';

/** Long enough that a half-typed value isn't called wrong. */
const PAUSE_MS = 1200;

interface TypingGuardProps {
  text: string;
  /** Why the text is refused, if it is. */
  problem: string | undefined;
  children: (state: {
    status?: 'error';
    'aria-invalid'?: true;
    'aria-describedby'?: string;
  }) => ReactNode;
}

/**
 * Says why a field's text is refused, and keeps its form from being submitted meanwhile. A form's
 * rules can't do that: they see only the value, and a refused text has none.
 */
export function TypingGuard({ text, problem, children }: TypingGuardProps): ReactNode {
  const id = useId();
  const wrapper = useRef<HTMLDivElement>(null);
  const [isShown, setIsShown] = useState(false);
  if (isShown && !problem) setIsShown(false);

  useEffect(() => {
    if (!problem) return undefined;
    function stopSubmit(event: SubmitEvent): void {
      const input = wrapper.current?.querySelector('input');
      if (!input || input.disabled || input.form !== event.target) return;
      event.preventDefault();
      event.stopPropagation();
      setIsShown(true);
      input.focus();
    }
    const timer = setTimeout(() => setIsShown(true), PAUSE_MS);
    document.addEventListener('submit', stopSubmit, { capture: true });
    return () => {
      clearTimeout(timer);
      document.removeEventListener('submit', stopSubmit, { capture: true });
    };
  }, [problem, text]);

  return (
    <div ref={wrapper} className={styles.guard} onBlur={() => setIsShown(!!problem)}>
      {children(isShown ? { status: 'error', 'aria-invalid': true, 'aria-describedby': id } : {})}
      {isShown && (
        <div id={id} role="alert" className={styles.problem}>
          {problem}
        </div>
      )}
    </div>
  );
}
