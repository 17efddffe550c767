// A person using the bot through the loopback Discord.
import { GUILD_ID } from "../../dist/src/playground/discord/person.js";
import { snowflake } from "../../dist/src/playground/discord/snowflake.js";

export const buttonsOf = (message) => message.components.flatMap((row) => row.components);

/** All the words of a message. */
export function textOf({ content, embeds }) {
  const ofEmbed = ({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ];
  return [content, ...embeds.flatMap(ofEmbed)].filter(Boolean).join("\n");
}

export const codeBlockOf = (message) => /```\w*\n([\s\S]*?)\n```/.exec(textOf(message))[1];

/** Resolves with the first truthy value of `look`, which runs now and after each `event`. */
export function until(emitter, event, look, timeoutMs = 100_000) {
  const timedOut = new Error(`Timed out waiting for ${look}`);
  return new Promise((resolve, reject) => {
    const finish = (settle, value) => {
      clearTimeout(timer);
      emitter.off(event, check);
      settle(value);
    };
    const check = () => {
      const value = look();
      if (value) finish(resolve, value);
    };
    const timer = setTimeout(() => finish(reject, timedOut), timeoutMs);
    emitter.setMaxListeners(0).on(event, check);
    check();
  });
}

/** Each member acts, fifty at a time. How many can be acknowledged in three seconds is for the benchmarks. */
export async function inTurns(members, act) {
  const exchanges = [];
  for (let first = 0; first < members.length; first += 50) {
    exchanges.push(...members.slice(first, first + 50).map((member, n) => act(member, first + n)));
    await until(members[0].discord.interactions, "changed", () =>
      exchanges.every(({ callback }) => callback),
    );
  }
  return exchanges;
}

export const answersTo = (members, exchanges) =>
  Promise.all(members.map((member, n) => member.answerTo(exchanges[n])));

function accepted(exchange, what) {
  if (exchange.kind) throw new Error(`Discord's client refused ${what}: ${JSON.stringify(exchange)}`);
  return exchange;
}

export class Member {
  constructor(discord, traits = {}) {
    this.discord = discord;
    this.person = {
      id: snowflake(),
      name: "Student",
      locale: "en-US",
      // A server without the bot is not on the gateway.
      guildId: traits.withoutBot ? snowflake() : GUILD_ID,
      channelId: snowflake(),
      ...traits,
    };
  }

  /** Someone else in the same channel. */
  neighbour(traits = {}) {
    const { guildId, channelId, thread, withoutBot } = this.person;
    return new Member(this.discord, { guildId, channelId, thread, withoutBot, ...traits });
  }

  /** Sends a command without waiting. `values` maps an option to a Member, a Buffer or `{ name, data }`. */
  send(line, values = {}) {
    const entries = Object.entries(values);
    const named = entries.filter(([, value]) => value instanceof Member);
    const files = Object.fromEntries(entries.filter((entry) => !named.includes(entry)));
    const mentions = named.map(([option, { person }]) => ` ${option}:<@${person.id}>`).join("");
    const others = named.map(([, { person }]) => person);
    return accepted(
      this.discord.client.command(this.person, line + mentions, this.#uploaded(files), others),
      line,
    );
  }

  /** Posts a plain message. */
  say(content, files = []) {
    return this.discord.messages.say(this.person, content, Object.values(this.#uploaded(files)));
  }

  /** Uses a message command, by default the first, without waiting. */
  useOn(
    message,
    name = this.discord.application.commandsFor(this.person).find(({ type }) => type === 3)?.name,
  ) {
    return accepted(this.discord.client.messageCommand(this.person, name, message), name);
  }

  runOn(message, name) {
    return this.answerTo(this.useOn(message, name));
  }

  /** What the bot offers for the last option on the line, as `{ name, value }`. */
  suggestions(line) {
    const exchange = this.discord.client.autocomplete(this.person, line);
    if (!exchange) throw new Error(`Discord's client asks for no suggestions on ${line}`);
    return until(this.discord.interactions, "changed", () => exchange.suggestions);
  }

  /** Clicks the button whose label is, or matches, `label`, without waiting. */
  click(message, label) {
    const button = buttonsOf(message).find((it) =>
      typeof label === "string" ? it.label === label : label.test(it.label),
    );
    if (!button || button.disabled) throw new Error(`No live button ${label} on: ${textOf(message)}`);
    return this.discord.client.click(this.person, message, button.custom_id);
  }

  run(line, values) {
    return this.answerTo(this.send(line, values));
  }

  press(message, label) {
    return this.answerTo(this.click(message, label));
  }

  /** Fills in the form that the exchange opens. A Buffer or `{ name, data }` is an upload. */
  async fill(exchange, values) {
    await until(this.discord.interactions, "changed", () => exchange.modal);
    return this.answerTo(this.discord.client.submit(exchange, this.#uploaded(values)));
  }

  /** The first thing that the bot writes for this interaction. */
  async answerTo(exchange) {
    const id = await until(
      this.discord.interactions,
      "changed",
      () => exchange.followUpIds[0] ?? (exchange.writes > 0 && exchange.originalId),
    );
    return this.discord.messages.get(id);
  }

  /** The latest message in view whose text matches, once there is one. */
  sees(pattern, timeoutMs) {
    return until(
      this.discord.messages,
      "written",
      () => this.view().findLast((message) => pattern.test(textOf(message))),
      timeoutMs,
    );
  }

  view() {
    return this.discord.messages.visibleTo(this.person);
  }

  current(message) {
    return this.discord.messages.get(message.id);
  }

  filesOf(message) {
    return message.attachments.map(({ id }) => this.discord.files.get(id).data);
  }

  #uploaded(values) {
    const idOf = (value) => {
      const file = Buffer.isBuffer(value) ? { name: "output.txt", data: value } : value;
      return file?.data === undefined ? value : this.discord.files.add(file.name, Buffer.from(file.data)).id;
    };
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, idOf(value)]));
  }
}
