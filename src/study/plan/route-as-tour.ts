import { codeSpan } from '../../core/notes/markdown-escaping';
import { reasonText, routeTitle } from '../../core/plan/route-wording';
import { Refusal } from '../../core/refusal';
import { tourOf } from '../../core/routes/tour';
import type { Language } from '../../core/text/human-language';
import type { PlacedRoute } from './route-progress';

/** The text of a CodeTour file, with a step for each stop whose code is there. Each step says its stop's reason. */
export function routeAsTour(route: PlacedRoute | undefined, language: Language): string {
  const steps = (route?.stops ?? []).flatMap(({ path, symbol, range, depth, reason }) => {
    if (!range) return [];
    // A step's description is Markdown, which a tour's own words are already.
    const quote = reason.kind === 'tourStep' ? (words: string) => words : codeSpan;
    return { path, symbol, range, depth, description: reasonText(reason, language, quote) };
  });
  if (!route || steps.length === 0) throw new Refusal('There is no route to export. Save one first.');
  return tourOf(routeTitle(route, language), steps);
}
