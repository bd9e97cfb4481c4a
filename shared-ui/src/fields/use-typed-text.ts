import { useState } from 'react';

interface TypedTextOptions<Value> {
  value: Value | undefined;
  initialText?: string;
  /** Undefined for a text that is empty or refused. */
  read: (text: string) => Value | undefined;
  write: (value: Value) => string;
  onChange: (value: Value | undefined) => void;
}

interface TypedText {
  text: string;
  isRefused: boolean;
  type: (text: string) => void;
  /** Shows the value in its usual form, and so how it was read. A refused text stays. */
  finish: () => void;
}

/** Keeps a field's text as it was typed, and reports its value on every keystroke. */
export function useTypedText<Value>({
  value,
  initialText,
  read,
  write,
  onChange,
}: TypedTextOptions<Value>): TypedText {
  const [typed, setTyped] = useState(value === undefined ? initialText : undefined);
  const [lastValue, setLastValue] = useState(value);
  if (!Object.is(value, lastValue)) {
    setLastValue(value);
    // The value was set some other way than by this text.
    if (typed !== undefined && read(typed) !== value) setTyped(undefined);
  }
  const isRefused = !!typed?.trim() && read(typed) === undefined;

  return {
    text: typed ?? (value === undefined ? '' : write(value)),
    isRefused,
    type(text) {
      setTyped(text);
      onChange(read(text));
    },
    finish() {
      if (!isRefused && value !== undefined) setTyped(undefined);
    },
  };
}
