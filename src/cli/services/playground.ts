import { join } from "node:path";
import { exampleLines } from "../../../commands/index.js";
import { serviceError } from "../../platform/errors.js";
import type { Language } from "../../platform/language/language.js";
import { occupy, withDataFolder } from "../../platform/redis/lock.js";
import type { Settings } from "../../platform/service/settings.js";
import { lastPagePort } from "../../playground/archive.js";
import { type Playground, pageUrl, startPlayground } from "../../playground/playground.js";
import { privateDataFolder } from "./lifetime.js";
import { startText } from "./text.js";

/** A second playground on the folder would take the first one's jobs, and could not answer them. */
export function startOnlyPlayground(settings: Settings, language: Language): Promise<Playground> {
  const t = startText[language];
  const folder = privateDataFolder(settings, "playground");
  const archive = {
    folder: join(folder, "channel"),
    onTrouble: ({ message }: Error) => console.error(t.archiveTrouble(message)),
  };
  return withDataFolder(folder, async () => {
    const last = lastPagePort(archive);
    if (!(await occupy(folder)))
      throw serviceError(startText, (t) => t.alreadyRunning(last ? pageUrl(last) : folder));
    const playground = await startPlayground(settings.port, exampleLines(), archive);
    if (last && settings.port === undefined && playground.url !== pageUrl(last)) console.error(t.moved(last));
    return playground;
  });
}
