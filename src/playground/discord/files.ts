import { EventEmitter } from "node:events";
import { extname } from "node:path";
import { snowflake } from "./snowflake.js";

/** Anything else is served as a download, never as something that a browser would run. */
const PICTURE_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".gif": "image/gif",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
};

export interface FileInfo {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly content_type: string;
  readonly url: string;
  readonly proxy_url: string;
  readonly description?: string;
  /** Set only in what the page is sent. */
  readonly isDropped?: boolean;
}

/** Uploaded files. Over the bound, the oldest are dropped, though messages may still name them. */
export class Files extends EventEmitter<{
  added: [FileInfo, Buffer];
  deleted: [id: string];
  dropped: [id: string];
}> {
  private readonly stored = new Map<string, { info: FileInfo; data: Buffer }>();
  private bytes = 0;

  constructor(
    private readonly origin: () => string,
    private readonly maxBytes: number,
  ) {
    super();
  }

  add(filename: string, data: Buffer, description?: string): FileInfo {
    const id = snowflake();
    // As in Discord's signed links, the query is what keeps a private file private.
    const url = `${this.origin()}/attachments/${id}/${encodeURIComponent(filename)}?hm=${crypto.randomUUID()}`;
    const content_type = PICTURE_TYPES[extname(filename).toLowerCase()] ?? "application/octet-stream";
    const info = { id, filename, size: data.length, content_type, url, proxy_url: url, description };
    this.emit("added", info, data);
    return this.keep(info, data);
  }

  /** Takes back a file from an earlier run, which may have had another port. */
  restore(info: FileInfo, data: Buffer): FileInfo {
    const { pathname, search } = new URL(info.url);
    const url = this.origin() + pathname + search;
    return this.keep({ ...info, url, proxy_url: url }, data);
  }

  private keep(info: FileInfo, data: Buffer): FileInfo {
    this.stored.set(info.id, { info, data });
    this.bytes += weight(data);
    for (const oldest of this.stored.keys()) {
      if (this.bytes <= this.maxBytes) break;
      this.delete(oldest);
      this.emit("dropped", oldest);
    }
    return info;
  }

  get(id: string): { info: FileInfo; data: Buffer } | undefined {
    return this.stored.get(id);
  }

  clear(): void {
    for (const id of this.stored.keys()) this.delete(id);
  }

  delete(id: string): void {
    const file = this.stored.get(id);
    if (file) this.bytes -= weight(file.data);
    this.stored.delete(id);
    this.emit("deleted", id);
  }
}

/** Empty files take room too. */
function weight(data: Buffer): number {
  return data.length + 1024;
}
