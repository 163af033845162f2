import { weightOf, type Features } from './word-features';

/** A feature that more texts than this have tells nothing, and would make the search quadratic. */
const COMMON = 40;

/** For each of `sought`, the indexes of the `few` in `offered` with which it shares the most features. */
export function candidatesFor(
  sought: readonly Features[],
  offered: readonly Features[],
  few: number,
): number[][] {
  if (offered.length <= few) {
    const all = offered.map((_, place) => place);
    return sought.map(() => all);
  }
  const holders = new Map<number, number[]>();
  offered.forEach((features, place) => {
    for (const feature of features) {
      const places = holders.get(feature);
      if (!places) holders.set(feature, [place]);
      else if (places.length <= COMMON && places.at(-1) !== place) places.push(place);
    }
  });
  const shared = new Float64Array(offered.length);
  return sought.map((features) => {
    const met: number[] = [];
    features.forEach((feature, at) => {
      const places = holders.get(feature);
      if (!places || places.length > COMMON || feature === features[at - 1]) return;
      for (const place of places) {
        if (shared[place] === 0) met.push(place);
        shared[place] = (shared[place] ?? 0) + weightOf(feature) / Math.sqrt(places.length);
      }
    });
    const best =
      met.length > few ? met.toSorted((a, b) => (shared[b] ?? 0) - (shared[a] ?? 0)).slice(0, few) : met;
    for (const place of met) shared[place] = 0;
    return best;
  });
}
