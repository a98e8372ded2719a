import { type Extra, invalid } from "../complaints.ts";
import type { Field } from "../field.ts";
import type { Check } from "../rule.ts";

/** An IP address, or a range of them. */
export interface Network {
  readonly bits: 32 | 128;
  readonly address: bigint;
  /** How many leading bits are fixed. */
  readonly prefix: number;
  /** Written in a way that only some clusters take: with leading zeros, or as IPv4 within IPv6. */
  readonly sloppy: boolean;
}

function parseV4(text: string): bigint | undefined {
  const parts = /^\d+(\.\d+){3}$/.test(text) ? text.split(".").map(Number) : [];
  if (parts.length === 0 || parts.some((part) => part > 255)) return undefined;
  return BigInt(parts.reduce((sum, part) => sum * 256 + part));
}

function parseV6(text: string): bigint | undefined {
  const hex = text.replace(/(?<=:)\d+\.[\d.]+$/, (tail) => {
    const v4 = parseV4(tail);
    return v4 === undefined ? tail : `${(v4 >> 16n).toString(16)}:${(v4 & 0xffffn).toString(16)}`;
  });
  const [head = [], tail, surplus] = hex.split("::").map((half) => (half ? half.split(":") : []));
  const gap = 8 - head.length - (tail?.length ?? 0);
  if (surplus || (tail ? gap < 1 : gap !== 0)) return undefined;
  const groups = [...head, ...Array<string>(gap).fill("0"), ...(tail ?? [])];
  if (!groups.every((group) => /^0*[\da-f]{1,4}$/i.test(group))) return undefined;
  return groups.reduce((sum, group) => (sum << 16n) + BigInt(`0x${group}`), 0n);
}

export function parseIp(text: string): Network | undefined {
  const bits = text.includes(":") ? 128 : 32;
  const address = (bits === 32 ? parseV4 : parseV6)(text);
  if (address === undefined) return undefined;
  const sloppy = bits === 32 ? /\b0\d/.test(text) : address >> 32n === 0xffffn;
  return { bits, address, prefix: bits, sloppy };
}

const networkPart = ({ address, bits }: Network, prefix: number): bigint =>
  address >> BigInt(bits - prefix);

export function parseCidr(text: string): Network | undefined {
  const [, address = "", length = ""] = /^([^/]*)\/(\d+)$/.exec(text) ?? [];
  const ip = parseIp(address);
  const prefix = Number(length);
  if (!ip || prefix > ip.bits) return undefined;
  const hasHostBits = networkPart(ip, prefix) << BigInt(ip.bits - prefix) !== ip.address;
  return { ...ip, prefix, sloppy: ip.sloppy || hasHostBits || /^0\d/.test(length) };
}

export const contains = (outer: Network, inner: Network): boolean =>
  outer.bits === inner.bits &&
  networkPart(outer, outer.prefix) === networkPart(inner, outer.prefix);

const LOOSE: Extra = { severity: "note", words: "has leading zeros, or bits set after its prefix" };

export const ipAddress: Check = (field) => {
  const ip = parseIp(field.text);
  if (ip?.sloppy) invalid(field, "must not have leading 0s", LOOSE);
  if (ip) return;
  invalid(field, "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)", {
    words: "must be an IP address, such as 10.9.8.7",
  });
};

export function checkCidr(field: Field, text = field.text): void {
  const range = parseCidr(text);
  if (range?.sloppy) invalid(field, "must not have bits set beyond the prefix length", LOOSE);
  if (range) return;
  const single = parseIp(text);
  invalid(field, "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)", {
    words: "must be a range of addresses, such as 10.9.8.0/24",
    evident: single && { text: `${text}/${single.bits}`, sure: false },
  });
}

const SPECIAL = [
  ["0.0.0.0/32 ::/128", "unspecified"],
  ["127.0.0.0/8 ::1/128", "in the loopback range (127.0.0.0/8, ::1/128)"],
  ["169.254.0.0/16 fe80::/10", "in the link-local range (169.254.0.0/16, fe80::/10)"],
  ["224.0.0.0/24 ff02::/16", "in the link-local multicast range (224.0.0.0/24, ff02::/10)"],
] as const;

/** An address that traffic can be sent to from anywhere in the cluster. */
export const endpointAddress: Check = (field) => {
  const ip = parseIp(field.text);
  ipAddress(field);
  for (const [ranges, name] of SPECIAL) {
    const networks = ranges.split(" ").flatMap((range) => parseCidr(range) ?? []);
    if (!ip || !networks.some((network) => contains(network, ip))) continue;
    const words = `may not be ${name}`;
    invalid(field, ip.address === 0n ? `${words} (${field.text})` : words, { words });
  }
};
