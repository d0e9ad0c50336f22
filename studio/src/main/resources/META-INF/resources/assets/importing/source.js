// The first step of an import: a file, pasted words or a sample.
import { Problem } from '../api/problem.js';
import { randomToken } from '../api/random.js';
import { languageName } from '../datasets/languages.js';
import { fill, h } from '../shell/dom.js';
import { t } from '../shell/messages.js';
import { go, url } from '../shell/navigation.js';
import { withDraft } from '../widgets/drafts.js';
import { field, textArea } from '../widgets/fields.js';
import { actionButton, form, submitButton } from '../widgets/forms.js';
import { icon } from '../widgets/icons.js';
import { card, columns, row } from '../widgets/panels.js';
import { notice } from '../widgets/states.js';
import { PREVIEW, keepDraft } from './draft.js';
import { importStep } from './steps.js';
/** @import { Draft } from './draft.js' */

const SAMPLES = ['en', 'ko', 'uz', 'ru', 'sl'];

export default function source() {
  const words = textArea({ name: 'words', rows: 6, required: true });
  const paste = () => preview({ name: t('import.pastedName'), content: new Blob([words.value]) });
  return importStep(0,
    columns(
      card({ title: t('import.upload') }, dropZone()),
      card({ title: t('import.paste') },
        withDraft(form(paste, field(t('import.pasteLabel'), words), submitButton(t('import.check')))))),
    card({ title: t('import.samples'), hint: t('import.samplesHint') },
      row(SAMPLES.map((code) => actionButton(languageName(code, code), () => sample(code))))));
}

/** The file input covers the zone, so a drop, a click and the keyboard all reach it. */
function dropZone() {
  const refusal = h('div', { class: 'refusal' });
  const chosen = async () => {
    const file = input.files?.[0];
    if (!file) return;
    await preview({ name: file.name.replace(/(.)(\.\w{1,5})?(\.gz)?$/, '$1'), content: file })
      .catch(() => fill(refusal, notice('bad', t('import.unreadable'))));
  };
  const over = (/** @type {boolean} */ is) => () => zone.classList.toggle('over', is);
  const input = h('input',
    { type: 'file', onchange: chosen, ondragenter: over(true), ondragleave: over(false), ondrop: over(false) });
  /** @type {HTMLElement} */
  const zone = h('label', { class: 'drop' },
    icon('upload'), h('strong', {}, t('import.drop')), h('span', { class: 'muted' }, t('import.formats')), input);
  return [zone, refusal];
}

async function sample(/** @type {string} */ language) {
  const response = await fetch(`/assets/samples/${language}.txt`).catch(() => null);
  if (!response?.ok) throw Problem.unreachable();
  const name = t('import.sampleName', { language: languageName(language, language) });
  await preview({ name, content: await response.blob() }, language);
}

async function preview(/** @type {Omit<Draft, 'id'>} */ draft, language = '') {
  await keepDraft({ ...draft, id: randomToken() });
  go(url(PREVIEW, { language }));
}
