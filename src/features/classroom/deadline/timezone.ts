import { FixedOffsetZone, IANAZone } from "luxon";
import type { Suggestion } from "../../../platform/command/command.js";
import { refusal } from "../../../platform/errors.js";
import { halfWidth } from "../../../platform/input/whole-number.js";
import { quote } from "../../../platform/language/format.js";
import { deadlineText } from "./text.js";

const CHINA = /^(beijing|china|北京|上海|中国)( ?time|时间|标准时间)?$/;
const CHINA_NOTE = /\(Beijing, ?北京时间\)/i;
/** Node lists these under their cities' former names. */
const RENAMED = ["Asia/Ho_Chi_Minh", "Asia/Kathmandu", "Asia/Kolkata", "Asia/Yangon", "Europe/Kyiv"];
const WIDEST_OFFSET_MINUTES = 14 * 60;

/** Takes `Asia/Shanghai`, its city alone, or an offset. An abbreviation is refused: CST is in China, Cuba and Chicago. */
export function readTimezone(typed: string): string {
  const plain = halfWidth(typed).replace(CHINA_NOTE, "").trim().toLowerCase();
  if (CHINA.test(plain)) return "Asia/Shanghai";

  const specifier = plain
    .replaceAll(" ", "")
    .replace(/^(gmt|(?=[+-]))/, "utc")
    .replace(/(\d\d)(\d\d)$/, "$1:$2");
  const fixed: FixedOffsetZone | null = FixedOffsetZone.parseSpecifier(specifier);
  if (fixed && Math.abs(fixed.offset(0)) <= WIDEST_OFFSET_MINUTES) return fixed.name;

  const name = plain.replaceAll(" ", "_");
  const listed = knownZones().find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${name}`));
  if (listed) return listed;
  if (name.includes("/") && IANAZone.isValidZone(name)) return name;
  throw refusal(deadlineText, (t) => t.unknownTimezone(quote(typed)));
}

export function timezoneSuggestions(): Suggestion[] {
  const china = { name: "Asia/Shanghai (Beijing, 北京时间)", value: "Asia/Shanghai" };
  const others = ["UTC", ...knownZones()].filter((zone) => zone !== china.value);
  return [china, ...others.map((zone) => ({ name: zone.replaceAll("_", " "), value: zone }))];
}

function knownZones(): string[] {
  return [...new Set([...Intl.supportedValuesOf("timeZone"), ...RENAMED])].sort();
}
