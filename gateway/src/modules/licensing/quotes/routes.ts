import { found, handleList, searchSources } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { asDownload } from '../../service';
import { quotePdf } from './customer-copy';
import { handleQuotePages } from './customer-page';
import { draftQuote, quoteOptions } from './draft';
import { quoteList, quoteSearch } from './quote-list';
import { findQuote } from './rows';
import { mailQuote, sendQuote, withdrawQuote } from './send';

const API = '/cf/v1/dealer-management';

const readQuote = async (context: DealerContext, id: string) =>
  found(await quoteList.load([id], context));

export const quotesFeature: Feature = {
  register() {
    searchSources.add(quoteSearch);
  },

  routes(router, services) {
    handleList(router, `GET ${API}/quotes`, quoteList);
    handleQuotePages(router, services);

    router.handle(`GET ${API}/quote_options`, async (context) => ({
      results: await quoteOptions(context, context.query),
    }));

    router.handle(`POST ${API}/quotes`, async (context) =>
      readQuote(context, await draftQuote(context)),
    );

    router.handle(`GET ${API}/quotes/{id}`, (context) => readQuote(context, context.params.id));

    router.handle(`GET ${API}/quotes/{id}/pdf`, async (context) => {
      const quote = await findQuote(context, context.params.id);
      const { name, pdf } = await quotePdf(
        context,
        quote,
        context.query.lang ?? quote.customer.lang,
      );
      return asDownload(context.reply, name, pdf);
    });

    router.handle(`POST ${API}/quotes/{id}/send`, async (context) => {
      await sendQuote(context, context.params.id);
      return readQuote(context, context.params.id);
    });

    router.handle(`POST ${API}/quotes/{id}/withdraw`, async (context) => {
      await withdrawQuote(context, context.params.id);
      return readQuote(context, context.params.id);
    });
  },
  jobs: [mailQuote],
};
