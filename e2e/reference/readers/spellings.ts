import fc from "fast-check";

const digits = (alphabet: string, maxLength: number): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...alphabet.split("")), minLength: 1, maxLength, size: "max" });
const maybe = (part: fc.Arbitrary<string>): fc.Arbitrary<string> => fc.oneof(fc.constant(""), part);
const joined = (...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> =>
  fc.tuple(...parts).map((texts) => texts.join(""));

const sign = fc.constantFrom("", "", "", "-", "+");
const decimal = digits("0123456789", 22);

const word = fc
  .tuple(
    fc.constantFrom("y", "n", "yes", "no", "on", "off", "true", "false", "null", "~"),
    fc.nat(31),
  )
  .map(([text, upper]) =>
    text.replace(/./g, (letter, at: number) => ((upper >> at) & 1 ? letter.toUpperCase() : letter)),
  );

/** Plain scalars that are, or nearly are, a boolean, a null or a finite number. */
export const spelling = fc.oneof(
  word,
  joined(sign, decimal),
  joined(sign, digits("0123456789_", 9)),
  joined(sign, fc.constantFrom("0", "0o", "0x", "0b"), digits("01479aF_", 16)),
  joined(sign, maybe(digits("0123456789", 8)), fc.constant("."), maybe(decimal)),
  joined(sign, digits("0123456789.", 6), fc.constantFrom("e", "E"), sign, digits("0123456789", 3)),
);
