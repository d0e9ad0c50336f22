// The heading and tabs that all views of a dataset share.
import { isAuthor } from '../access/caller.js';
import { hasSiteService } from '../access/settings.js';
import { olderNotice } from '../revising/newest.js';
import { h } from '../shell/dom.js';
import { t } from '../shell/messages.js';
import { pageOf } from '../shell/navigation.js';
import { backLink, stack, tabs } from '../widgets/panels.js';
import { languageName } from './languages.js';
/** @import { Dataset } from '../api/types.js' */

export const nameOf = (/** @type {Dataset} */ dataset) => dataset.name ?? t('dataset.untitled');

export function describe(/** @type {Dataset} */ dataset) {
  return `${languageName(dataset.language, dataset.alphabet.name)} · ${t('count.words', { count: dataset.wordCount })}`;
}

export function datasetFrame(/** @type {Dataset} */ dataset, /** @type {Node} */ content) {
  return stack(
    h('div', { class: 'page-head' },
      backLink(t('home.lists'), '/'),
      h('h1', {}, nameOf(dataset)),
      h('p', { class: 'muted' }, describe(dataset), dataset.externalId && ` · ${dataset.externalId}`)),
    tabs(t('tab.label'), [
      [t('tab.overview'), pageOf(dataset)],
      [t('tab.cubes'), pageOf(dataset, 'cubes')],
      [t('tab.chains'), pageOf(dataset, 'chains')],
      [t('tab.play'), pageOf(dataset, 'play')],
      hasSiteService() && isAuthor() && [t('tab.class'), pageOf(dataset, 'class')],
      [t('tab.letters'), pageOf(dataset, 'letters')],
      [t('tab.words'), pageOf(dataset, 'words')],
      [t('tab.methods'), pageOf(dataset, 'methods')],
    ]),
    olderNotice(dataset),
    content);
}
