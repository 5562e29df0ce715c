// Unpacks the wasm. LZMA makes it a sixth smaller than gzip does, which the script's size limit
// needs. The decoders on npm take back up to half of that and are many times slower than this one,
// which reads only what the build writes: an `.lzma` file with lc = 3, lp = 0, pb = 0 and a size.

const HEADER_BYTES = 13;
const SIZE_OFFSET = 5;
/** States below this follow a literal; the others follow a match. */
const LITERAL_STATES = 7;
/** Distances of a slot from here on end in raw bits and four aligned ones. */
const FIRST_RAW_SLOT = 14;
const [RANGE, CODE] = [0, 1];

/** Probabilities of a 0 bit, out of 2048. @param {number} count */
const model = (count) => new Uint16Array(count).fill(1024);

/** @param {Uint8Array} packed */
export function unpack(packed) {
  const header = new DataView(packed.buffer);
  const output = new Uint8Array(header.getUint32(SIZE_OFFSET, true));
  // In a typed array, 32-bit values are never boxed.
  const coder = Uint32Array.of(-1, header.getUint32(HEADER_BYTES + 1));
  let read = HEADER_BYTES + 5;

  /** Narrows the range to the part below `bound` or, for a 1, to `above` more. @param {number} bound @param {number} above */
  function split(bound, above) {
    const one = coder[CODE] < bound ? 0 : 1;
    coder[RANGE] = one ? above : bound;
    if (one) coder[CODE] -= bound;
    if (coder[RANGE] < 1 << 24) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | packed[read++];
    }
    return one;
  }

  /** @param {Uint16Array} odds @param {number} index */
  function bit(odds, index) {
    const chance = odds[index];
    const bound = (coder[RANGE] >>> 11) * chance;
    const one = split(bound, coder[RANGE] - bound);
    odds[index] += one ? -(chance >> 5) : (2048 - chance) >> 5;
    return one;
  }

  const rawBit = () => split(coder[RANGE] >>> 1, coder[RANGE] >>> 1);

  /** A number of `bits` bits, the highest first or the lowest first. @param {Uint16Array} odds @param {number} offset @param {number} bits */
  function tree(odds, offset, bits, isReversed = false) {
    let [node, reversed] = [1, 0];
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(odds, offset + node);
      reversed |= (node & 1) << place;
    }
    return isReversed ? reversed : node - (1 << bits);
  }

  /** @param {Uint16Array} odds */
  function length(odds) {
    if (!bit(odds, 0)) return 2 + tree(odds, 8, 3);
    return bit(odds, 1) ? 18 + tree(odds, 256, 8) : 10 + tree(odds, 16, 3);
  }

  const [literals, slots, lowBits, alignedBits] = [0x300 * 8, 256, 128, 16].map(model);
  const [isMatch, isRepeat, isOlder, isThirdOn, isFourth, isLong] = Array(6).fill(12).map(model);
  const [lengths, repeatLengths] = [512, 512].map(model);

  /** @param {number} count the match's length */
  function distance(count) {
    const slot = tree(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let value = (2 | (slot & 1)) << bits;
    if (slot < FIRST_RAW_SLOT) return value + tree(lowBits, value - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) value += rawBit() << place;
    return value + tree(alignedBits, 0, 4, true);
  }

  /** @param {number} previous @param {number} expected the byte that the last match would give, or -1 */
  function literal(previous, expected) {
    let [node, agrees] = [1, expected >= 0];
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const next = bit(literals, (previous >> 5) * 0x300 + (agrees ? (1 + guess) << 8 : 0) + node);
      agrees &&= next === guess;
      node = 2 * node + next;
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const followsLiteral = state < LITERAL_STATES;
    if (!bit(isMatch, state)) {
      output[at] = literal(at && output[at - 1], followsLiteral ? -1 : output[at - recent[0] - 1]);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let count;
    if (bit(isRepeat, state)) {
      const age = bit(isOlder, state) && 1 + (bit(isThirdOn, state) && 1 + bit(isFourth, state));
      const isOneByte = !age && !bit(isLong, state);
      recent.unshift(...recent.splice(age, 1));
      count = isOneByte ? 1 : length(repeatLengths);
      state = followsLiteral ? (isOneByte ? 9 : 8) : 11;
    } else {
      count = length(lengths);
      recent.pop();
      recent.unshift(distance(count));
      state = followsLiteral ? 7 : 10;
    }
    for (; count > 0; count--, at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
