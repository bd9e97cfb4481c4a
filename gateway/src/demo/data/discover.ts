import { resources } from '../../modules/partners/discover/tables';
import { demoId } from '../random';
import type { DemoStep } from '../step';
import { DEMO_ARTICLES } from './articles';

export const demoResources: DemoStep = {
  name: 'resources',
  async run({ db, random, daysAgo }) {
    await db.insert(resources).values(
      DEMO_ARTICLES.map(({ kind, en, zh }, position) => ({
        id: demoId(`resource ${en.title}`),
        kind,
        position,
        title: { 'en-US': en.title, 'zh-CN': zh.title },
        summary: { 'en-US': en.summary, 'zh-CN': zh.summary },
        sections: { 'en-US': en.sections, 'zh-CN': zh.sections },
        updatedAt: daysAgo(random.between(3, 90)),
      })),
    );
  },
};
