import { Button } from '@portal/shared-ui/core';
import { useId } from 'react';
import type { ReactNode } from 'react';
import styles from './Question.module.css';
import { showModal } from './show-modal';

interface Answer {
  label: string;
  act: () => void;
}

interface QuestionProps {
  title: string;
  text: string;
  /** Has the focus, and is also what Escape means. */
  no: Answer;
  yes: Answer;
}

/** A native dialog: it needs no download, and stands above any dialog of a remote. */
export function Question({ title, text, no, yes }: QuestionProps): ReactNode {
  const titleId = useId();
  return (
    <dialog
      ref={showModal}
      className={styles.question}
      aria-labelledby={titleId}
      onCancel={no.act}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2 id={titleId}>{title}</h2>
      <p>{text}</p>
      <footer>
        <Button onClick={no.act}>{no.label}</Button>
        <Button type="primary" onClick={yes.act}>
          {yes.label}
        </Button>
      </footer>
    </dialog>
  );
}
