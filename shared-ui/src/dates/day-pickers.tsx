import DatePicker from 'antd/es/date-picker';
import dayjs from 'dayjs';
import type { Dayjs } from 'dayjs';
import 'dayjs/locale/zh-cn';
import type { ReactNode } from 'react';
import styles from './day-pickers.module.css';

// Values are calendar days such as 2026-03-01, so that no time zone can shift them.

const toDay = (date: Dayjs): string => date.format('YYYY-MM-DD');

function toDate(day: string | null | undefined): Dayjs | null {
  return day && dayjs(day).isValid() ? dayjs(day) : null;
}

interface PickerProps<Value> {
  id?: string;
  className?: string;
  value?: Value | null;
  onChange?: (value: Value | undefined) => void;
  min?: string;
  max?: string;
}

const limits = (min?: string, max?: string) => ({
  minDate: toDate(min) ?? undefined,
  maxDate: toDate(max) ?? undefined,
});

export function DayPicker({ value, onChange, min, max, ...props }: PickerProps<string>): ReactNode {
  return (
    <DatePicker
      {...props}
      {...limits(min, max)}
      value={toDate(value)}
      onChange={(date) => onChange?.(date ? toDay(date) : undefined)}
    />
  );
}

export function DayRangePicker({
  value,
  onChange,
  min,
  max,
  ...props
}: PickerProps<[string, string]>): ReactNode {
  return (
    <DatePicker.RangePicker
      {...props}
      {...limits(min, max)}
      classNames={{ popup: { root: styles.rangePopup } }}
      value={value ? [toDate(value[0]), toDate(value[1])] : null}
      onChange={(dates) =>
        onChange?.(dates?.[0] && dates[1] ? [toDay(dates[0]), toDay(dates[1])] : undefined)
      }
    />
  );
}
