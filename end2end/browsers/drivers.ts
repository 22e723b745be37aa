// Playwright drives only its own builds of Firefox and WebKit. The system's take WebDriver's commands.

import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import type { Display } from "./display";

/** Each command's path in WebDriver, and its name in Marionette, the protocol that Firefox itself speaks. */
const COMMANDS = {
  navigate: ["url", "Navigate"],
  refresh: ["refresh", "Refresh"],
  execute: ["execute/sync", "ExecuteScript"],
  act: ["actions", "PerformActions"],
  resize: ["window/rect", "SetWindowRect"],
};

export type Driver = (command: keyof typeof COMMANDS, parameters: object) => Promise<unknown>;

const STARTING = { timeout: 60_000 };

const FIREFOX_PREFERENCES = {
  // It writes the port that it gets into the profile.
  "marionette.port": 0,
  // Firefox is to reach the test's server and nothing else.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "toolkit.telemetry.enabled": false,
};

export async function startFirefox(display: Display): Promise<Driver> {
  const profile = join(display.folder, "profile");
  mkdirSync(profile);
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const flags = ["--marionette", "--no-remote", "--profile", profile, "about:blank"];
  const { PULSE_SERVER } = process.env;
  await display.run("firefox-esr", flags, PULSE_SERVER ? { PULSE_SERVER } : {});
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
  await expect(() => expect(port()).toBeGreaterThan(0), "Firefox starts").toPass(STARTING);

  const socket = connect(port(), "127.0.0.1");
  const messages = marionetteMessages(socket);
  await messages.next();
  let count = 0;
  const send = async (name: string, parameters: object) => {
    const message = JSON.stringify([0, count++, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`Firefox, ${name}: ${error.message}`);
    return result?.value;
  };
  await send("NewSession", {});
  return (command, parameters) => send(COMMANDS[command][1], parameters);
}

/** Parses Marionette's stream. Each message is its length in bytes, a colon, and JSON. The first is a greeting. */
async function* marionetteMessages(socket: AsyncIterable<Buffer>) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    const start = pending.indexOf(":") + 1;
    const end = start + Number.parseInt(pending.toString("latin1", 0, start), 10);
    if (end <= pending.length) {
      yield JSON.parse(pending.toString("utf8", start, end));
      pending = pending.subarray(end);
    }
  }
  throw new Error("Firefox has closed the connection.");
}

export async function startWebKit(display: Display): Promise<Driver> {
  const port = await freePort();
  await display.run("WebKitWebDriver", [`--port=${port}`]);
  await expect(() => fetch(`http://127.0.0.1:${port}/status`), "WebKitWebDriver starts").toPass(STARTING);
  const send = async (path: string, parameters: object) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  };
  // With no options, the driver starts the MiniBrowser that it was built with.
  const { sessionId } = await send("session", { capabilities: {} });
  return (command, parameters) => send(`session/${sessionId}/${COMMANDS[command][0]}`, parameters);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
