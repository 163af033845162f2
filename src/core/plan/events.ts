/** Part of the stored format: see `journal/events.ts`. */
export const PLAN_EVENTS = {};
