import { numberFormatHint, readNumber } from '@portal/shared-contracts/rules';
import AntInputNumber from 'antd/es/input-number';
import type { InputNumberProps } from 'antd/es/input-number';
import type { ComponentRef, ReactNode, RefAttributes } from 'react';
import { useLanguage } from '../core/i18n/use-text';
import { TypingGuard } from './TypingGuard';
import { useTypedText } from './use-typed-text';

type Props<Value extends number | string> = InputNumberProps<Value> &
  RefAttributes<ComponentRef<typeof AntInputNumber>>;

function StrictInputNumber({
  value,
  defaultValue,
  onChange,
  onInput,
  onStep,
  onClear,
  onBlur,
  ...props
}: Props<number>): ReactNode {
  const language = useLanguage();
  const { min, max, precision, prefix, suffix } = props;
  const unit = [prefix, suffix].find((sign) => typeof sign === 'string');
  const format = { min, max, unit, decimals: precision };
  const { text, isRefused, type, finish } = useTypedText({
    value: value ?? undefined,
    initialText: defaultValue?.toString(),
    read: (typed) => readNumber(typed, format),
    write: (number) => (precision ? number.toFixed(precision) : String(number)),
    onChange: (number) => onChange?.(number ?? null),
  });

  // antd only draws the text and steps it. Its own reading drops characters, rounds and clamps.
  return (
    <TypingGuard text={text} problem={isRefused ? numberFormatHint(format)[language] : undefined}>
      {(state) => (
        <AntInputNumber<number>
          {...props}
          {...state}
          value={readNumber(text, format) ?? null}
          formatter={() => text}
          changeOnBlur={false}
          onInput={(typed) => {
            type(typed);
            onInput?.(typed);
          }}
          onStep={(number, step) => {
            type(String(number));
            onStep?.(number, step);
          }}
          onClear={() => {
            type('');
            onClear?.();
          }}
          onBlur={(event) => {
            finish();
            onBlur?.(event);
          }}
        />
      )}
    </TypingGuard>
  );
}

/**
 * A number outside `min` and `max`, or with more decimals than `precision`, is refused: the text
 * stays, the value is null, and the form can't be submitted.
 */
export function InputNumber<Value extends number | string = number>(
  props: Props<Value>,
): ReactNode {
  const hasOwnFormat = props.parser ?? props.formatter ?? props.stringMode;
  if (hasOwnFormat) return <AntInputNumber<Value> {...props} />;
  return <StrictInputNumber {...(props as Props<number>)} />;
}
