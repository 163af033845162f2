// The entry point of dist/openai.js, a file of its own so that nobody who leaves the tutor off pays to parse it.
export { APIConnectionError, APIError, OpenAI } from 'openai';
export { Stream } from 'openai/streaming';

export type Library = typeof import('./openai');
