// The tutor's libraries. They are dist/openai.js, so that nobody who leaves the tutor off pays to parse them.
export { APIConnectionError, APIError, OpenAI } from 'openai';
export { Stream } from 'openai/streaming';
export { secretsIn } from './secrets';

export type Library = typeof import('./openai');
