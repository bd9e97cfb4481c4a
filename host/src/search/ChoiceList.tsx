import {
  AppWindow,
  Building2,
  Cctv,
  Ellipsis,
  FileText,
  MapPin,
  ReceiptText,
  TicketPercent,
  UserRound,
  Wrench,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choice } from './choice';
import styles from './ChoiceList.module.css';
import { useWording } from './wording';

const ICONS: Record<Choice['kind'], ReactNode> = {
  screen: <AppWindow />,
  customer: <Building2 />,
  site: <MapPin />,
  contact: <UserRound />,
  device: <Cctv />,
  work_order: <Wrench />,
  order: <ReceiptText />,
  quote: <FileText />,
  code: <TicketPercent />,
};

export const optionId = (listId: string, { kind, id }: Choice): string => `${listId}${kind}-${id}`;

const reveal = (option: HTMLElement | null): void =>
  void option?.scrollIntoView({ block: 'nearest' });

interface ChoiceListProps {
  id: string;
  choices: Choice[];
  active: Choice | undefined;
  isBusy: boolean;
  onPoint: (choice: Choice) => void;
  onChoose: (choice: Choice) => void;
}

/** The popup of the combobox. The focus stays in the field, which handles the keys. */
export function ChoiceList({
  id,
  choices,
  active,
  isBusy,
  onPoint,
  onChoose,
}: ChoiceListProps): ReactNode {
  const say = useWording();
  const kinds = [...new Set(choices.map(({ kind }) => kind))];

  const option = (choice: Choice): ReactNode => (
    <div
      key={choice.id}
      ref={choice === active ? reveal : undefined}
      id={optionId(id, choice)}
      className={styles.option}
      role="option"
      aria-selected={choice === active}
      onMouseMove={() => onPoint(choice)}
      onClick={() => onChoose(choice)}
    >
      {choice.isMore ? <Ellipsis /> : ICONS[choice.kind]}
      <div>
        <strong>{choice.title}</strong> <small>{choice.detail}</small>
      </div>
    </div>
  );

  return (
    <div
      id={id}
      className={styles.list}
      role="listbox"
      aria-label={say('results')}
      aria-busy={isBusy}
      hidden={choices.length === 0}
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
    >
      {kinds.map((kind) => (
        <div key={kind} role="group" aria-labelledby={id + kind} data-kind={kind}>
          <div id={id + kind} className={styles.heading} role="presentation">
            {say(`kind.${kind}`)}
          </div>
          {choices.filter((choice) => choice.kind === kind).map(option)}
        </div>
      ))}
    </div>
  );
}
