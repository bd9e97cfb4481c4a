import Input from 'antd/es/input/Input';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import { TYPING_PAUSE_MS } from '../fields/use-debounced';
import styles from './DataList.module.css';

interface SearchBoxProps {
  label: string;
  value: string;
  onSearch: (value: string) => void;
}

/** Searches after a pause in typing, and never in the middle of an IME composition. */
export function SearchBox({ label, value, onSearch }: SearchBoxProps): ReactNode {
  const [text, setText] = useState(value);
  const [isComposing, setIsComposing] = useState(false);
  const [known, setKnown] = useState({ value, sent: value });

  // Back, or "Clear filters", changed the value. The echo of our own search must not undo typing.
  if (known.value !== value) {
    setKnown({ value, sent: value });
    if (value !== known.sent) setText(value);
  }

  const search = useEffectEvent((sent: string) => {
    setKnown({ value, sent });
    onSearch(sent);
  });
  const wanted = text.trim();
  useEffect(() => {
    if (isComposing || wanted === value) return undefined;
    const timer = setTimeout(() => search(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, value, isComposing]);

  return (
    <Input
      className={styles.search}
      type="search"
      aria-label={label}
      placeholder={label}
      prefix={<Search />}
      maxLength={200}
      allowClear
      value={text}
      onChange={(event) => setText(event.target.value)}
      onCompositionStart={() => setIsComposing(true)}
      onCompositionEnd={() => setIsComposing(false)}
    />
  );
}
