// The player's files. The program reads and writes a copy in memory, which is loaded before it
// starts. Each change then goes to the database, and from there to the other tabs.
import { Database } from "./database.js";
import { Locks } from "./locks.js";

/** @typedef {import("./database.js").Write} Write */

const HOME = "/home/"; // files elsewhere are only passing through
const LOCK = ".lock";
const LOG = ".jsonl"; // a file that only grows, by lines that may come in any order
const CACHE = "/.cache/"; // the player need not hear that such a file was not stored
const [STORED, STORING, FULL, REFUSED, OVERTAKEN] = [0, 1, 2, 3, 4]; // carom_fs_progress
/** @type {Record<number, string>} */
const REASONS = {
  [FULL]: "the browser's storage is full",
  [REFUSED]: "the browser does not let this site store files",
  [OVERTAKEN]: "another tab changed the same file",
};

/** How the copy of one file stands to the database. */
class Tracked {
  revision = 0; // the last that the copy includes
  changedFrom = Infinity; // the first byte that the database lacks
  commits = 0; // that have not ended
  outcome = STORED; // of the last
  isOutdated = false; // another tab has written it while this one has it locked
  queue = Promise.resolve();
}

export class Storage {
  #files;
  #send;
  #onProgress;
  #database;
  #channel;
  #locks;
  /** @type {Map<string, Tracked>} */
  #tracked = new Map();
  #hasAskedToPersist = false;
  isPersistent = false; // the browser has promised not to clear the files

  /**
   * @param {MemoryFiles} files
   * @param {string} name of the database
   * @param {Send} send
   * @param {() => void} onProgress
   */
  constructor(files, name, send, onProgress) {
    this.#files = files;
    this.#send = send;
    this.#onProgress = onProgress;
    this.#database = new Database(name);
    this.#channel = new BroadcastChannel(name); // a file's path, or "" for the locks
    this.#locks = new Locks(name, () => this.#channel.postMessage(""));
  }

  /** If storage is refused there are no files, and the first write says so. */
  async load() {
    this.#notePersistence(navigator.storage?.persisted());
    const loaded = this.#database.readAll().then(
      (writes) => writes.forEach((write) => this.#adopt(write)),
      () => {},
    );
    this.#channel.onmessage = async ({ data: path }) => {
      await loaded;
      if (path) this.#enqueue(path, (file) => this.#follow(path, file));
      else this.#locks.refresh();
    };
    // A tab that is closed or killed sends no message.
    for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, () => this.#locks.refresh(), true);
    addEventListener("beforeunload", (event) => {
      const isLost = (/** @type {[string, Tracked]} */ [path, file]) =>
        file.outcome !== STORED && this.#locks.isOurs(path + LOCK);
      if ([...this.#tracked].some(isLost)) event.preventDefault();
    });
    await loaded;
    await this.#locks.refresh();
  }

  // ---- For the program ----

  /**
   * @param {string} path
   * @param {number} offset
   * @param {Uint8Array} bytes
   * @param {number} modified ms since 1970
   */
  write(path, offset, bytes, modified) {
    const file = this.#tracked.get(path);
    if (file?.isOutdated) {
      file.outcome = OVERTAKEN;
      return true;
    }
    try {
      this.#writeCopy({ path, offset, bytes, modified });
    } catch {
      return false;
    }
    this.#noteChange(path, offset);
    return true;
  }

  /** @param {string} path */
  remove(path) {
    this.#files.unlink(path);
    this.#noteChange(path, 0);
  }

  /** @param {string} path */
  progress(path) {
    const file = this.#tracked.get(path);
    return file?.commits ? STORING : (file?.outcome ?? STORED);
  }

  /** @param {string} path @param {boolean} wait which nothing can do here, so it goes ahead */
  lock(path, wait) {
    const isTaken = wait || this.#locks.isFree(path);
    if (isTaken) this.#locks.take(path);
    return isTaken;
  }

  /** @param {string} path */
  unlock(path) {
    this.#locks.release(path);
    const file = this.#tracked.get(path.slice(0, -LOCK.length));
    if (file?.isOutdated) Object.assign(file, { isOutdated: false, outcome: STORED });
  }

  // ---- The copy ----

  /** @param {string} path */
  #track(path) {
    const file = this.#tracked.get(path) ?? new Tracked();
    this.#tracked.set(path, file);
    return file;
  }

