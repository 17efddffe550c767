// Real Redis, the built bot and worker as processes of their own, and the loopback Discord.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { Queue } from "bullmq";
import { obtainRedisServer } from "../../dist/src/platform/redis/binary.js";
import { connect } from "../../dist/src/platform/redis/connect.js";
import { LoopbackDiscord } from "../../dist/src/playground/discord/loopback.js";
import { Member } from "./member.js";
import { launch, scratchFolder } from "./program.js";

/** A Redis that stays dead when it is killed, unlike the program's private one. */
export class TestRedis {
  folder = scratchFolder();
  url = `unix:${join(this.folder, "r.sock")}`;
  client = connect(this.url, "patient");

  async start() {
    const args = ["--port", "0", "--unixsocket", join(this.folder, "r.sock"), "--dir", this.folder];
    // A test kills Redis, never the machine, so only a benchmark has to wait for the disk.
    const persistence = [
      "--save",
      "",
      "--appendonly",
      "yes",
      "--appendfsync",
      process.env.VITEST ? "no" : "always",
    ];
    this.process = spawn(await obtainRedisServer(() => {}), [...args, ...persistence], { stdio: "ignore" });
    this.exited = once(this.process, "exit");
    await this.client.ping();
    return this;
  }

  isRunning() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  async kill() {
    this.process?.kill("SIGKILL");
    await this.exited;
  }

  async close() {
    this.client.disconnect();
    await this.kill();
  }
}

export class System {
  /** With `bare`, the caller starts Redis and the processes. */
  async start({ bare = false, bounds = { messages: 20_000, fileBytes: 2 ** 29 } } = {}) {
    this.redis = new TestRedis();
    this.processes = [];
    this.discord = await LoopbackDiscord.start(bounds);
    if (!bare) await this.startProcesses();
    return this;
  }

  async startProcesses() {
    if (!this.redis.process) await this.redis.start();
    [this.bot, this.worker] = await Promise.all([this.run("bot"), this.run("worker")]);
  }

  launch(role, settings = {}, options = {}) {
    const running = launch(
      [role],
      { ...this.discord.settings, REDIS_URL: this.redis.url, ...settings },
      { cwd: this.redis.folder, ...options },
    );
    this.processes.push(running);
    return running;
  }

  async run(role, settings, options) {
    const running = this.launch(role, settings, options);
    await running.prints(/"msg":"Ready"/);
    return running;
  }

  /** Kills the bot and the worker outright, and starts new ones. */
  async crashAndRestart() {
    await Promise.all([this.bot.stop("SIGKILL"), this.worker.stop("SIGKILL")]);
    await this.startProcesses();
  }

  member(traits) {
    return new Member(this.discord, traits);
  }

  /** Jobs in Redis, in any state. */
  async jobs() {
    return (await this.redis.client.keys("hanoi:v1:queue:*-*")).filter(
      (key) => !/stalled-check|:lock$/.test(key),
    );
  }

  queue(lane) {
    // Left to itself, it would store BullMQ's defaults over the product's settings.
    return new Queue(lane, {
      connection: this.redis.client,
      prefix: "hanoi:v1:queue",
      skipMetasUpdate: true,
    });
  }

  /** Jobs that are running, or waiting for a worker. */
  async activeJobs() {
    const counts = ["quick", "heavy", "idle"].map((lane) =>
      this.queue(lane).getJobCountByTypes("wait", "active"),
    );
    return (await Promise.all(counts)).reduce((sum, count) => sum + count);
  }

  /** Every key but the queues' and the short-lived ones, with its value. */
  async storedData() {
    const { client } = this.redis;
    const readers = {
      string: (key) => client.get(key),
      hash: (key) => client.hgetall(key),
      set: (key) => client.smembers(key),
      zset: (key) => client.zrange(key, 0, "-1", "WITHSCORES"),
    };
    const data = {};
    for (const key of (await client.keys("*"))
      .filter((it) => !/:(queue|rate|heavy|heartbeat|upkeep)\b/.test(it))
      .sort()) {
      const type = await client.type(key);
      data[key] = { type, expires: (await client.pttl(key)) > 0, value: await readers[type](key) };
    }
    return data;
  }

  async stopProcesses() {
    await Promise.all(this.processes.map((running) => running.stop("SIGKILL")));
  }

  async stop() {
    await this.stopProcesses();
    await this.redis.close();
    this.discord.close();
  }
}
