// What a model might say about `Worker.run` in ../cli/worker.ts.

export const RIGHT = { text: 'It does stop after `MAX_TRIES` tries.', line: 10, quote: 'range(MAX_TRIES)' };
export const MISSING = {
  text: 'You gave the symptom. The cause is that one more failure gets the client banned.',
  line: 9,
  quote: 'The server bans a client after its fourth failure.',
};
export const INVENTED = {
  text: 'It raises an error when it gives up.',
  line: 14,
  quote: 'raise GaveUp(job)',
};

export const FOLLOW_UP = 'What does the caller learn when `run` gives up?';
export const QUESTION = 'Why does `run` sleep even after its last try?';

/** Markup of each kind that some place where Peruse writes would otherwise obey. */
export const MARKUP = '<img src=x> ![i](x.png) [go](command:workbench.action.quit) $(bug) --> ``` \u001b[2J';

export function feedback(changes: object = {}): string {
  const reply = { right: [RIGHT], missing: [MISSING], wrong: [], givesCause: false, rating: 'shallow' };
  return JSON.stringify({ ...reply, followUp: null, ...changes });
}

export function questions(...texts: string[]): string {
  return JSON.stringify({ questions: texts.map((question) => ({ question, start: 10, end: 13 })) });
}

export function analogy(text = 'A card machine keeps your card at the fourth wrong PIN.'): string {
  return JSON.stringify({ analogy: text });
}
