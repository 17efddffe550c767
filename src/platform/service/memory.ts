// V8 lets garbage pile up while the machine has room. The bot and a worker should fit a small container instead.
import { setFlagsFromString } from "node:v8";

export function tuneHeap(): void {
  // Collects when the heap has grown a little, and not by up to four times. `--optimize-for-size` would cost far more time.
  setFlagsFromString("--heap-growing-percent=20");
  // Optimising the WebAssembly of the grammars and the HTTP client takes more time and memory than it ever wins back.
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  // Threads that start later get `gc`, or a heavy job's files would stay in memory long after they are sent.
  setFlagsFromString("--expose-gc");
}
