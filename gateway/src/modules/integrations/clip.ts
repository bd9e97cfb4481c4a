const ELLIPSIS = '…';

/** Shortens text so that it fits `maxLength` once escaped, splitting no character and no escape. */
export function clip(text: string, maxLength: number, escape = (part: string) => part): string {
  const whole = escape(text);
  if (whole.length <= maxLength) return whole;
  let kept = '';
  for (const character of text) {
    const longer = kept + escape(character);
    if (longer.length + ELLIPSIS.length > maxLength) break;
    kept = longer;
  }
  return kept + ELLIPSIS;
}
