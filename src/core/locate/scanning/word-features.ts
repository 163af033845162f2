import { isLetterOrDigit } from './line-metrics';

/**
 * A bag of words: weighted features in ascending order, with repeats. Each is a hash with its weight in the lowest
 * bits.
 */
export type Features = Int32Array;

const WEIGHT_BITS = 3;
const WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;
const LONG_WORD = 5;

/** The words of the text, with names split at capitals and underscores, and its punctuation at less weight. */
export function wordFeatures(text: string): Features {
  return Int32Array.from(featuresOf(text)).sort();
}

/** The pairs of neighbouring words. Long texts on one subject share most words, but few pairs. */
export function bigramFeatures(text: string): Features {
  const words = featuresOf(text).filter((word) => weightOf(word) > 1);
  return Int32Array.from(words, (word, at) =>
    feature(Math.imul(words[at - 1] ?? 0, 31) + word * 7, 1),
  ).sort();
}

/** The share of their weight that two sets of features have in common, from 0 to 1 (Dice's coefficient). */
export function diceSimilarity(a: Features, b: Features): number {
  return (2 * sharedWeight(a, b)) / (totalWeight(a) + totalWeight(b) || 1);
}

export function sharedWeight(a: Features, b: Features): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const left = a[i] ?? 0;
    const right = b[j] ?? 0;
    if (left === right) shared += weightOf(left);
    if (left <= right) i++;
    if (right <= left) j++;
  }
  return shared;
}

export function totalWeight(features: Features): number {
  let total = 0;
  for (let at = 0; at < features.length; at++) total += weightOf(features[at] ?? 0);
  return total;
}

export function weightOf(item: number): number {
  return item & WEIGHT_MASK;
}

function feature(hash: number, weight: number): number {
  return ((Math.imul(hash, 0x9e3779b1) >>> 5) << WEIGHT_BITS) | weight;
}

function featuresOf(text: string): number[] {
  const features: number[] = [];
  let hash = 0;
  let length = 0;
  let afterLowercase = false;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32;
    const isUppercase = code >= 65 && code <= 90;
    const isLowercase = code >= 97 && code <= 122;
    const inWord = isLetterOrDigit(code);
    if (length > 0 && (!inWord || (isUppercase && afterLowercase))) {
      features.push(feature(hash, Math.min(length + 1, LONG_WORD)));
      hash = length = 0;
    }
    afterLowercase = isLowercase;
    if (inWord) {
      hash = (Math.imul(hash, 131) + (code | 32)) | 0;
      length++;
    } else if (code > 127) features.push(feature(code, 2));
    else if (code > 32 && code !== 95) features.push(feature(code === 39 ? 34 : code, 1));
  }
  return features;
}
