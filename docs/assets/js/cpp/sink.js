/** Bytes that are written a few at a time. */
export class Sink {
  buffer = new Uint8Array(1024);
  length = 0;

  /** @param {Uint8Array} bytes */
  add(bytes) {
    if (this.length + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  from(start = 0) {
    return this.buffer.slice(start, this.length);
  }

  text() {
    return new TextDecoder().decode(this.from());
  }

  /** @param {number} count */
  keepLast(count) {
    this.buffer.copyWithin(0, this.length - count, this.length);
    this.length = count;
  }
}
