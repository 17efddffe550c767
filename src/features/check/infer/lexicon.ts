// The words that programs print. They are evidence for a reading, and no format depends on them alone.

const list = (words: string): string[] => words.split(" ");

/** Names for the start, the spare and the goal, in lower case. */
export const ROLE_NAMES: readonly (readonly string[])[] = [
  list(
    "source src start starting origin orig beg begin beginning initial init left first one i ⅰ alpha α quelle anfang links origen inicio inicial izquierda origem esquerda gauche départ depart origine sorgente partenza sinistra sumber asal kaynak левый левого начальный 起始 初始 起点 开始 源 左 甲 一 출발 시작 왼쪽",
  ),
  list(
    "auxiliary auxillary auxilary aux helper help spare temp tmp temporary intermediate inter middle mid center centre buffer extra transit second two ii ⅱ beta β zwischen hilfe hilf ablage mitte auxiliar centro medio meio trabalho milieu intermédiaire auxiliaire ausiliario appoggio bantu средний среднего 辅助 中转 中间 过渡 临时 缓冲 作業 中央 中 乙 二 보조 중간 가운데",
  ),
  list(
    "destination dest dst des target goal end final finish right third three iii ⅲ last gamma γ ziel ende rechts destino derecha direita droite arrivée destinazione arrivo destra tujuan hedef правый правого конечный 目标 目的 终点 目標 右 丙 三 도착 목표 오른쪽",
  ),
];

export const SPACES: string = String.raw`[^\S\n]{0,40}`;
export const ARROW: string = String.raw`[-=─━—–~]{0,20}(?:>{1,4}|[→⇒⟶⟹➔➜➡►▶⇨↦])\uFE0F?`;
export const BACK_ARROW: string = "(?:<[-=─—]{1,20}|[←⇐⟵])";

export const TO_WORDS: ReadonlySet<string> = new Set(
  list(
    "to onto into towards toward nach zu auf zum vers à al hacia hasta para naar till til do ke na на в 到 至 向 往 へ から 에서",
  ),
);

export const FROM_WORDS: ReadonlySet<string> = new Set(
  list("from von vom de del da desde du van dari iz из с со 从 從 由"),
);

/** "Between A and C" does not say which way. */
export const AND_WORDS: ReadonlySet<string> = new Set(list("and und et 和 与"));

export const DISK_WORD: string =
  "dis[ck](?:s|os?|hi)?|disques?|plates?|rings?|scheiben?|schijf|cakram|диск\\p{L}*|кольц\\p{L}*|圆盘|盘|盤|碟|원판|원반";

export const STEP_WORD: string = "step|turn|paso|passo|schritt|zug|étape|шаг|ход|langkah|krok|步骤|步驟";

/** A call with its pegs, or a number of disks: such a line is not about one move. */
export const TRACE: RegExp =
  /\w ?\((?:[^,()\n]{1,30},){3}|\d (?:dis[ck]s|discos|rings|plates)\b|(?<![第\d] ?)\d{1,5} ?(?:个(?:盘|圆盘|圆环)|层)/i;

export function escaped(word: string): string {
  return word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

export function roleOf(name: string): number {
  return ROLE_NAMES.findIndex((names) => names.includes(name.toLowerCase()));
}
