// Every Redis key, with what it holds and when it expires. A change of format takes a new version.

const VERSION = "hanoi:v1";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** How long keys live, in milliseconds. */
export const LIFETIME = {
  rateWindow: 10 * SECOND,
  heavyTurn: 2 * MINUTE,
  heartbeat: 6 * SECOND,
  /** As long as an interaction's token. */
  toldNoWorker: 15 * MINUTE,
  outages: 60 * MINUTE,
  gatewayRefusal: 60 * MINUTE,
  /** As long as an interaction's token. */
  admitted: 15 * MINUTE,
  buttonState: DAY,
  forgotten: DAY,
  practice: DAY,
  attempts: 30 * DAY,
  /** Renewed with every question, and lifted when the quiz ends. */
  pause: 65 * MINUTE,
  channelBacklog: MINUTE,
  rankedQuizzes: DAY,
  /** Quizzes and games, from their last change. */
  activity: 7 * DAY,
  /** A quiz that ended with no players. */
  emptyQuiz: 15 * MINUTE,
} as const;

/** BullMQ keeps its own keys under this prefix. A job is deleted when it ends. */
export const QUEUE_PREFIX = `${VERSION}:queue`;

export const keys = {
  /** Counters of requests in the present window. Expire with it. */
  memberRate: (memberId: string): string => `${VERSION}:rate:member:${memberId}`,
  serverRate: (serverId: string): string => `${VERSION}:rate:server:${serverId}`,
  /** The time by which Discord's limit will have let through the bot's requests to channels so far. `channelBacklog`. */
  channelBacklog: (): string => `${VERSION}:rate:channels`,
  /** The id of a member's running heavy job. Deleted when that ends; else `heavyTurn`. */
  heavyTurn: (memberId: string): string => `${VERSION}:heavy:${memberId}`,
  /** Set of the quizzes for which the member gets no answers in this server. `pause`. */
  pause: (serverId: string, memberId: string): string => `${VERSION}:pause:${serverId}:${memberId}`,
  /** Hash of the requests that are admitted and not yet queued, by interaction id. `admitted`. */
  admitted: (): string => `${QUEUE_PREFIX}:admitted`,
  /** When a bot last reached Redis. `outages`, as is the next. */
  botPulse: (): string => `${VERSION}:heartbeat:bot`,
  /** Sorted set of the spans `START:END` in which no bot did, by their end. */
  outages: (): string => `${VERSION}:heartbeat:outages`,
  /** The code with which the gateway refused a login, by a hash of its settings. `gatewayRefusal`. */
  gatewayRefusal: (hash: string): string => `${VERSION}:upkeep:refusal:${hash}`,
  /** Set of the servers that the bot is in. Kept. */
  joinedServers: (): string => `${VERSION}:upkeep:joined`,
  /** Sorted set of the servers that it has been removed from, by when. Until their data is deleted. */
  leftServers: (): string => `${VERSION}:upkeep:left`,
  /** Sorted set of the times at which Redis's file is to be rewritten. Until it is. */
  rewrites: (): string => `${VERSION}:upkeep:rewrites`,
  /** When a member used `forget`, by a hash of their id, so that an older job stores nothing again. `forgotten`. */
  forgotten: (hash: string): string => `${VERSION}:upkeep:forgotten:${hash}`,
  /** Exists while any worker lives. `heartbeat`. */
  heartbeat: (): string => `${VERSION}:heartbeat`,
  /** Set of the jobs whose user has been told that no worker is running. `toldNoWorker`. */
  toldNoWorker: (): string => `${VERSION}:told-no-worker`,
  /** A button's state that is too long for its custom_id, by its hash. `buttonState`. */
  buttonState: (hash: string): string => `${VERSION}:button:${hash}`,
  /** Sorted set of a member's button states as `HASH:BYTES`, by their last use. `buttonState`. */
  memberButtons: (memberId: string): string => `${VERSION}:member:${memberId}:buttons`,

  // Values are JSON, except for counters and scores. Each feature has the schemas of its own.

  /** A Quiz. `activity`, as are the three below. */
  quiz: (id: string): string => `${VERSION}:quiz:${id}`,
  /** Hash of its Questions, by index. */
  quizQuestions: (id: string): string => `${VERSION}:quiz:${id}:questions`,
  /** Hash of display names, by member id. */
  quizPlayers: (id: string): string => `${VERSION}:quiz:${id}:players`,
  /** Hash of one question's Answers, by member id. */
  quizAnswers: (id: string, index: number): string => `${VERSION}:quiz:${id}:answers:${index}`,
  /** The id of a channel's latest quiz. `activity`. */
  channelQuiz: (channelId: string): string => `${VERSION}:channel:${channelId}:quiz`,
  /** Sorted set of the ids of a server's finished quizzes that its tutors may see, by their end. Twice `activity`. */
  serverQuizzes: (serverId: string): string => `${VERSION}:server:${serverId}:quizzes`,
  /** A Game. `activity`. */
  game: (id: string): string => `${VERSION}:game:${id}`,

  /** Sorted sets of the ids of a member's quizzes and games, by their last change. Twice `activity`. */
  memberActivity: (memberId: string, kind: "quizzes" | "games"): string =>
    `${VERSION}:member:${memberId}:${kind}`,
  /** A member's latest review question, a Practice. `practice`. */
  practice: (memberId: string): string => `${VERSION}:member:${memberId}:practice`,
  /** Hash of a member's latest pastes, and programs with any fix, by id, for a check's buttons. A day after the last. */
  pastes: (memberId: string): string => `${VERSION}:member:${memberId}:pastes`,
  /** Hash of a member's last code in `/hanoi practice`, with any fix, by `RUNG:LANGUAGE`. `attempts`, from the last. */
  attempts: (memberId: string): string => `${VERSION}:member:${memberId}:attempts`,
  /** Their Climb: the rungs passed, and the rung and programming language last used. Kept. */
  climb: (memberId: string): string => `${VERSION}:member:${memberId}:climb`,
  /** How many quizzes have given a member points since the first of them. `rankedQuizzes`. */
  rankedQuizzes: (memberId: string): string => `${VERSION}:member:${memberId}:ranked`,
  /** Hash of the counters `asked:TOPIC` and `right:TOPIC`. Kept, as are the four below. */
  accuracy: (memberId: string): string => `${VERSION}:member:${memberId}:accuracy`,
  /** Hash of review Cards, by topic. */
  cards: (memberId: string): string => `${VERSION}:member:${memberId}:cards`,
  /** Hash of BestGames, by kind of puzzle. */
  bestGames: (memberId: string): string => `${VERSION}:member:${memberId}:best`,
  /** Hash of the puzzles that have scored, by `SERVER:KIND`: the server's `boardResets` at the time. */
  scoredPuzzles: (memberId: string): string => `${VERSION}:member:${memberId}:scored`,
  /** Set of the servers where the member has points. */
  memberServers: (memberId: string): string => `${VERSION}:member:${memberId}:servers`,

  /** Sorted set of points, by member id. Kept. */
  allTimeBoard: (serverId: string): string => `${VERSION}:server:${serverId}:board`,
  /** The same for the week that ends at this time, when it expires. */
  weekBoard: (serverId: string, endsAt: number): string => `${VERSION}:server:${serverId}:board:${endsAt}`,
  /** Hash of display names, by member id. Kept. */
  boardNames: (serverId: string): string => `${VERSION}:server:${serverId}:names`,
  /** How often the boards have been reset. Kept. */
  boardResets: (serverId: string): string => `${VERSION}:server:${serverId}:resets`,

  /** Hash of a server's Assignments, by id. Kept until deleted, as are all below. */
  assignments: (serverId: string): string => `${VERSION}:server:${serverId}:assignments`,
  /** The questions that an assignment took from its deck. */
  assignmentDeck: (id: string): string => `${VERSION}:assignment:${id}:deck`,
  /** The copy that an assignment took of its exercise. */
  assignmentExercise: (id: string): string => `${VERSION}:assignment:${id}:exercise`,
  /** Hash of what each student has done, an Entry, by member id. */
  assignmentEntries: (id: string): string => `${VERSION}:assignment:${id}:entries`,
  /** Hash of the quiz question that each student was last shown, by member id. */
  assignmentShown: (id: string): string => `${VERSION}:assignment:${id}:shown`,
  /** Hash of the Programs that are kept, by the id of their hand-in. */
  assignmentPrograms: (id: string): string => `${VERSION}:assignment:${id}:programs`,
  /** Hash of Students, by member id. */
  students: (serverId: string): string => `${VERSION}:server:${serverId}:students`,
  /** Hash of Decks, by name. */
  decks: (serverId: string): string => `${VERSION}:server:${serverId}:decks`,
  /** Hash of the exercises that its tutors wrote, by name. */
  exercises: (serverId: string): string => `${VERSION}:server:${serverId}:exercises`,
  /** The id of the role whose members are tutors. */
  tutorRole: (serverId: string): string => `${VERSION}:server:${serverId}:tutors`,
  /** The time zone in which deadlines are read. */
  timezone: (serverId: string): string => `${VERSION}:server:${serverId}:timezone`,
  /** Set of the servers where the member is a student. */
  memberClasses: (memberId: string): string => `${VERSION}:member:${memberId}:classes`,
} as const;
