import { oneLine } from '../../../text/display-text';
import { countWords } from '../../code/sentences';
import { PROSE } from '../lexicon';
import { eachSentence, UNFINISHED } from '../shared/comment-sentences';
import type { Topic } from '../topic';

/** In characters. */
const NOTE_LENGTH = { least: 12, most: 170 };

export const todoComment: Topic = {
  id: 'suspect.todo-comment',
  finds: 'A `TODO` or `FIXME` that says what is left.',
  why: 'It marks a case that the code is known to get wrong.',
  tier: 'stated',
  keyPrefix: 'todo',
  en: {
    ask: '{fn} carries a {marker}: “{claim}”. In which situation would that matter to a caller, and what would settling it involve?',
    hint: 'Think of an input that reaches the unfinished part.',
  },
  zh: {
    ask: '{fn} 留着一条 {marker}：“{claim}”。什么情况下它会影响到调用方？要解决它得改动什么？',
    hint: '设想一个会走到未完成部分的输入。',
  },
  examples: { python: '# TODO: handle the nested folders too' },
  find: eachSentence(
    (text) => UNFINISHED.test(text),
    (_, { sentence, comment }) => {
      const [, before = '', marker = '', rest = ''] =
        oneLine(sentence.text).match(/^(.*?)\b(TODO|FIXME)\b(?:\([^)]*\))?[\s:-]*(.*?)[\s.:]*$/) ?? [];
      const note = rest.replaceAll('``', '`');
      const isOnlyMentioned = /[^-.:;(* ] ?$/.test(before);
      if (isOnlyMentioned || note.length < NOTE_LENGTH.least || note.length > NOTE_LENGTH.most)
        return undefined;
      return {
        identity: [note],
        slots: { marker: { prose: marker }, claim: { prose: note } },
        obviousWhen: {
          'the note says little': countWords(note) <= 3,
          'it is work on the source, which changes no behaviour': PROSE.housekeeping.isIn(
            comment.text.slice(comment.text.search(UNFINISHED)),
          ),
        },
      };
    },
  ),
};
