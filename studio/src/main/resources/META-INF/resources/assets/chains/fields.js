// @ts-check
// The choice of a rule and its variations, for an analysis or a game.
import { getAll } from '../api/client.js';
import { named, t } from '../shell/messages.js';
import { checkbox, field, numberInput, select } from '../widgets/fields.js';
import { fieldGrid } from '../widgets/panels.js';

export async function ruleFields(/** @type {import('../api/types.js').Dataset} */ dataset) {
  /** @type {Array<{id: string, script: string | null, languages: string[]}>} */
  const rules = await getAll('/v1/chain-rules');
  const usual = dataset.alphabet.chainRule;
  const fitting = rules.filter((rule) => !rule.script || rule.id === usual || rule.languages.includes(dataset.language));
  return [
    fieldGrid(
      field(t('column.rule'), select(fitting.map(({ id }) => [id, named('rule', id)]), usual, { name: 'rule' })),
      field(t('form.minLength'), numberInput({ name: 'minLength', min: 1, placeholder: t('form.any') }))),
    checkbox(t('analysis.backwards'), { name: 'backwards' }),
  ];
}

export function readRule(/** @type {import('../widgets/forms.js').Answers} */ answers) {
  return { rule: answers.text('rule'), options: { minLength: answers.number('minLength'), backwards: answers.checked('backwards') } };
}