  /** @param {Omit<Write, "revision">} write */
  #writeCopy({ path, offset, bytes, modified }) {
    const files = this.#files;
    if (offset === 0) files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const stream = files.open(path, "a");
    files.truncate(path, offset);
    files.write(stream, bytes, 0, bytes.length);
    files.close(stream);
    files.utime(path, modified, modified);
  }

  /** @param {string} path @param {number} offset @param {number} revision @returns {Write} */
  #readCopy(path, offset, revision) {
    const { size, mtime } = this.#files.stat(path);
    const bytes = new Uint8Array(size - offset);
    const stream = this.#files.open(path, "r");
    this.#files.read(stream, bytes, 0, bytes.length, offset);
    this.#files.close(stream);
    return { path, revision, offset, bytes, modified: mtime.getTime() };
  }

  /** @param {Write} write */
  #adopt(write) {
    this.#writeCopy(write);
    this.#track(write.path).revision = write.revision;
  }

  // ---- The database ----

  /** One file's tasks run one at a time.
   * @param {string} path
   * @param {(file: Tracked) => Promise<void>} task */
  #enqueue(path, task) {
    const file = this.#track(path);
    file.queue = file.queue.then(() => task(file)).catch(console.warn);
  }

  /** @param {string} path @param {number} offset */
  #noteChange(path, offset) {
    if (path.startsWith(HOME)) {
      const file = this.#track(path);
      file.changedFrom = Math.min(file.changedFrom, offset);
      file.commits++;
      this.#enqueue(path, () => this.#commit(path, file));
    }
  }

  /** @param {string} path @param {Tracked} file */
  async #commit(path, file) {
    if (file.changedFrom < Infinity) {
      file.outcome = await this.#store(path, file);
      if (file.outcome === STORED) {
        this.#channel.postMessage(path);
        this.#askToPersist();
      } else if (!this.#locks.isOurs(path + LOCK) && !path.includes(CACHE)) {
        const what = path.includes("/.config/") ? "Your settings" : "A file";
        this.#send("notice", `${what} could not be saved: ${REASONS[file.outcome]}.`);
      }
    }
    file.commits--;
    if (this.#locks.isOurs(path + LOCK)) this.#onProgress();
  }

  /** @param {string} path @param {Tracked} file @returns {Promise<number>} the outcome */
  async #store(path, file) {
    const revision = Math.max(file.revision + 1, Date.now());
    let from = Infinity;
    const change = (/** @type {boolean} */ exists) => {
      from = exists ? file.changedFrom : 0;
      file.changedFrom = Infinity;
      return this.#files.analyzePath(path).exists ? this.#readCopy(path, from, revision) : undefined;
    };
    try {
      if (await this.#database.change(path, file.revision, change)) {
        file.revision = revision;
        return STORED;
      }
      const theirs = await this.#database.readSince(path, 0);
      if (path.endsWith(LOG)) {
        this.#putAfter(theirs, path, file);
        return await this.#store(path, file);
      }
      Object.assign(file, { changedFrom: Infinity, isOutdated: this.#locks.isOurs(path + LOCK) });
      theirs.forEach((write) => this.#adopt(write));
      return OVERTAKEN;
    } catch (cause) {
      file.changedFrom = Math.min(file.changedFrom, from);
      return cause instanceof Error && cause.name === "QuotaExceededError" ? FULL : REFUSED;
    }
  }

  /** Moves the lines that this tab has added to a log behind those of the others.
   * @param {Write[]} theirs @param {string} path @param {Tracked} file */
  #putAfter(theirs, path, file) {
    const { bytes, modified } = this.#readCopy(path, file.changedFrom, 0);
    theirs.forEach((write) => this.#adopt(write));
    file.changedFrom = theirs.length > 0 ? this.#files.stat(path).size : file.changedFrom;
    this.#writeCopy({ path, offset: file.changedFrom, bytes, modified });
  }

  /** Takes in what another tab has done to a file. @param {string} path @param {Tracked} file */
  async #follow(path, file) {
    const writes = await this.#database.readSince(path, file.revision);
    if (file.changedFrom < Infinity) return; // its next commit finds out
    if (writes.length === 0 && this.#files.analyzePath(path).exists) this.#files.unlink(path);
    for (const write of writes.filter(({ revision }) => revision > file.revision)) {
      this.#adopt(write);
      file.isOutdated = this.#locks.isOurs(path + LOCK);
    }
  }

  /** @param {Promise<boolean> | undefined} answer */
  #notePersistence(answer) {
    answer?.then((granted) => (this.isPersistent ||= granted)).catch(() => {});
  }

  /** Some browsers put the question to the player, so it waits until there is something to keep. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) this.#notePersistence(navigator.storage?.persist());
    this.#hasAskedToPersist = true;
  }
}
