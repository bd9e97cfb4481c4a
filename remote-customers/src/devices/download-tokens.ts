import { saveFile } from '../save-file';

export interface IssuedToken {
  serial: string;
  token: string;
  customer?: string;
  site?: string;
  name?: string;
}

/** One token to a line. It is no CSV, because a spreadsheet would rewrite serials and tokens alike. */
export function downloadTokens(tokens: IssuedToken[]): void {
  const lines = tokens.map(({ serial, token, customer, site, name }) =>
    [serial, token, customer, site, name].filter(Boolean).join('\t'),
  );
  saveFile('device-tokens.txt', `${lines.join('\n')}\n`, 'text/plain');
}
