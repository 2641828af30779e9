// Loads the program and runs it, or says why it cannot.
"use strict";

const [cover, message, progress] = ["cover", "message", "progress"].map(id => document.getElementById(id));

function fail(text) {
  message.textContent = text;
  progress.hidden = true;
  cover.hidden = false;
}

// unpacked gives the program's bytes. A server that sends Content-Encoding has had the browser unpack them already.
async function unpacked(response) {
  const [probe, body] = response.body.tee();
  const reader = probe.getReader();
  const isGzip = (await reader.read()).value[0] === 0x1f;
  reader.cancel();
  return isGzip ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}

async function load(address, imports) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const counted = (await unpacked(response)).pipeThrough(new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  }));
  const program = new Response(counted, {headers: {"Content-Type": "application/wasm"}});
  return (await WebAssembly.instantiateStreaming(program, imports)).instance;
}

async function start(address) {
  if (!document.createElement("canvas").getContext("webgl")) {
    return fail("Slidewise draws with WebGL, which this browser lacks or has switched off. " +
      "Switch on graphics acceleration in its settings, or try another browser.");
  }
  try {
    localStorage.length;
  } catch {
    return fail("Slidewise keeps your progress in this browser, which forbids it. Allow this site to store data, and reload.");
  }
  message.textContent = "Loading…";
  progress.hidden = false;
  const go = new Go();
  go.env = {XDG_CONFIG_HOME: "/stored"}; // where Go looks for the settings folder: see files.js
  let program;
  try {
    program = await load(address, go.importObject);
  } catch (error) {
    return fail(`Slidewise could not be loaded (${error.message}). Reload the page to try again.`);
  }
  message.textContent = "Starting…";
  await new Promise(resolve => setTimeout(resolve, 50)); // so that this is drawn before the program takes the thread
  addEventListener("slidewise-shown", () => cover.hidden = true);
  const stopped = () => fail("Slidewise has stopped. Reload the page to start it again.");
  addEventListener("webglcontextlost", stopped, true);
  await go.run(program).finally(stopped);
}

// The browser keeps the Escape that ends full screen, which should end the stage too.
let wantsFullScreen = false;
addEventListener("fullscreenchange", () => {
  if (wantsFullScreen && !document.fullscreenElement) dispatchEvent(new KeyboardEvent("keydown", {key: "Escape"}));
});

function setFullScreen(on) {
  wantsFullScreen = on;
  (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

// A page without HTTPS, or in a frame, may be refused the clipboard. It can still copy and ask.
const clipboard = navigator.clipboard;
Object.defineProperty(navigator, "clipboard", {value: {
  async readText() {
    try {
      return await clipboard.readText();
    } catch {
      return prompt("Paste it here:") ?? "";
    }
  },
  async writeText(text) {
    try {
      await clipboard.writeText(text);
    } catch {
      document.oncopy = event => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      if (!document.execCommand("copy")) prompt("Copy it from here:", text);
      document.oncopy = null;
    }
  },
}});

start(document.currentScript.dataset.program);
