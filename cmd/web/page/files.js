// The file system that Go's os package sees in a browser, so that the app reads and writes as it does on a desktop.
//
//   /stored/slidewise   the settings, the progress and the lesson, as texts in localStorage
//   /opened/N           a file that the user has picked or dropped
//   /downloads          a file that is put here is handed to the browser
//
// The app writes a file under a temporary name and then renames it, so only a rename stores or downloads.
"use strict";

const files = (() => {
  const held = new Map(); // of paths to a Uint8Array or a Blob, for as long as the page is open
  const handles = new Map();
  const inodes = new Map();
  let count = 2; // of handles and opened files; the lower numbers are the console's
  let line = "";

  const failure = code => Object.assign(new Error(code), {code});
  const isFolder = path => /^(\/stored(\/slidewise)?|\/downloads|\/opened\/\d+)\/?\.?$/.test(path);
  const storageKey = path => path.match(/^\/stored\/(.*)/)?.[1];

  function contentOf(path) {
    if (held.has(path)) return held.get(path);
    const text = storageKey(path) && localStorage.getItem(storageKey(path));
    if (typeof text !== "string") throw failure("ENOENT");
    return new TextEncoder().encode(text);
  }

  function stat(path) {
    const folder = isFolder(path), content = folder ? [] : contentOf(path);
    if (!inodes.has(path)) inodes.set(path, inodes.size);
    return {
      dev: 0, ino: inodes.get(path), mode: folder ? 0o40700 : 0o100600, size: content.size ?? content.length,
      nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 0, blocks: 0, atimeMs: 0, mtimeMs: 0, ctimeMs: 0,
      isDirectory: () => folder,
    };
  }

  function unlink(path) {
    if (!held.delete(path) && storageKey(path)) localStorage.removeItem(storageKey(path));
  }

  function download(path, content) {
    const file = new Blob([content], {type: "application/octet-stream"}), href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), {href, download: path.split("/").pop()}).click();
    held.set(path, file);
  }

  const constants = {O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: -1};
  const nothing = () => {};
  const calls = {
    stat, lstat: stat, fstat: fd => stat(handles.get(fd).path), unlink, close: fd => void handles.delete(fd),
    mkdir: nothing, rmdir: nothing, fchmod: nothing, fsync: nothing,
    open(path, flags) {
      if (flags & constants.O_CREAT) held.set(path, new Uint8Array());
      handles.set(++count, {path, content: contentOf(path), at: 0});
      return count;
    },
    read(fd, buffer, offset, length, position) {
      const handle = handles.get(fd), from = position ?? handle.at, part = handle.content.slice(from, from + length);
      const take = bytes => {
        buffer.set(bytes, offset);
        handle.at = from + bytes.length;
        return bytes.length;
      };
      return part instanceof Blob ? part.arrayBuffer().then(bytes => take(new Uint8Array(bytes))) : take(part);
    },
    write(fd, bytes) {
      if (!handles.has(fd)) return writeSync(fd, bytes);
      const {path} = handles.get(fd), old = held.get(path), longer = new Uint8Array(old.length + bytes.length);
      longer.set(old);
      longer.set(bytes, old.length);
      held.set(path, longer);
      return bytes.length;
    },
    rename(from, to) {
      if (storageKey(to)) localStorage.setItem(storageKey(to), new TextDecoder().decode(contentOf(from)));
      else download(to, contentOf(from));
      unlink(from);
    },
  };

  // The app prints only when something is wrong.
  function writeSync(_, bytes) {
    const lines = (line + new TextDecoder().decode(bytes)).split("\n");
    line = lines.pop();
    lines.forEach(text => console.error(text));
    return bytes.length;
  }

  const forGo = error => error.code === "ENOENT" ? error : failure(error.name === "QuotaExceededError" ? "ENOSPC" : "EIO");
  globalThis.fs = {constants, writeSync};
  for (const [name, call] of Object.entries(calls)) {
    fs[name] = (...args) => {
      const answer = args.pop();
      let result;
      try {
        result = call(...args);
      } catch (error) {
        return answer(forGo(error));
      }
      if (result instanceof Promise) result.then(value => answer(null, value), error => answer(forGo(error)));
      else answer(null, result);
    };
  }

  function pathFor(file) {
    const path = `/opened/${++count}/${file.name}`;
    held.set(path, file);
    return path;
  }

  addEventListener("dragover", event => event.preventDefault());
  addEventListener("drop", event => {
    event.preventDefault();
    if (event.dataTransfer.files.length) files.onDrop?.(...[...event.dataTransfer.files].map(pathFor));
  });

  return {
    pick(picked) {
      const input = Object.assign(document.createElement("input"), {type: "file"});
      input.onchange = () => picked(pathFor(input.files[0]));
      input.oncancel = () => picked("");
      input.click();
    },
  };
})();
globalThis.files = files;
