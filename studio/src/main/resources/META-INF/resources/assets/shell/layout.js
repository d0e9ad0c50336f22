// The header and footer around every view.
import { signOut } from '../access/account.js';
import { isAdmin, isAuthor, knownCaller } from '../access/caller.js';
import { storedCredential } from '../access/credential.js';
import { hasSiteService } from '../access/settings.js';
import { fill, h } from './dom.js';
import { localeChooser } from './locale-chooser.js';
import { chooseLocale, locale, t } from './messages.js';
import { redraw } from './navigation.js';

export function drawShell(/** @type {HTMLElement} */ main) {
  const skip = (/** @type {Event} */ event) => {
    event.preventDefault();
    main.focus();
  };
  fill(document.body,
    h('header', { class: 'masthead' },
      h('a', { class: 'skip', href: '#main', onclick: skip }, t('shell.skip')),
      h('div', { class: 'page-width' },
        h('a', { class: 'brand', href: '/' }, h('img', { src: '/assets/logo.svg', alt: '', width: 30, height: 30 }),
          'Letterworks'),
        h('div', { class: 'row' }, localeChooser((code) => chooseLocale(code).then(redraw)), account()))),
    main,
    h('footer', { class: 'page-width' },
      hasSiteService() && isAuthor() && h('a', { href: '/keys' }, t('keys.title')),
      hasSiteService() && isAdmin() && h('a', { href: '/tenants' }, t('tenants.title')),
      h('a', { href: '/swagger-ui/' }, t('shell.api')),
      locale() !== 'en' && h('span', {}, t('bundle.origin'))));
}

function account() {
  const caller = knownCaller();
  if (!caller || caller.open) return null;
  return storedCredential()
    ? h('button', { class: 'button quiet', type: 'button', onclick: signOut }, t('access.signOut'))
    : h('a', { class: 'button quiet', href: '/sign-in' }, t('access.signIn'));
}
