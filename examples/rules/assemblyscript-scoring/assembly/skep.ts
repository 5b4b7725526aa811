// skep's plugin ABI, as far as a rule needs it. Copy this file into your own rule.

@external("skep", "read")
declare function hostRead(into: ArrayBuffer): void;

@external("skep", "reply")
declare function hostReply(body: ArrayBuffer, bodyLength: i32, meta: usize, metaLength: i32): i32;

/** Returns the JSON that skep_setup or skep_call was given, whose length is their argument. */
export function read(length: i32): string {
  const bytes = new ArrayBuffer(length);
  hostRead(bytes);
  return String.UTF8.decode(bytes);
}

/** Hands JSON to the host as the call's output. */
export function reply(json: string): void {
  const bytes = String.UTF8.encode(json);
  hostReply(bytes, bytes.byteLength, 0, 0);
}
