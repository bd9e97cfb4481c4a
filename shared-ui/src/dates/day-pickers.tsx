import { dayFormatHint, readDay } from '@portal/shared-contracts/rules';
import DatePicker from 'antd/es/date-picker';
import { useLocale } from 'antd/es/locale';
import dayjs from 'dayjs';
import type { Dayjs } from 'dayjs';
import 'dayjs/locale/zh-cn';
import { createContext, use, useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { useLanguage, useText } from '../core/i18n/use-text';
import { TypingGuard } from '../fields/TypingGuard';
import { useTypedText } from '../fields/use-typed-text';
import styles from './day-pickers.module.css';

// Values are calendar days such as 2026-03-01, so that no time zone can shift them.

const toDay = (date: Dayjs): string => date.format('YYYY-MM-DD');

function toDate(day: string | null | undefined): Dayjs | undefined {
  return day && dayjs(day).isValid() ? dayjs(day) : undefined;
}

/** antd only flips the calendar to the field's other side, where a phone has no room either. */
const STAY_ON_SCREEN = { overflow: { adjustX: true, adjustY: true, shiftX: true, shiftY: true } };

interface PickerProps<Value> {
  id?: string;
  className?: string;
  value?: Value | null;
  onChange?: (value: Value | undefined) => void;
  min?: string;
  max?: string;
}

const TextContext = createContext<Pick<ComponentProps<'input'>, 'value' | 'onChange'>>({});

/** Takes the text out of antd's hands, which drops what it can't read and waits for a blur. */
function DayInput(props: ComponentProps<'input'>): ReactNode {
  return <input {...props} {...use(TextContext)} />;
}

/** A text that is no day within the limits is refused: it stays, and the form can't be submitted. */
export function DayPicker({
  value,
  onChange,
  onClear,
  min,
  max,
  ...props
}: PickerProps<string> & { placeholder?: string; onClear?: () => void }): ReactNode {
  const language = useLanguage();
  const limits = { min, max };
  const { text, isRefused, type, finish } = useTypedText({
    value: value ?? undefined,
    read: (typed) => readDay(typed, limits),
    write: (day) => day,
    onChange: (day) => onChange?.(day),
  });

  return (
    <TypingGuard
      text={text}
      problem={isRefused ? dayFormatHint(text, limits)[language] : undefined}
    >
      {(state) => (
        <TextContext value={{ value: text, onChange: ({ target }) => type(target.value) }}>
          <DatePicker
            {...props}
            {...state}
            components={{ input: DayInput }}
            popupAlign={STAY_ON_SCREEN}
            previewValue={false}
            minDate={toDate(min)}
            maxDate={toDate(max)}
            value={toDate(readDay(text, limits)) ?? null}
            onChange={(date) => date && type(toDay(date))}
            onClear={() => {
              type('');
              onClear?.();
            }}
            onBlur={finish}
          />
        </TextContext>
      )}
    </TypingGuard>
  );
}

type Ends = [start?: string, end?: string];

/** Reports a range once it has both days, in order. Clearing either day clears the range. */
export function DayRangePicker({
  id,
  className = '',
  value,
  onChange,
  ...limits
}: PickerProps<[string, string]>): ReactNode {
  const t = useText();
  const placeholders = useLocale('DatePicker')[0].lang.rangePlaceholder;
  const [draft, setDraft] = useState<{ ends: Ends; basedOn?: string }>();
  if (draft && draft.basedOn !== value?.join()) setDraft(undefined);
  const ends: Ends = draft?.ends ?? value ?? [];
  const [start, end] = ends;

  function change(index: 0 | 1, day: string | undefined): void {
    // A range that is in force keeps its day until there is another.
    if (!day && value) return;
    const [first, last] = index === 0 ? [day, end] : [start, day];
    setDraft({ ends: [first, last], basedOn: value?.join() });
    if (first && last && first <= last) onChange?.([first, last]);
  }

  return (
    <div className={`${styles.range} ${className}`}>
      {([0, 1] as const).map((index) => (
        <DayPicker
          {...limits}
          key={index}
          id={index === 0 ? id : undefined}
          className={styles.day}
          placeholder={placeholders?.[index]}
          value={ends[index]}
          onChange={(day) => change(index, day)}
          onClear={() => value && onChange?.(undefined)}
        />
      ))}
      {start && end && start > end && (
        <div role="alert" className={styles.problem}>
          {t('validation.range')}
        </div>
      )}
    </div>
  );
}
