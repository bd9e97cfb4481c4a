import type { MoreResults, SearchResult } from '@portal/shared-contracts/search';
import { useHost } from '@portal/shared-ui/core';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 150;

interface Reply {
  text: string;
  results: SearchResult[];
  /** An older gateway doesn't say. */
  more?: MoreResults[];
  failure?: { error: unknown };
}

interface Records extends Omit<Reply, 'text'> {
  /** Meanwhile `results` are those of the text before, so that the list doesn't flicker. */
  isLoading: boolean;
  retry: () => void;
}

/** What the gateway finds for the text. */
export function useRecords(text: string): Records {
  const { api } = useHost();
  const [reply, setReply] = useState<Reply>();
  const [attempt, setAttempt] = useState(0);
  if (!text && reply) setReply(undefined);

  useEffect(() => {
    if (!text) return;
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (outcome: Omit<Reply, 'text'>): void => {
      if (!signal.aborted) setReply({ text, ...outcome });
    };
    const timer = setTimeout(() => {
      api
        .call('GET /cf/v1/dealer-management/search', { query: { q: text } }, { signal })
        .then(settle, (error: unknown) => settle({ results: [], failure: { error } }));
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [api, text, attempt]);

  const isAnswered = reply?.text === text;
  return {
    results: reply?.results ?? [],
    more: reply?.more,
    failure: isAnswered ? reply.failure : undefined,
    isLoading: text !== '' && !isAnswered,
    retry() {
      setReply(undefined);
      setAttempt(attempt + 1);
    },
  };
}
