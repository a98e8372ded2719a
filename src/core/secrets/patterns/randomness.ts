/** For each letter from a to z, those that often follow it in English words and technical names. */
const FOLLOWERS = [
  "bcdfgiklmnprstuvwxy",
  "aeilorsuyj",
  "acehiklorstuy",
  "adegilorsuyb",
  "abcdefgilmnopqrstuvwxy",
  "aefilorstuy",
  "aeghilnorsu",
  "aeiortuy",
  "abcdefglmnoprstvxz",
  "aeosu",
  "aeinsu",
  "adefilopstuy",
  "abeilmopsuy",
  "acdefgiklnostuvy",
  "abcdfgiklmnoprstuvwx",
  "aehiloprstud",
  "u",
  "abcdefgiklmnoprstuvy",
  "acehiklmopqstuwy",
  "acehiloprstuwy",
  "abcdegilmnprst",
  "aeio",
  "aehinors",
  "aceipty",
  "aeilmnopst",
  "aeio",
];

const isDigit = (character: string): boolean => character <= "9";
const isUpper = (character: string): boolean => character >= "A" && character <= "Z";

/** How unlike a name it is to go from one letter or digit to the next: from 0 to 1. */
function oddness(before: string, one: string, next: string): number {
  // As in the `xxxx` of an example.
  if (before === one && one === next) return 0;
  if (isDigit(one) || isDigit(next)) return isDigit(one) && isDigit(next) ? 0.25 : 1;
  if (!isUpper(one) && isUpper(next))
    return before === "" || isUpper(before) || isDigit(before) ? 1 : 0.4;
  const follows = FOLLOWERS[one.toLowerCase().charCodeAt(0) - 97]?.includes(next.toLowerCase());
  if (!follows) return 1;
  return isUpper(before) && isUpper(one) && !isUpper(next) ? 0.6 : 0;
}

function totalOddness(piece: string): number {
  let total = 0;
  for (let at = 1; at < piece.length; at++) {
    total += oddness(piece.charAt(at - 2), piece.charAt(at - 1), piece.charAt(at));
  }
  return total;
}

/** Whether letters and digits read as a word, or as several in camel case. */
export function isWord(piece: string): boolean {
  return /[A-Za-z]{2}/.test(piece) && totalOddness(piece) <= (piece.length - 1) * 0.27;
}

/** The least share of odd steps, by length: a short string needs more, as names have some too. */
const leastShare = (length: number): number => Math.max(0.36, 0.68 - length * 0.014);

/** Whether these pieces together are long and odd enough. Each of `signs` counts as an odd step. */
function isOdd(pieces: readonly string[], shortest: number, signs = 0): boolean {
  const length = pieces.reduce((sum, piece) => sum + piece.length, signs);
  if (length < shortest || !pieces.some((piece) => /[A-Za-z]/.test(piece))) return false;
  const total = pieces.reduce((sum, piece) => sum + totalOddness(piece), signs);
  return total >= Math.max(6, (length - pieces.length) * leastShare(length));
}

/** Whether a token has a stretch that was generated, and not made up by a person. */
export function isRandom(token: string): boolean {
  // Hexadecimal has few letters, and most of them may follow one another.
  if (/[\da-f]{24}|[\dA-F]{24}/.test(token) && /\d[a-fA-F]/.test(token)) return true;
  const pieces = token.split(/[^A-Za-z\d]+/);
  const odd = pieces.filter((piece) => !isWord(piece));
  if (odd.some((piece) => isOdd([piece], 12))) return true;
  // Names of pods, zones and ciphers are short odd pieces too, but each in a single case.
  if (!odd.some((piece) => /[a-z]\d*[A-Z]|[A-Z]\d*[a-z]\d|[A-Z]\d+[a-z]|[A-Z]{2}[a-z]/.test(piece)))
    return isOdd(odd, 24);
  return isOdd(odd, 11) || isOdd(pieces, 12, token.match(/[!@#$%^&*~?]/g)?.length);
}
