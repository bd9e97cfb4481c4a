import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Language } from '@portal/shared-contracts/i18n';
import { GUIDE_DIR } from '../../../platform';

export interface Chapter {
  /** The file's name without `.md`. It is the same in every language. */
  slug: string;
  title: string;
  markdown: string;
}

/** In the order of their numbers. Each file begins with `# Title`. */
export async function readChapters(language: Language): Promise<Chapter[]> {
  const directory = path.join(GUIDE_DIR, language);
  const files = (await readdir(directory)).filter((file) => file.endsWith('.md'));
  return Promise.all(
    files
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .map(async (file) => {
        const [heading = '', ...lines] = (await readFile(path.join(directory, file), 'utf8')).split(
          '\n',
        );
        return {
          slug: path.basename(file, '.md'),
          title: heading.replace(/^# /, '').trim(),
          markdown: lines.join('\n'),
        };
      }),
  );
}
