// Generated from the protocol crate by scripts/generate. Do not edit.

export type AnyDefinition =
  | AdviceOfAnyAction
  | Aids
  | Amendment
  | AmendmentEffect
  | AmendmentList
  | AnyAction
  | AnyEvent
  | AnyHistoryItem
  | AnyOutcome
  | AnyPicture
  | AnyRefusal
  | AnyReview
  | AnyRules
  | AnyView
  | AttributedEvent
  | AuditActor
  | AuditEntry
  | AuditEvent
  | AuditTrail
  | Author
  | AweleAction
  | AweleEnd
  | AweleEnding
  | AweleEvent
  | AweleMove
  | AweleOffer
  | AwelePicture
  | AwelePosition
  | AweleRefusal
  | AweleRules
  | AweleView
  | Block
  | Blocks
  | Card
  | ChatLine
  | ChatText
  | ClaimEnd
  | ClaimView
  | ClientMessage
  | Clock
  | ClockView
  | ClubChart
  | ClubChartLine
  | ClubCommand
  | ClubDetails
  | ClubEvent
  | ClubEvents
  | ClubId
  | ClubMeeting
  | ClubMember
  | ClubMemberCommand
  | ClubMemberId
  | ClubMembers
  | ClubMembership
  | ClubName
  | ClubPlace
  | ClubResult
  | ClubResults
  | ClubRival
  | ClubRivals
  | ClubRole
  | ClubSeason
  | ClubStanding
  | ClubStandings
  | ClubTable
  | ClubTableRequest
  | ClubView
  | CoachingOfAnyAction
  | ColumnRole
  | CommandId
  | CommandOutcome
  | Conclusion
  | CountedResult
  | Cup
  | Cups
  | Decider
  | Device
  | Disclosure
  | Dispute
  | DisputeList
  | DisputeRuling
  | ElewenjeweAction
  | ElewenjeweEvent
  | ElewenjewePhase
  | ElewenjewePicture
  | ElewenjeweRefusal
  | ElewenjeweReview
  | ElewenjeweRules
  | ElewenjeweView
  | EntrantCommand
  | EntrantId
  | EntrantStatus
  | EntrantView
  | ExtraRounds
  | FairPlayFigure
  | FairPlayMove
  | FairPlayMoves
  | FairPlayProgress
  | FairPlayReport
  | Farewell
  | FieldSpread
  | FileCause
  | FileProblem
  | Forfeit
  | ForfeitCause
  | FoundMatch
  | FoundMatches
  | FoundOffence
  | Frame
  | FrameChanges
  | GameInfo
  | GameKind
  | GameRating
  | GameResults
  | Greeting
  | HoldView
  | HowItEnded
  | ImportFault
  | ImportFaultKind
  | ImportReport
  | JudgedOffence
  | LanguageCode
  | LastCards
  | Leader
  | Leaderboard
  | LessonActions
  | LessonOfAnyView
  | LessonProgress
  | Level
  | ListColumn
  | ListRow
  | ListedEntrant
  | LiveBoard
  | LiveTable
  | LoggedEntry
  | MatchId
  | MatchInFile
  | MatchList
  | MatchPlayer
  | MatchRating
  | MatchRecord
  | MatchSummary
  | MatchView
  | MemberId
  | MemberView
  | Missed
  | MissedStep
  | MyClub
  | MyClubs
  | MyPlace
  | MyResults
  | MyTable
  | MyTableState
  | MyTables
  | MyTournament
  | MyTournaments
  | Name
  | NameStatus
  | NewBlock
  | NewClub
  | NewName
  | NewPasskey
  | NewReport
  | NewRoom
  | NewTournament
  | Note
  | NoteKind
  | Offence
  | OgnRemark
  | OpenTournament
  | OpenedFile
  | Opponent
  | OrganiserCommand
  | OrganiserNotice
  | Outcome
  | Outcome2
  | PairConduct
  | PairedTable
  | Passkey
  | PasskeyChallenge
  | PasskeyProof
  | Penalty
  | PersonalLink
  | Phrase
  | Pile
  | PlayDirection
  | PlayFault
  | PlayKind
  | PlayReview
  | PlayerConduct
  | PlayerRating
  | PoolMatch
  | PoolRequest
  | PoolRoom
  | PoolStatus
  | PresetInfo
  | Privacy
  | Problem
  | ProblemCode
  | Profile
  | ProfileChoice
  | PublicKey
  | PublicPlay
  | PushKeys
  | PushKind
  | PushMessage
  | PushRequest
  | PushStatus
  | PushSwitches
  | RatingChange
  | RatingProfile
  | Recovered
  | RecoveryText
  | RefereeMode
  | Remainder
  | RemovedEntrant
  | Replay
  | ReportKind
  | ReportReason
  | RestoredSession
  | ResultInFile
  | ResultKind
  | RoomCode
  | RoomLink
  | RoomPreview
  | RoomView
  | RoundList
  | RoundMark
  | RoundSummary
  | RowRole
  | Ruling
  | ScoreLimits
  | Scoring
  | SeasonEvent
  | SeasonRow
  | SeasonTable
  | SeasonTerm
  | Seat
  | SeatChanges
  | Secret
  | SeriesView
  | ServerInfo
  | ServerMessage
  | Settings
  | Sight
  | Signature
  | SignatureCheck
  | SlowOfferView
  | Snapshot
  | StandingCell
  | StandingRow
  | Standings
  | TableChat
  | TableChatLine
  | TableId
  | TablePlayer
  | TableResult
  | TableState
  | TermBasis
  | TieBreakKind
  | TieBreakSum
  | TieBreakTerm
  | TopicCommand
  | TopicMessage
  | TournamentFormat
  | TournamentPhase
  | TournamentRound
  | TournamentSetup
  | TournamentTable
  | TournamentView
  | Update
  | Verdict
  | VerdictReason
  | Workings
  | You;
export type AnyAction = ElewenjeweAction | AweleAction;
/**
 * Something that a player or the referee does.
 */
export type ElewenjeweAction =
  | {
      do: 'shuffle';
      seed: string;
    }
  | {
      do: 'cut';
      text: string;
    }
  | {
      do: 'pass_cut';
      to: Seat;
    }
  | {
      card: Card;
      do: 'trail';
    }
  | {
      card: Card;
      cards?: Card[];
      do: 'scoop';
      piles?: Card[];
    }
  | {
      card: Card;
      cards?: Card[];
      do: 'build';
    }
  | {
      card: Card;
      do: 'ipalemo';
    }
  | {
      card: Card;
      do: 'forfeit';
    }
  | {
      do: 'accuse';
    }
  | {
      do: 'proceed';
    }
  | {
      at: Seat;
      do: 'look';
    }
  | {
      do: 'resign';
      reason?: string | null;
    };
/**
 * A place at the table, numbered from 0 in the order of play.
 */
export type Seat = number;
/**
 * A rank (A 2-9 T J Q K) and a suit (C D H S); the jokers are X1 and X2.
 */
export type Card = string;
/**
 * What a seat does in Awèlé.
 */
export type AweleAction =
  | {
      cup: Cup;
      do: 'sow';
    }
  | {
      do: 'offer';
      /**
       * South's and North's part of the seeds on the board.
       *
       * @minItems 2
       * @maxItems 2
       */
      share: [number, number];
    }
  | {
      do: 'accept';
    }
  | {
      do: 'decline';
    }
  | {
      do: 'resign';
      reason?: string | null;
    }
  | {
      do: 'timeout';
    };
/**
 * A cup. South (seat 0) owns `A`–`F` and North (seat 1) `a`–`f`.
 */
export type Cup = 'A' | 'B' | 'C' | 'D' | 'E' | 'F' | 'a' | 'b' | 'c' | 'd' | 'e' | 'f';
/**
 * Someone in one tournament, numbered from 1 in order of entry. It is public and proves nothing.
 */
export type EntrantId = number;
export type ForfeitCause =
  ('resigned' | 'left' | 'withdrew' | 'disqualified') | 'time' | 'absent' | 'timeouts' | 'ruling';
export type HowItEnded =
  ('played' | 'agreed') | 'forfeit' | 'nobody_came' | 'called_off' | 'stopped' | 'amended';
/**
 * One line of 1 to 300 characters.
 */
export type ChatText = string;
export type ResultKind = 'played' | 'bye' | 'walkover' | 'amended' | 'void';
/**
 * 32 hex digits that cannot be guessed. Whoever has them may read the match.
 */
export type MatchId = string;
/**
 * What an amendment does beyond changing the standings.
 */
export type AmendmentEffect =
  | {
      kind: 'standings_only';
    }
  | {
      kind: 'next_pairing';
    }
  | {
      kind: 'bracket_changed';
      now_out: EntrantId[];
      now_through: EntrantId[];
    }
  | {
      kind: 'replay';
    }
  | {
      kind: 'later_rounds_stand';
    };
/**
 * Names a table of a round that has started. People are shown the round and `number` instead.
 */
export type TableId = number;
export type AnyEvent = ElewenjeweEvent | AweleEvent;
/**
 * Something that happened. Everyone hears it, except `hand` and `seen`.
 */
export type ElewenjeweEvent =
  | {
      commitment: string;
      dealer: Seat;
      is: 'shuffle';
      round: number;
    }
  | {
      is: 'cut_passed';
      seat: Seat;
    }
  | {
      is: 'cut';
      seat?: Seat | null;
      text: string;
    }
  | {
      deal: number;
      each: number;
      is: 'deal';
    }
  | {
      cards: Card[];
      is: 'hand';
    }
  | {
      cards: Card[];
      is: 'remainder';
    }
  | {
      card: Card;
      is: 'trail';
      seat: Seat;
    }
  | {
      /**
       * Jokers that lay on the table and went with the scoop.
       */
      bonus?: Card[];
      card: Card;
      cards: Card[];
      is: 'scoop';
      /**
       * The names of the piles that were taken.
       */
      piles?: Card[];
      seat: Seat;
    }
  | {
      card: Card;
      cards: Card[];
      is: 'build';
      seat: Seat;
    }
  | {
      card: Card;
      cards: Card[];
      is: 'ipalemo';
      seat: Seat;
    }
  | {
      accused: Seat;
      is: 'accusation';
      seat: Seat;
    }
  | {
      /**
       * What was wrong with an illegal play.
       */
      fault?: PlayFault | null;
      is: 'offence';
      offence: Offence;
      /**
       * The pile of a `broken_esun`.
       */
      pile?: Card | null;
      /**
       * The cards of an illegal play, the played one included, now back on the table.
       */
      returned?: Card[];
      seat: Seat;
    }
  | {
      /**
       * Scooped cards that went face up on the table.
       */
      cards: Card[];
      /**
       * Points off the round's score.
       */
      fine: number;
      is: 'penalty';
      /**
       * How many cards the seat must now forfeit.
       */
      owed: number;
      seat: Seat;
    }
  | {
      card: Card;
      is: 'forfeit';
      seat: Seat;
    }
  | {
      is: 'look';
      seat: Seat;
    }
  | {
      cards: Card[];
      is: 'seen';
    }
  | {
      cards: Card[];
      is: 'sweep';
      seat?: Seat | null;
    }
  | {
      is: 'scored';
      summary: RoundSummary;
    }
  | {
      is: 'resignation';
      reason?: string | null;
      seat: Seat;
    }
  | {
      is: 'end';
      scores: number[];
      winners: Seat[];
    };
/**
 * Why a scoop or a build is illegal.
 */
export type PlayFault =
  | {
      why: 'pile_not_alone';
    }
  | {
      card: Card;
      cards: Card[];
      why: 'wrong_rank';
    }
  | {
      cards: Card[];
      number: number;
      why: 'too_high';
    }
  | {
      number: number;
      total: number;
      why: 'wrong_total';
    }
  | {
      number: number;
      total: number;
      why: 'no_grouping';
    }
  | {
      cards: Card[];
      why: 'repeated_rank';
    }
  | {
      ranks: number[];
      why: 'no_card_for_pile';
    };
/**
 * What the referee can punish.
 */
export type Offence =
  'itakuta' | 'dodo' | 'false_esun' | 'broken_esun' | 'false_accusation' | 'touching';
/**
 * What happens in Awèlé. Everyone hears every event.
 */
export type AweleEvent =
  | {
      cup: Cup;
      is: 'sown';
      last: Cup;
      seat: Seat;
      seeds: number;
    }
  | {
      /**
       * From the cup of the last seed backwards.
       */
      cups: Cup[];
      is: 'captured';
      seat: Seat;
      /**
       * The 2 or 3 seeds of each of those cups.
       */
      seeds: number[];
    }
  | {
      cups: Cup[];
      is: 'grand_slam';
      seat: Seat;
    }
  | {
      cups: Cups;
      is: 'must_feed';
      seat: Seat;
    }
  | {
      /**
       * Whether it replaced the opponent's offer.
       */
      counter: boolean;
      is: 'offered';
      seat: Seat;
      /**
       * South's and North's part of the seeds on the board.
       *
       * @minItems 2
       * @maxItems 2
       */
      share: [number, number];
    }
  | {
      is: 'accepted';
      seat: Seat;
    }
  | {
      is: 'declined';
      seat: Seat;
    }
  | {
      is: 'lapsed';
      seat: Seat;
    }
  | {
      is: 'resigned';
      reason?: string | null;
      seat: Seat;
    }
  | {
      is: 'timed_out';
      seat: Seat;
    }
  | (AweleEnding & {
      is: 'ended';
    });
/**
 * A set of cups, written as their letters in the order of sowing: `"ABF"`.
 */
export type Cups = string;
/**
 * Why a game of Awèlé ended.
 */
export type AweleEnd =
  'majority' | 'repetition' | 'no_feed' | 'no_capture' | 'agreed' | 'resigned' | 'time' | 'stopped';
export type AnyHistoryItem = Verdict | AweleMove;
export type PlayKind = 'scoop' | 'build';
/**
 * A `PlayFault` without its cards.
 */
export type VerdictReason =
  | {
      why: 'pile_not_alone';
    }
  | {
      why: 'wrong_rank';
    }
  | {
      number: number;
      why: 'too_high';
    }
  | {
      number: number;
      total: number;
      why: 'wrong_total';
    }
  | {
      number: number;
      total: number;
      why: 'no_grouping';
    }
  | {
      why: 'repeated_rank';
    }
  | {
      why: 'no_card_for_pile';
    };
export type AweleMove = string;
export type AnyOutcome = Outcome | Outcome2;
export type AnyPicture = ElewenjewePicture | AwelePicture;
export type AnyRefusal = ElewenjeweRefusal | AweleRefusal;
/**
 * Why an entry was not accepted. Nothing has changed.
 */
export type ElewenjeweRefusal =
  | {
      code: 'match_over';
    }
  | {
      code: 'no_such_seat';
      seat: Seat;
    }
  | {
      code: 'referee_only';
    }
  | {
      code: 'seat_needed';
    }
  | {
      code: 'no_shuffle_due';
    }
  | {
      code: 'bad_seed';
    }
  | {
      code: 'no_cut_due';
    }
  | {
      code: 'not_your_cut';
      cutter: Seat;
    }
  | {
      code: 'text_too_long';
      max_bytes: number;
    }
  | {
      code: 'no_play_due';
    }
  | {
      code: 'forfeit_due';
      seat: Seat;
    }
  | {
      awaited: Seat;
      code: 'not_your_turn';
    }
  | {
      card: Card;
      code: 'not_in_hand';
    }
  | {
      card: Card;
      code: 'not_loose';
    }
  | {
      code: 'no_such_pile';
      pile: Card;
    }
  | {
      card: Card;
      code: 'named_twice';
    }
  | {
      code: 'nothing_chosen';
    }
  | {
      code: 'joker_needs_ipalemo';
    }
  | {
      card: Card;
      code: 'not_a_joker';
    }
  | {
      code: 'esun_off';
    }
  | {
      code: 'isiwo_off';
    }
  | {
      code: 'between_rounds';
    }
  | {
      code: 'nothing_owed';
    }
  | {
      code: 'nothing_to_accuse';
    }
  | {
      code: 'nothing_waits';
    }
  | {
      code: 'already_resigned';
    }
  | {
      code: 'itakuta';
      fault: PlayFault;
    }
  | {
      code: 'dodo';
      fault: PlayFault;
    }
  | {
      code: 'false_esun';
      fault: PlayFault;
    }
  | {
      code: 'touching';
    };
/**
 * Why an Awèlé action was refused.
 */
export type AweleRefusal =
  | {
      code: 'game_over';
    }
  | {
      code: 'no_such_seat';
    }
  | {
      code: 'not_your_turn';
    }
  | {
      code: 'not_your_cup';
      cup: Cup;
    }
  | {
      code: 'empty_cup';
      cup: Cup;
    }
  | {
      code: 'must_feed';
      cup: Cup;
    }
  | {
      code: 'wrong_share';
      seeds: number;
    }
  | {
      code: 'already_offered';
    }
  | {
      code: 'no_offer';
    };
export type AnyReview = ElewenjeweReview | AweleView;
/**
 * What the table is waiting for: the referee's `shuffle`, the `cut`, a `play`, a `forfeit`, an
 * accusation or else the referee's `proceed`, or nothing because the match is `over`.
 */
export type ElewenjewePhase = 'shuffle' | 'cut' | 'play' | 'forfeit' | 'proceed' | 'over';
export type AnyRules = ElewenjeweRules | AweleRules;
/**
 * Which way round the table is drawn. Seats are always numbered in the order of play.
 */
export type PlayDirection = 'clockwise' | 'anticlockwise';
/**
 * Whether up to three further rounds are played to break a tie for first, or for last.
 */
export type ExtraRounds = 'none' | 'until_winner' | 'until_loser';
/**
 * Who gets what is left on the table when a round ends.
 */
export type LastCards = 'last_player' | 'nobody';
/**
 * An offence costs nothing the first time and points after that (`warning`), scooped cards,
 * cards from the hand, or points (`fine`).
 */
export type Penalty = 'warning' | 'scooped' | 'hand' | 'fine';
/**
 * An illegal play is refused (`guided`), punished at once (`strict`), or stands unless an
 * opponent accuses it (`challenge`).
 */
export type RefereeMode = 'guided' | 'strict' | 'challenge';
/**
 * What becomes of cards too few for a deal. `deal` gives two players one each, and otherwise
 * means `table`.
 */
export type Remainder = 'deal' | 'table' | 'unused';
/**
 * A position as OGN's FEN writes it: the cups `A`–`f`, South's and North's captures, and the
 * side to move, as in `4-4-4-4-4-0-5-5-5-5-4-4-0-0-N`.
 */
export type AwelePosition = string;
export type AnyView = ElewenjeweView | AweleView;
/**
 * An event, and who made the entry that caused it where the seat's owner did not.
 */
export type AttributedEvent = AttributedEvent1 & {
  by?: Author | null;
};
export type AttributedEvent1 = ElewenjeweEvent | AweleEvent;
export type Author = 'bot' | 'referee';
export type AuditActor = 'organiser' | 'entrant' | 'referee';
/**
 * A `table` is a number in its round, and null means every table.
 */
export type AuditEvent =
  | {
      is: 'created';
    }
  | {
      changed: string[];
      is: 'configured';
    }
  | {
      is: 'secret_replaced';
    }
  | {
      entrant: EntrantId;
      is: 'entered';
      late: boolean;
    }
  | {
      entrant: EntrantId;
      is: 'renamed';
    }
  | {
      entrant: EntrantId;
      is: 'removed';
    }
  | {
      is: 'seeded';
      order: EntrantId[];
    }
  | {
      entrants: EntrantId[];
      is: 'links_issued';
    }
  | {
      entrant: EntrantId;
      is: 'link_opened';
    }
  | {
      entrant: EntrantId;
      is: 'withdrew';
    }
  | {
      entrant: EntrantId;
      is: 'returned';
    }
  | {
      entrant: EntrantId;
      is: 'no_show';
      round: number;
    }
  | {
      entrant: EntrantId;
      is: 'disqualified';
      reason: ChatText;
    }
  | {
      is: 'swapped';
      one: EntrantId;
      other: EntrantId;
      round: number;
    }
  | {
      is: 'round_started';
      round: number;
    }
  | {
      is: 'replay_started';
      round: number;
      table: number;
    }
  | {
      is: 'result';
      players: EntrantId[];
      result: TableResult;
      round: number;
      table: number;
    }
  | {
      is: 'deserted';
      round: number;
      table: number;
    }
  | {
      is: 'paused';
      round: number;
      table?: number | null;
    }
  | {
      is: 'resumed';
      round: number;
      table?: number | null;
    }
  | {
      entrant?: EntrantId | null;
      is: 'time_added';
      round: number;
      seconds: number;
      table: number;
    }
  | {
      is: 'message';
      round: number;
      table?: number | null;
      text: ChatText;
    }
  | {
      dispute: number;
      entrant: EntrantId;
      is: 'called';
      round: number;
      table: number;
    }
  | {
      dispute: number;
      is: 'ruled';
      text: ChatText;
      upheld: boolean;
    }
  | {
      amendment: number;
      effect: AmendmentEffect;
      is: 'amended';
      /**
       * By seat.
       */
      players?: EntrantId[];
      reason: ChatText;
      /**
       * The new one.
       */
      result?: TableResult | null;
      round: number;
      table: number;
    }
  | {
      is: 'finished';
    };
/**
 * A player's name: 1 to 48 letters in any script, with at least one letter or digit.
 */
export type Name = string;
/**
 * A person or bot in one room. It is public and proves nothing.
 */
export type MemberId = number;
/**
 * Why a claim was not granted.
 */
export type ClaimEnd = ('refused' | 'owner_returned' | 'nobody_to_approve') | 'gone';
/**
 * From a client to the server. A message with an `id` gets exactly one `ack` or `error` with that
 * id. One without gets only errors, and is not safe to send twice.
 */
export type ClientMessage = {
  id?: CommandId | null;
} & ClientMessage1;
/**
 * Chosen by the sender: 1 to 36 letters, digits, `-` or `_`, never used twice by one player in one
 * room, even across connections. A command that is sent again under its id applies once.
 */
export type CommandId = string;
export type ClientMessage1 =
  | {
      room: string;
      secret: Secret;
      type: 'hello';
    }
  | {
      /**
       * From now on this socket gets a beat after so many quiet seconds, from 4 to 60.
       */
      beat_s?: number | null;
      type: 'ping';
    }
  | {
      name: string;
      spectate?: boolean;
      type: 'join';
    }
  | {
      seated: boolean;
      type: 'sit';
    }
  | {
      type: 'leave';
    }
  | {
      settings: Settings;
      type: 'configure';
    }
  | {
      locked: boolean;
      type: 'lock';
    }
  | {
      level: Level;
      type: 'add_bot';
    }
  | {
      member: MemberId;
      type: 'remove';
    }
  | {
      member: MemberId;
      type: 'pass_host';
    }
  | {
      type: 'start';
    }
  | {
      players?: number | null;
      type: 'start_with';
    }
  | {
      turn_s: number;
      type: 'go_slow';
    }
  | {
      type: 'stay_live';
    }
  | {
      type: 'rematch';
    }
  | {
      action: AnyAction;
      turn: number;
      type: 'play';
    }
  | {
      turn: number;
      type: 'shown';
    }
  | {
      turn: number;
      type: 'wave';
    }
  | {
      type: 'hint';
    }
  | {
      text: string;
      type: 'chat';
    }
  | {
      member: MemberId;
      type: 'stand_in';
    }
  | {
      member: MemberId;
      type: 'claim';
    }
  | {
      type: 'withdraw_claim';
    }
  | {
      approve: boolean;
      member: MemberId;
      type: 'vote';
    }
  | {
      hidden: boolean;
      type: 'attention';
    };
/**
 * A device's credential: 32 to 128 random letters, digits, `-` or `_`, made by the device itself.
 */
export type Secret = string;
/**
 * How long players may think.
 */
export type Clock =
  | {
      kind: 'none';
    }
  | {
      kind: 'per_turn';
      turn_s: number;
    }
  | {
      increment_s: number;
      initial_s: number;
      kind: 'bank';
    }
  | {
      kind: 'slow';
      turn_s: number;
    };
export type GameKind = 'elewenjewe' | 'awele';
/**
 * How well a bot plays, weakest first. Each game offers some of these.
 */
export type Level =
  | 'beginner'
  | 'novice'
  | 'apprentice'
  | 'greedy'
  | 'casual'
  | 'keen'
  | 'careful'
  | 'steady'
  | 'regular'
  | 'shrewd'
  | 'club'
  | 'skilled'
  | 'seasoned'
  | 'veteran'
  | 'champion'
  | 'expert';
/**
 * Someone in one club. It is public and proves nothing.
 */
export type ClubMemberId = number;
/**
 * `POST /api/v1/clubs/{club}/commands`, for its admins.
 */
export type ClubCommand =
  | {
      approval?: boolean | null;
      do: 'configure';
      name?: string | null;
      public?: boolean | null;
      time_zone?: string | null;
    }
  | {
      do: 'house_rules';
      settings: Settings;
    }
  | {
      do: 'meet';
      meeting?: ClubMeeting | null;
    }
  | {
      do: 'replace_link';
    }
  | {
      do: 'approve';
      member: ClubMemberId;
    }
  | {
      do: 'remove';
      member: ClubMemberId;
    }
  | {
      admin: boolean;
      do: 'appoint';
      member: ClubMemberId;
    }
  | {
      best?: number | null;
      do: 'season';
      name: string;
      season?: number | null;
    }
  | {
      do: 'remove_season';
      season: number;
    }
  | {
      do: 'count_event';
      season?: number | null;
      tournament: string;
    }
  | {
      do: 'close';
    };
export type TournamentPhase = ('playing' | 'between_rounds' | 'finished') | 'entry' | 'held';
export type ClubRole = ('member' | 'admin') | 'asked';
/**
 * The short code in a room's link. Reading it forgives case, spaces and hyphens.
 */
export type RoomCode = string;
export type MyTableState = 'playing' | 'lobby' | 'over';
/**
 * The code in a club's link. It is written like a [`RoomCode`], and read as forgivingly.
 */
export type ClubId = RoomCode;
/**
 * `POST /api/v1/clubs/{club}/me`
 */
export type ClubMemberCommand =
  | {
      do: 'join';
      /**
       * The `link_key` of the invitation.
       */
      key?: string | null;
      name: string;
    }
  | {
      do: 'leave';
    }
  | {
      do: 'notify';
      on: boolean;
    };
/**
 * The club, school or team that an entrant plays for: one line of at most 80 characters.
 */
export type ClubName = string;
/**
 * A name is put together from its columns in this order, and from left to right within a role.
 */
export type ColumnRole =
  ('name' | 'surname' | 'rating' | 'seed' | 'club' | 'unused') | 'first_name';
export type Decider = 'lot' | 'seed';
/**
 * `POST /api/v1/tournaments/{id}/me`, with the player's own secret.
 */
export type EntrantCommand =
  | {
      do: 'join';
      name: string;
    }
  | {
      do: 'claim';
      link: Secret;
    }
  | {
      do: 'organise';
      /**
       * The organiser's secret.
       */
      link: Secret;
    }
  | {
      do: 'withdraw';
    }
  | {
      do: 'return';
    }
  | {
      do: 'call';
      text?: ChatText | null;
    };
export type EntrantStatus = 'active' | 'withdrawn' | 'no_show' | 'disqualified' | 'eliminated';
/**
 * A column of the report.
 */
export type FairPlayFigure =
  | 'matches'
  | 'plays'
  | 'illegal'
  | 'caught'
  | 'unaccused'
  | 'accusations'
  | 'false_accusations'
  | 'given_away'
  | 'best_moves'
  | 'move_ms'
  | 'timeouts'
  | 'disconnections'
  | 'resignations';
export type Farewell =
  'reconnect' | 'refused' | 'left' | 'removed' | 'replaced' | 'too_many_tabs' | 'closed';
/**
 * Later versions may add more.
 */
export type FileCause =
  | ('empty' | 'not_text' | 'broken_json' | 'broken_ogn' | 'impossible_move')
  | 'too_large'
  | 'spreadsheet'
  | 'not_a_record'
  | 'too_new'
  | 'other_game'
  | 'malformed'
  | 'wrong_seed'
  | 'wrong_result'
  | 'numeric_notation'
  | 'chess_notation';
export type ImportFaultKind =
  | {
      kind: 'not_text';
    }
  | {
      kind: 'too_large';
    }
  | {
      kind: 'no_names';
    }
  | {
      kind: 'missing_name';
    }
  | {
      kind: 'bad_name';
    }
  | {
      kind: 'lost_letters';
    }
  | {
      kind: 'bad_number';
    }
  | {
      kind: 'duplicate';
      other_line: number;
    }
  | {
      kind: 'already_entered';
    }
  | {
      columns: string[];
      kind: 'which_column';
    }
  | {
      kind: 'extra_cells';
    }
  | {
      kind: 'open_quote';
    }
  | {
      kind: 'unclear_line';
    }
  | {
      kind: 'too_many';
      most: number;
    };
export type RowRole = ('entrant' | 'headings') | 'skipped' | 'unclear';
/**
 * English, French or Yorùbá.
 */
export type LanguageCode = 'en' | 'fr' | 'yo';
/**
 * Whether the learner has reached a step's goal. After `missed`, they start the step again.
 */
export type LessonProgress = 'playing' | 'passed' | 'missed';
/**
 * An entry of the log with what the server adds to it.
 */
export type LoggedEntry = LoggedEntry1 & {
  /**
   * Since the match started.
   */
  at_ms?: number | null;
  /**
   * Who made the entry for the seat, where its owner did not.
   */
  by?: Author | null;
  /**
   * On a shuffle: the hash of its seed, as everyone was shown it before the cut.
   */
  commitment?: string | null;
  /**
   * Left out for the referee's entries.
   */
  seat?: Seat | null;
};
export type LoggedEntry1 = ElewenjeweAction | AweleAction;
export type NoteKind =
  | ('removed' | 'paused' | 'resumed' | 'time_added')
  | 'away'
  | 'back'
  | 'stand_in'
  | 'reclaimed'
  | 'taken_back'
  | 'ruled'
  | 'nobody_came'
  | 'called_off'
  | 'slowed'
  | 'other';
export type ReportKind =
  'member' | 'chat' | 'entrant' | 'profile' | 'tournament' | 'club' | 'club_member';
export type ReportReason = 'abuse' | 'impersonation' | 'spam' | 'other';
/**
 * Where a file could be read in two ways, or tells another story than its replay. Later versions
 * may add more.
 */
export type OgnRemark =
  | {
      line: number;
      remark: 'lines_joined';
    }
  | {
      line: number;
      remark: 'moves_in_comment';
    }
  | {
      remark: 'split_assumed';
    }
  | {
      remark: 'forfeit_assumed';
    }
  | {
      remark: 'majority_assumed';
    }
  | {
      remark: 'other_result';
      stated: string;
    }
  | {
      remark: 'unused_result';
      stated: string;
    }
  | {
      moves: string;
      remark: 'played_on';
    };
/**
 * What the server found when it checked a record's signature, names and amendments.
 */
export type SignatureCheck = 'unsigned' | 'this_server' | 'other_key' | 'broken';
/**
 * `POST /api/v1/tournaments/{id}/commands`, with the organiser's secret.
 */
export type OrganiserCommand =
  | {
      do: 'configure';
      /**
       * The setup that the sender started from. Only the fields that differ from it are then
       * changed, and the answer is `stale` if someone else has changed one of those since.
       */
      from?: TournamentSetup | null;
      setup: TournamentSetup;
    }
  | {
      do: 'replace_secret';
    }
  | {
      club?: string | null;
      /**
       * Confirms that this is not the same person as an entrant whose name looks the same.
       */
      distinct?: boolean;
      do: 'add';
      name: string;
      rating?: number | null;
    }
  | {
      /**
       * Null keeps their club, and an empty one removes it.
       */
      club?: string | null;
      /**
       * As in `add`.
       */
      distinct?: boolean;
      do: 'rename';
      entrant: EntrantId;
      name: string;
    }
  | {
      do: 'remove';
      entrant: EntrantId;
    }
  | {
      do: 'seed';
      order: EntrantId[];
    }
  | {
      do: 'issue_links';
      entrants: EntrantId[];
    }
  | {
      do: 'withdraw';
      entrant: EntrantId;
    }
  | {
      do: 'return';
      entrant: EntrantId;
    }
  | {
      do: 'disqualify';
      entrant: EntrantId;
      reason: ChatText;
    }
  | {
      do: 'swap';
      one: EntrantId;
      other: EntrantId;
      round: number;
    }
  | {
      do: 'start_round';
      round: number;
    }
  | {
      do: 'pause';
      table?: TableId | null;
    }
  | {
      do: 'resume';
      table?: TableId | null;
    }
  | {
      do: 'message';
      table?: TableId | null;
      text: ChatText;
    }
  | {
      do: 'add_time';
      entrant?: EntrantId | null;
      /**
       * An order that is sent again under its id applies once.
       */
      id?: CommandId | null;
      seconds: number;
      table: TableId;
    }
  | {
      dispute: number;
      do: 'rule';
      text: ChatText;
      upheld: boolean;
    }
  | {
      do: 'amend';
      /**
       * Changes nothing, and only answers with the `effect`.
       */
      preview?: boolean;
      /**
       * Signed and published for good, so it should name nobody.
       */
      reason: ChatText;
      ruling: Ruling;
      table: TableId;
    }
  | {
      do: 'finish';
    };
export type TournamentFormat =
  | {
      double?: boolean;
      kind: 'round_robin';
    }
  | {
      kind: 'knockout';
    }
  | {
      kind: 'swiss';
      rounds: number;
    }
  | {
      kind: 'elimination';
      table_size: number;
    };
export type TieBreakKind = 'head_to_head' | 'buchholz' | 'sonneborn_berger' | 'score';
/**
 * All that strangers can say at a pool's table, as the `text` of a `chat`. It travels in English,
 * and a client shows it in its reader's language.
 */
export type Phrase =
  | 'Hello'
  | 'Good luck'
  | 'Well played'
  | 'Oops'
  | 'One moment'
  | 'Thank you'
  | 'Good game'
  | 'Goodbye';
/**
 * The stable name of a cause. Later versions may add more.
 */
export type ProblemCode =
  | 'malformed'
  | 'too_large'
  | 'unknown_type'
  | 'hello_first'
  | 'bad_secret'
  | 'bad_room_code'
  | 'bad_name'
  | 'bad_chat'
  | 'bad_settings'
  | 'bad_file'
  | 'bad_origin'
  | 'not_found'
  | 'no_such_room'
  | 'no_such_match'
  | 'no_such_member'
  | 'forbidden'
  | 'not_joined'
  | 'not_host'
  | 'not_playing'
  | 'removed'
  | 'banned'
  | 'locked'
  | 'name_taken'
  | 'table_full'
  | 'room_full'
  | 'too_few_players'
  | 'match_in_progress'
  | 'no_match'
  | 'not_away'
  | 'nobody_to_approve'
  | 'claim_pending'
  | 'no_claim'
  | 'no_hints'
  | 'earlier_cards'
  | 'paused'
  | 'room_closed'
  | 'stale'
  | 'already_played'
  | 'out_of_time'
  | 'refused'
  | 'no_such_tournament'
  | 'no_such_entrant'
  | 'no_such_table'
  | 'no_such_dispute'
  | 'not_organiser'
  | 'not_entered'
  | 'bad_link'
  | 'bad_ruling'
  | 'bad_pairing'
  | 'already_entered'
  | 'entry_closed'
  | 'tournament_full'
  | 'tournament_started'
  | 'tournament_over'
  | 'disqualified'
  | 'eliminated'
  | 'round_in_progress'
  | 'wrong_round'
  | 'dispute_open'
  | 'too_many_calls'
  | 'not_scored'
  | 'no_such_club'
  | 'not_member'
  | 'not_admin'
  | 'last_admin'
  | 'club_full'
  | 'signed_out'
  | 'bad_recovery_code'
  | 'bad_passkey'
  | 'rate_limited'
  | 'server_full'
  | 'unavailable'
  | 'internal';
export type PushKind = 'your_turn' | 'time_nearly_up' | 'rematch' | 'round_starts' | 'club_table';
export type RoundMark = ('win' | 'draw' | 'loss' | 'bye' | 'absent') | 'walkover' | 'stayed';
/**
 * From the server to a client, which ignores a `type` that it does not know.
 */
export type ServerMessage =
  | (Snapshot & {
      type: 'snapshot';
    })
  | {
      room: RoomView;
      type: 'room';
    }
  | (Update & {
      type: 'update';
    })
  | {
      line: ChatLine;
      type: 'chat';
    }
  | {
      count: number;
      type: 'watchers';
    }
  | {
      hint?: AnyAction | null;
      id: CommandId;
      type: 'ack';
    }
  | {
      id: CommandId;
      type: 'held';
    }
  | {
      code: ProblemCode;
      /**
       * With `bad_file`, for a record or OGN file: the cause, for a client to put into its own words.
       */
      file?: FileProblem | null;
      id?: CommandId | null;
      /**
       * An English sentence that names the cause. Its wording may change; the code does not.
       */
      message: string;
      /**
       * With `refused`: the game's own reason.
       */
      refusal?: AnyRefusal | null;
      type: 'error';
    }
  | {
      member: MemberId;
      type: 'claim_ended';
      why: ClaimEnd;
    }
  | {
      stalled: boolean;
      type: 'stalled';
    }
  | {
      type: 'beat';
    }
  | {
      reason: Farewell;
      type: 'bye';
    };
/**
 * What a term's `value` is.
 */
export type TermBasis = 'opponent_points' | 'own_points' | 'match_points' | 'match_score';
/**
 * From a client to the server.
 */
export type TopicCommand =
  | {
      /**
       * The client's own number for this subscription, which every message about it carries.
       */
      id: number;
      /**
       * What would be the bearer token of a request.
       */
      secret?: Secret | null;
      /**
       * A path below `/api/v1`, such as `/tournaments/BK7M4TXD/standings`.
       */
      topic: string;
      type: 'follow';
    }
  | {
      id: number;
      type: 'unfollow';
    }
  | {
      type: 'ping';
    };
/**
 * From the server to a client, which ignores a `type` that it does not know.
 */
export type TopicMessage =
  | {
      id: number;
      type: 'state';
      value: unknown;
      version: number;
    }
  | {
      from: number;
      id: number;
      patch: unknown;
      type: 'change';
      version: number;
    }
  | {
      id: number;
      type: 'stale';
      version: number;
    }
  | {
      code: ProblemCode;
      /**
       * With `bad_file`, for a record or OGN file: the cause, for a client to put into its own words.
       */
      file?: FileProblem | null;
      id?: number | null;
      /**
       * An English sentence that names the cause. Its wording may change; the code does not.
       */
      message: string;
      /**
       * With `refused`: the game's own reason.
       */
      refusal?: AnyRefusal | null;
      type: 'error';
    }
  | {
      now_ms: number;
      type: 'beat';
    }
  | {
      reason: Farewell;
      type: 'bye';
    };

/**
 * A decision that could have been better.
 */
export interface AdviceOfAnyAction {
  /**
   * What to do instead, in the position before the entry.
   */
  better: AnyAction;
  /**
   * The points of lead that the decision is expected to have cost.
   */
  cost: number;
  /**
   * Counts log entries from 0.
   */
  entry: number;
  seat: Seat;
}
/**
 * The help that a table gives. The two differ only where `aids` was left out.
 */
export interface Aids {
  /**
   * A client adds up, warns of an illegal play, and shows where a sowing ends.
   */
  counting: boolean;
  /**
   * The `hint` command is answered.
   */
  hints: boolean;
}
/**
 * A correction that stands beside a match's record, which never changes.
 */
export interface Amendment {
  after: TableResult;
  /**
   * From 1 in each tournament. A later one for the same table replaces an earlier one.
   */
  amendment: number;
  /**
   * The match, whose record lists this under `amendments`. Null where there is none, and
   * until the room of a stopped match has stored its record.
   */
  amends?: MatchId | null;
  at_ms: number;
  /**
   * Null where the match was stopped.
   */
  before?: TableResult | null;
  effect: AmendmentEffect;
  /**
   * By seat.
   */
  players: EntrantId[];
  reason: ChatText;
  round: number;
  /**
   * By the server's key, over the canonical JSON of the other fields.
   */
  signature?: Signature | null;
  table: TableId;
  table_number: number;
  tournament: string;
}
export interface TableResult {
  /**
   * Those who never came, or had withdrawn.
   */
  absent: EntrantId[];
  /**
   * How it came about. Left out for a bye, and in a result that version 1.0.0 stored.
   */
  conclusion?: Conclusion | null;
  kind: ResultKind;
  /**
   * At an elimination table: who leaves.
   */
  leaving: EntrantId[];
  /**
   * Cards or seeds by seat. Empty where there are none.
   */
  scores: number[];
  /**
   * Two for a draw, and none when both lose.
   */
  winners: EntrantId[];
}
/**
 * How a match came to its result, in terms that fit every game.
 */
export interface Conclusion {
  /**
   * The first to give up first. A match of three or more can be played out in spite of some.
   */
  forfeits: Forfeit[];
  how: HowItEnded;
  /**
   * The organiser's, for a result that they set.
   */
  reason?: ChatText | null;
}
export interface Forfeit {
  cause: ForfeitCause;
  seat: Seat;
}
/**
 * An Ed25519 signature over the canonical JSON (RFC 8785) of what it stands beside.
 */
export interface Signature {
  /**
   * The first 16 hex digits of the SHA-256 of the key's 32 bytes.
   */
  key_id: string;
  /**
   * 64 hex digits. Anyone can sign with a key of their own, so compare it with the server's.
   */
  public_key: string;
  /**
   * 128 hex digits.
   */
  value: string;
}
/**
 * `GET /api/v1/tournaments/{id}/amendments`, oldest first.
 */
export interface AmendmentList {
  amendments: Amendment[];
}
/**
 * A scored round, with all that is needed to check its shuffle.
 */
export interface RoundSummary {
  /**
   * The text of the cut.
   */
  cut: string;
  /**
   * Null when the referee cut, and then the shuffle proves nothing.
   */
  cut_by?: Seat | null;
  dealer: Seat;
  /**
   * By seat.
   */
  fines: number[];
  /**
   * Counted from 1.
   */
  round: number;
  /**
   * Cards by seat, the last sweep included.
   */
  scooped: number[];
  /**
   * By seat: scooped cards less fines.
   */
  scores: number[];
  seed: string;
  /**
   * How many cards were left on the table.
   */
  swept: number;
  /**
   * Who got the cards left on the table; null for nobody.
   */
  swept_by?: Seat | null;
}
/**
 * How a game of Awèlé ended.
 */
export interface AweleEnding {
  end: AweleEnd;
  /**
   * By seat: captures and share together.
   *
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  /**
   * South's and North's part of the seeds that were left on the board.
   *
   * @minItems 2
   * @maxItems 2
   */
  share: [number, number];
  /**
   * Both seats in a draw.
   */
  winners: Seat[];
}
/**
 * A judged offence as it can be read again. It names no card, since any may have been scooped.
 */
export interface Verdict {
  /**
   * Who caught the illegal play, unless the referee did.
   */
  accuser?: Seat | null;
  /**
   * Counts log entries from 0.
   */
  entry: number;
  /**
   * How many points it cost.
   */
  fine: number;
  /**
   * How many scooped cards it cost.
   */
  lost: number;
  offence: Offence;
  /**
   * How many cards from the hand it cost.
   */
  owed: number;
  /**
   * What was undone, or falsely accused.
   */
  play?: PlayKind | null;
  /**
   * Why the play was illegal.
   */
  reason?: VerdictReason | null;
  /**
   * How many cards went back on the table when the play was undone.
   */
  returned: number;
  round: number;
  /**
   * The offender.
   */
  seat: Seat;
  /**
   * Who was falsely accused, or had their pile touched.
   */
  wronged?: Seat | null;
}
/**
 * The `result` of a match record.
 */
export interface Outcome {
  /**
   * In the order in which they were judged.
   */
  offences: JudgedOffence[];
  /**
   * The scores of each scored round, by seat.
   */
  rounds: number[][];
  /**
   * By seat.
   */
  scores: number[];
  /**
   * The winning seat, or several in a tie.
   */
  winners: Seat[];
}
/**
 * An offence and its place in the log.
 */
export interface JudgedOffence {
  /**
   * Counts log entries from 0.
   */
  entry: number;
  offence: Offence;
  seat: Seat;
}
/**
 * The `result` of a match record.
 */
export interface Outcome2 {
  /**
   * By seat, before the board was shared out.
   *
   * @minItems 2
   * @maxItems 2
   */
  captured: [number, number];
  end: AweleEnd;
  /**
   * By seat.
   */
  scores: number[];
  /**
   * The winning seat, or several in a tie.
   */
  winners: Seat[];
}
/**
 * What a small board shows: the cards that lie face up.
 */
export interface ElewenjewePicture {
  piles: Pile[];
  table: Card[];
}
/**
 * A protected pile (Esun), which is scooped whole and alone.
 */
export interface Pile {
  /**
   * It outlasted its deal, and is nobody's duty any more.
   */
  broken: boolean;
  builder: Seat;
  /**
   * All its cards, `name` included.
   */
  cards: Card[];
  /**
   * The card that built it.
   */
  name: Card;
}
/**
 * What a small board shows.
 */
export interface AwelePicture {
  /**
   * The seeds in `A`–`F`, then `a`–`f`.
   *
   * @minItems 12
   * @maxItems 12
   */
  cups: [
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number
  ];
}
/**
 * The position with nothing hidden, for replays.
 */
export interface ElewenjeweReview {
  /**
   * By seat, in the order dealt.
   */
  hands: Card[][];
  /**
   * The offences judged during the latest entry.
   */
  judged: JudgedOffence[];
  /**
   * The scoop or build that the latest entry made or accused.
   */
  play?: PlayReview | null;
  /**
   * Each seat's score so far, the round being played included.
   */
  running: number[];
  /**
   * By seat.
   */
  scooped: Card[][];
  /**
   * Top card first. Its order means nothing before the cut.
   */
  stock: Card[];
  /**
   * Every illegal play so far that has not been accused, with the entry that made it.
   */
  unaccused: JudgedOffence[];
  /**
   * What a spectator saw. A seat saw the same, and its own hand.
   */
  view: ElewenjeweView;
}
/**
 * A scoop or a build, and the arithmetic that makes it legal or not.
 */
export interface PlayReview {
  accused_by?: Seat | null;
  /**
   * True for a build, false for a scoop.
   */
  build: boolean;
  card: Card;
  /**
   * All that was chosen from the table, the contents of piles included.
   */
  cards: Card[];
  /**
   * The log entry that made the play.
   */
  entry: number;
  /**
   * Null for a legal play.
   */
  fault?: PlayFault | null;
  /**
   * The groups that add up: for a legal play, and for a scoop that is only `dodo`.
   */
  groups: Card[][];
  /**
   * Null for a legal play.
   */
  offence?: Offence | null;
  seat: Seat;
  /**
   * The card that the groups add up to: the played one, or for a build the one kept in hand.
   */
  taker?: Card | null;
}
/**
 * The table as one viewer may see it.
 */
export interface ElewenjeweView {
  /**
   * The seat whose scoop or build any other seat may accuse.
   */
  accusable?: Seat | null;
  /**
   * Who must cut, play or forfeit.
   */
  awaited?: Seat | null;
  /**
   * The SHA-256 of the round's seed.
   */
  commitment?: string | null;
  /**
   * The deal being played, counted from 1; 0 before the cut.
   */
  deal: number;
  dealer: Seat;
  /**
   * How many deals the round has.
   */
  deals: number;
  /**
   * Each seat's fines; 0 again once the round is scored.
   */
  fines: number[];
  /**
   * The viewer's own cards in the order dealt; empty for a spectator.
   */
  hand: Card[];
  /**
   * The number of cards in each seat's hand.
   */
  held: number[];
  /**
   * The round scored most recently.
   */
  last_round?: RoundSummary | null;
  /**
   * The latest 20 offences of the match, oldest first.
   */
  offences: JudgedOffence[];
  /**
   * How many cards the awaited seat must still forfeit.
   */
  owed: number;
  phase: ElewenjewePhase;
  /**
   * In the order in which they were built.
   */
  piles: Pile[];
  /**
   * The first to give up first.
   */
  resigned: Seat[];
  /**
   * The round last shuffled, counted from 1. It passes the agreed number in extra rounds.
   */
  round: number;
  /**
   * The scores of each scored round, by seat.
   */
  rounds: number[][];
  /**
   * The number of cards that each seat has scooped; 0 again once the round is scored. Under
   * `count_at_end` it is always 0.
   */
  scooped: number[];
  /**
   * The number of cards not yet dealt.
   */
  stock: number;
  /**
   * The loose cards, by rank and suit. A joker here cannot be chosen.
   */
  table: Card[];
  /**
   * Each seat's total over the scored rounds.
   */
  totals: number[];
  /**
   * Empty until the match is over.
   */
  winners: Seat[];
}
/**
 * An Awèlé board, the same for every viewer.
 */
export interface AweleView {
  /**
   * By seat.
   *
   * @minItems 2
   * @maxItems 2
   */
  captured: [number, number];
  /**
   * The seeds in `A`–`F`, then `a`–`f`. At the end, as they lay before being shared out.
   *
   * @minItems 12
   * @maxItems 12
   */
  cups: [
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number,
    number
  ];
  /**
   * Null until the game is over.
   */
  ending?: AweleEnding | null;
  /**
   * The cup that was sown last.
   */
  last_move?: Cup | null;
  /**
   * The cups that the player to move may sow.
   */
  legal: Cups;
  /**
   * By seat, who may still make an offer before the next move.
   *
   * @minItems 2
   * @maxItems 2
   */
  may_offer: [boolean, boolean];
  /**
   * The opponent's row is empty, so only cups that reach it are legal.
   */
  must_feed: boolean;
  /**
   * The offer that stands.
   */
  offer?: AweleOffer | null;
  /**
   * Null once the game is over.
   */
  to_move?: Seat | null;
}
/**
 * An offer to end the game by sharing out the seeds on the board.
 */
export interface AweleOffer {
  by: Seat;
  /**
   * South's and North's part of the seeds on the board.
   *
   * @minItems 2
   * @maxItems 2
   */
  share: [number, number];
}
/**
 * What the players agree before a match. An option that is left out is as in `learner`.
 */
export interface ElewenjeweRules {
  /**
   * Nobody is told how many cards a seat has scooped until the round ends. Left out when false.
   */
  count_at_end?: boolean;
  direction?: PlayDirection & string;
  /**
   * Protected piles may be built.
   */
  esun?: boolean;
  extra_rounds?: ExtraRounds & string;
  /**
   * Players may look through their own scooped cards.
   */
  isiwo?: boolean;
  /**
   * The pack has two jokers.
   */
  jokers?: boolean;
  last_cards?: LastCards & string;
  penalty?: Penalty & string;
  /**
   * The cards or points that an offence costs.
   */
  penalty_cards?: number;
  referee?: RefereeMode & string;
  remainder?: Remainder & string;
  /**
   * How many rounds make the match.
   */
  rounds?: number;
  /**
   * Yorùbá rules: a scoop of two or more cards may hold no rank twice.
   */
  yoruba?: boolean;
}
/**
 * The options of a game of Awèlé.
 */
export interface AweleRules {
  /**
   * Where the game starts, if not with four seeds in every cup and South to move.
   */
  start?: AwelePosition | null;
  /**
   * End the game as soon as a player has captured 25 seeds.
   */
  stop_at_25?: boolean;
}
export interface AuditEntry {
  at_ms: number;
  by: AuditActor;
  event: AuditEvent;
  /**
   * From 1, without gaps.
   */
  number: number;
}
/**
 * `GET /api/v1/tournaments/{id}/audit`: newest first, 200 a page.
 */
export interface AuditTrail {
  entries: AuditEntry[];
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
  /**
   * Those whom the organiser removed, and who are therefore not among the `entrants`.
   */
  removed?: RemovedEntrant[];
}
export interface RemovedEntrant {
  id: EntrantId;
  name: Name;
}
export interface Block {
  created_ms: number;
  /**
   * As in that match.
   */
  name?: string | null;
  opponent: string;
}
/**
 * `GET /api/v1/me/blocks`: those with whom the asker is never paired, the latest first.
 */
export interface Blocks {
  blocks: Block[];
}
export interface ChatLine {
  /**
   * The name could pass for "Organiser" or "Referee", so show that it is only a player's.
   */
  looks_official?: boolean;
  /**
   * Null for the organiser.
   */
  member?: MemberId | null;
  name?: Name | null;
  /**
   * Rises with each line of a room.
   */
  number: number;
  text: ChatText;
}
/**
 * Someone says that they are this absent member.
 */
export interface ClaimView {
  /**
   * How long the claim must still wait for the owner to return, when the message was sent.
   */
  grace_left_ms?: number;
  member: MemberId;
  /**
   * Those who have yet to approve.
   */
  waiting: MemberId[];
}
/**
 * What the players of a room have agreed.
 */
export interface Settings {
  /**
   * Hints, sums and warnings. Left out, it is on at a `learner` table and off at a `professional`
   * one and in a tournament. Any other table then gives sums and warnings, but no hints.
   */
  aids?: boolean | null;
  clock?: Clock;
  game: GameKind;
  /**
   * Fills in the options that `rules` leaves out.
   */
  preset?: string | null;
  /**
   * The matches count for the players' ratings. Only for a club's table or a tournament, and
   * never with aids.
   */
  rated?: boolean;
  /**
   * A client may send only some options; the server always sends them all.
   */
  rules?: AnyRules;
  /**
   * An elimination series: the lowest scorer leaves after each match. For three or more.
   */
  series?: boolean;
  /**
   * Bots sometimes cheat, so that people can practise accusing.
   */
  tricky_bots?: boolean;
}
export interface ClockView {
  /**
   * By seat, when the message was sent.
   */
  left_ms: number[];
  /**
   * Whose time is running.
   */
  running?: Seat | null;
}
/**
 * How the points of the first five, and of the asker, have grown.
 */
export interface ClubChart {
  lines: ClubChartLine[];
  /**
   * Every day, as `2026-12-31`, or every month, from their first result to their last.
   */
  steps: string[];
}
export interface ClubChartLine {
  member: ClubMemberId;
  /**
   * At the end of each step.
   */
  points: number[];
}
/**
 * In the club's time zone. It lasts two hours.
 */
export interface ClubMeeting {
  hour: number;
  minute: number;
  /**
   * Only the first to fourth such day of each month, or with -1 the last. Null is every week.
   */
  week?: number | null;
  /**
   * From 1 for Monday to 7 for Sunday.
   */
  weekday: number;
}
/**
 * Those outside a public club get no `link_key`, and nothing under `here` or `tables`.
 */
export interface ClubDetails {
  /**
   * The latest 10.
   */
  events: ClubEvent[];
  /**
   * The first 30 members who have the club's page open.
   */
  here: ClubMember[];
  here_count: number;
  /**
   * One for each game.
   */
  house_rules: Settings[];
  /**
   * The invitation is `/c/{id}/join/{link_key}`.
   */
  link_key?: string | null;
  meeting?: ClubMeeting | null;
  /**
   * When the meeting that is on began, or else when the next begins.
   */
  next_meeting_ms?: number | null;
  /**
   * How many wait for approval. It is 0 for all but admins.
   */
  requests: number;
  /**
   * The latest 5.
   */
  results: ClubResult[];
  /**
   * Newest first.
   */
  seasons: ClubSeason[];
  /**
   * The 20 that changed last.
   */
  tables: ClubTable[];
  time_zone: string;
  /**
   * Rises whenever the members, results or seasons change.
   */
  version: number;
}
/**
 * One of a club's tournaments.
 */
export interface ClubEvent {
  created_ms: number;
  /**
   * The asker has entered it, and it is not over.
   */
  entered: boolean;
  game: GameKind;
  id: string;
  /**
   * A member could enter it now.
   */
  joinable: boolean;
  phase: TournamentPhase;
  /**
   * Its matches are rated, and it is not over.
   */
  rated: boolean;
  /**
   * The season that it counts for.
   */
  season?: number | null;
  /**
   * When its first round starts by itself.
   */
  starts_ms?: number | null;
  title: string;
}
export interface ClubMember {
  id: ClubMemberId;
  /**
   * Null once its owner has had it removed.
   */
  name?: string | null;
  role: ClubRole;
}
/**
 * A finished match, with the result that counts.
 */
export interface ClubResult {
  conclusion?: Conclusion | null;
  finished_ms: number;
  game: GameKind;
  id: MatchId;
  /**
   * By seat.
   */
  players: TablePlayer[];
  winners: Seat[];
}
export interface TablePlayer {
  bot?: Level | null;
  /**
   * Null for a bot, and for someone who gave no name or had it removed.
   */
  name?: string | null;
  /**
   * While a match is on.
   */
  score?: number | null;
}
export interface ClubSeason {
  /**
   * Only so many of each player's events count, the best. Null counts all.
   */
  best?: number | null;
  /**
   * How many tournaments are chosen for it.
   */
  events: number;
  id: number;
  name: string;
}
export interface ClubTable {
  code: RoomCode;
  game: GameKind;
  /**
   * Without scores.
   */
  players: TablePlayer[];
  slow: boolean;
  state: MyTableState;
}
/**
 * `GET /api/v1/clubs/{club}/tournaments`: 30 a page, newest first.
 */
export interface ClubEvents {
  events: ClubEvent[];
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
}
/**
 * `GET /api/v1/clubs/{club}/members`, for members. Only admins get those who have asked to join.
 */
export interface ClubMembers {
  /**
   * In the order in which they came.
   */
  members: ClubMember[];
}
export interface ClubMembership {
  id: ClubMemberId;
  /**
   * Null once its owner has had it removed.
   */
  name?: string | null;
  /**
   * They are told of new tables.
   */
  notify: boolean;
  role: ClubRole;
}
/**
 * The answer to a [`MemberCommand`].
 */
export interface ClubPlace {
  /**
   * Null once they have left.
   */
  role?: ClubRole | null;
}
/**
 * `GET /api/v1/clubs/{club}/results`: 30 a page, newest first.
 */
export interface ClubResults {
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
  results: ClubResult[];
}
/**
 * How often the member finished ahead of this one, level and behind.
 */
export interface ClubRival {
  ahead: number;
  behind: number;
  level: number;
  member: ClubMemberId;
  name?: string | null;
}
/**
 * `GET /api/v1/clubs/{club}/standings/{member}`: their score against each member whom they met.
 */
export interface ClubRivals {
  /**
   * Those met most often come first.
   */
  rivals: ClubRival[];
}
export interface ClubStanding {
  member: ClubMemberId;
  name?: string | null;
  played: number;
  /**
   * A match earns the share of the other people at the table whom the player finished ahead of,
   * a tie being a half. The sum is rounded to two places.
   */
  points: number;
  /**
   * Of two on equal points, whoever needed fewer matches is ahead.
   */
  rank: number;
  /**
   * The matches in which they finished ahead of everyone.
   */
  won: number;
}
/**
 * `GET /api/v1/clubs/{club}/standings`
 */
export interface ClubStandings {
  chart: ClubChart;
  game: GameKind;
  /**
   * `all`, or as `2026` or `2026-12`.
   */
  period: string;
  /**
   * The members who played in the period, best first.
   */
  rows: ClubStanding[];
  /**
   * The month that it is now in the club's time zone, as `2026-12`.
   */
  this_month: string;
}
/**
 * `POST /api/v1/clubs/{club}/tables`
 */
export interface ClubTableRequest {
  game: GameKind;
}
/**
 * `GET /api/v1/clubs/{club}`, and the topic `/clubs/{club}`.
 */
export interface ClubView {
  /**
   * Even those who have the invitation wait for an admin.
   */
  approval: boolean;
  /**
   * Null for someone who is only invited to a private club, or has only asked to join it.
   */
  details?: ClubDetails | null;
  id: ClubId;
  /**
   * Null for an outsider.
   */
  me?: ClubMembership | null;
  members: number;
  name: string;
  /**
   * Anyone may see its results, standings and tournaments, and ask to join.
   */
  public: boolean;
}
/**
 * A coach's opinion of a whole match.
 */
export interface CoachingOfAnyAction {
  /**
   * The decisions that could have been better, in the order of the log.
   */
  advice: AdviceOfAnyAction[];
  /**
   * After each log entry, by seat: the points by which it could expect to finish ahead of its
   * best opponent.
   */
  standings: number[][];
}
export interface CommandOutcome {
  /**
   * After `amend`.
   */
  effect?: AmendmentEffect | null;
  /**
   * After `add` and `issue_links`.
   */
  links: PersonalLink[];
  /**
   * After `replace_secret`.
   */
  organiser_secret?: Secret | null;
  /**
   * After `amend`: the no-shows whom it gives a win or a draw, and who are paired again.
   */
  returned?: EntrantId[];
  version: number;
}
/**
 * Shown this once: the server keeps only its hash. In a link the secret belongs after the `#`.
 */
export interface PersonalLink {
  entrant: EntrantId;
  name?: Name | null;
  secret: Secret;
}
/**
 * The result that counts in place of the game's own.
 */
export interface CountedResult {
  conclusion: Conclusion;
  /**
   * By seat. Empty where there are none.
   */
  scores: number[];
  /**
   * Several in a draw, and none if nobody won.
   */
  winners: Seat[];
}
/**
 * One secret of a player's: a browser or a program.
 */
export interface Device {
  /**
   * It sent this request.
   */
  current: boolean;
  id: string;
  /**
   * Its browser and system, such as `Safari · iPhone`.
   */
  label?: string | null;
  /**
   * When it last opened the site, to the hour. Null if that is not recorded.
   */
  seen_ms?: number | null;
}
/**
 * An item of the topic `/tournaments/{id}/disclosures`: a live table with an open dispute.
 */
export interface Disclosure {
  /**
   * As on the live board.
   */
  disclosed: number;
  table: TableId;
}
/**
 * A player's call for the organiser. While it is open it holds the next pairing.
 */
export interface Dispute {
  at_ms: number;
  by: EntrantId;
  /**
   * The bookmark: how many entries the log held, which is also the replay's frame.
   */
  entry: number;
  /**
   * From 1.
   */
  id: number;
  /**
   * Null if no match had started.
   */
  match_id?: MatchId | null;
  round: number;
  /**
   * Null while it is open.
   */
  ruling?: DisputeRuling | null;
  table: TableId;
  /**
   * The table's number in its round.
   */
  table_number: number;
  text?: ChatText | null;
}
export interface DisputeRuling {
  at_ms: number;
  text: ChatText;
  upheld: boolean;
}
/**
 * `GET /api/v1/tournaments/{id}/disputes`, for organisers: open and ruled, oldest first.
 */
export interface DisputeList {
  disputes: Dispute[];
}
export interface EntrantView {
  /**
   * Joined from a browser, or has opened their personal link.
   */
  arrived: boolean;
  club?: ClubName | null;
  id: EntrantId;
  /**
   * Null once its owner has had it removed.
   */
  name?: Name | null;
  rating?: number | null;
  /**
   * From 1.
   */
  seed: number;
  status: EntrantStatus;
  /**
   * What tells them from an entrant whose name looks the same: their club, or else `#` and their
   * `id`. Show it in brackets after the name.
   */
  tag?: string | null;
}
export interface FairPlayMove {
  /**
   * In cards or seeds, for `given_away`.
   */
  cost?: number | null;
  match_id: MatchId;
  /**
   * How many entries of the log lead to it: the replay is at `/m/{match_id}?move={move}`.
   */
  move: number;
  /**
   * For an illegal play or a false accusation.
   */
  offence?: string | null;
  opponents: EntrantId[];
  round: number;
  /**
   * For `move_ms`.
   */
  took_ms?: number | null;
}
/**
 * `GET /api/v1/tournaments/{id}/fair-play/{entrant}`: the moves behind a figure, 100 a page. The
 * costliest or slowest come first, and otherwise they are in the order of play.
 */
export interface FairPlayMoves {
  moves: FairPlayMove[];
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
}
export interface FairPlayProgress {
  /**
   * Those of them that have the coach's figures.
   */
  coached: number;
  /**
   * The finished matches that are counted.
   */
  matches: number;
  /**
   * Matches in progress, of which only the scored rounds are counted.
   */
  playing: number;
  /**
   * Matches that are left out, because their records cannot be replayed.
   */
  unreadable: number;
}
/**
 * `GET /api/v1/tournaments/{id}/fair-play`, and what `elewenjewe report --json` prints. It is
 * evidence for the organiser, and never a verdict.
 */
export interface FairPlayReport {
  /**
   * By figure, the spread of the players' rates. It is missing until four have enough moves.
   */
  field: {
    [k: string]: FieldSpread;
  };
  game: GameKind;
  /**
   * The same for the pairs.
   */
  pair_field: {
    [k: string]: FieldSpread;
  };
  /**
   * Each two who have met, once from either side. The largest `drop` comes first.
   */
  pairs: PairConduct[];
  /**
   * In the order of `entrant`.
   */
  players: PlayerConduct[];
  progress: FairPlayProgress;
}
/**
 * The rates of those who have enough moves. Half of them lie between the quartiles.
 */
export interface FieldSpread {
  least: number;
  lower_quartile: number;
  median: number;
  most: number;
  upper_quartile: number;
}
/**
 * What `entrant` did at the tables where `opponent` sat.
 */
export interface PairConduct {
  /**
   * With the false ones.
   */
  accusations: number;
  /**
   * The decisions that were as good as the coach's choice.
   */
  best_moves: number;
  caught: number;
  /**
   * The legal plays at which the coach saw a better and a worse choice.
   */
  decisions: number;
  /**
   * Null where no record was kept by a server.
   */
  disconnections?: number | null;
  /**
   * How far below that level they played here, in standard errors. Null with too few decisions.
   */
  drop?: number | null;
  entrant: EntrantId;
  false_accusations: number;
  /**
   * The cards or seeds that those decisions cost against the coach's choice.
   */
  given_away: number;
  /**
   * Every illegal scoop and build: `caught` and `unaccused` together.
   */
  illegal: number;
  matches: number;
  /**
   * The mean time of a play. Null where the records have no times.
   */
  move_ms?: number | null;
  opponent: EntrantId;
  /**
   * Cards played or cups sown by the player, and not by the referee or a stand-in.
   */
  plays: number;
  /**
   * By figure, what is compared with the field. `plays`, `disconnections` and `resignations` are
   * for each match, `given_away` and `best_moves` for each decision, `timeouts` for each turn,
   * and the other counts for each play. `matches` and `move_ms` are as above.
   */
  rates: {
    [k: string]: number;
  };
  /**
   * The player's own, and not the referee's.
   */
  resignations: number;
  /**
   * The `drop` is more than chance explains.
   */
  stands_out: boolean;
  timeouts: number;
  /**
   * The figures that rest on too few moves to tell anything.
   */
  too_few: FairPlayFigure[];
  unaccused: number;
  /**
   * What `entrant` gave away for each decision in all their other matches.
   */
  usual_given_away?: number | null;
}
/**
 * What a player did, in all their matches or against one opponent.
 */
export interface PlayerConduct {
  /**
   * With the false ones.
   */
  accusations: number;
  /**
   * The decisions that were as good as the coach's choice.
   */
  best_moves: number;
  caught: number;
  /**
   * The legal plays at which the coach saw a better and a worse choice.
   */
  decisions: number;
  /**
   * Null where no record was kept by a server.
   */
  disconnections?: number | null;
  entrant: EntrantId;
  false_accusations: number;
  /**
   * The cards or seeds that those decisions cost against the coach's choice.
   */
  given_away: number;
  /**
   * Every illegal scoop and build: `caught` and `unaccused` together.
   */
  illegal: number;
  matches: number;
  /**
   * The mean time of a play. Null where the records have no times.
   */
  move_ms?: number | null;
  name?: string | null;
  /**
   * Cards played or cups sown by the player, and not by the referee or a stand-in.
   */
  plays: number;
  /**
   * By figure, what is compared with the field. `plays`, `disconnections` and `resignations` are
   * for each match, `given_away` and `best_moves` for each decision, `timeouts` for each turn,
   * and the other counts for each play. `matches` and `move_ms` are as above.
   */
  rates: {
    [k: string]: number;
  };
  /**
   * The player's own, and not the referee's.
   */
  resignations: number;
  /**
   * The figures that are further from the field than chance explains.
   */
  stands_out: FairPlayFigure[];
  timeouts: number;
  /**
   * The figures that rest on too few moves to tell anything.
   */
  too_few: FairPlayFigure[];
  unaccused: number;
}
export interface FileProblem {
  cause: FileCause;
  /**
   * The entry of the log, counted from 0.
   */
  entry?: number | null;
  /**
   * The variant, move or character that is not read, as the file has it.
   */
  found?: string | null;
  /**
   * The line of the file, counted from 1.
   */
  line?: number | null;
}
export interface FoundMatch {
  /**
   * Those that were judged.
   */
  offences: FoundOffence[];
  round: number;
  /**
   * With its result as amended. A walkover or a bye may have no `match_id`.
   */
  table: PairedTable;
  /**
   * The illegal plays that nobody accused, each with the entry that made it.
   */
  unaccused?: FoundOffence[];
}
export interface FoundOffence {
  by: EntrantId;
  /**
   * The log entry during which it was judged, from 0.
   */
  entry: number;
  /**
   * As in the record: `itakuta`, `dodo`…
   */
  offence: string;
}
/**
 * One pairing: a match, a bye or a walkover.
 */
export interface PairedTable {
  /**
   * What settled `through`, where play did not.
   */
  decider?: Decider | null;
  /**
   * Who deals first or plays South. Null where no match is played.
   */
  first?: EntrantId | null;
  id: TableId;
  /**
   * Set when the match has finished, or has been stopped.
   */
  match_id?: MatchId | null;
  /**
   * From 1 in each round. In a knockout, tables 2n-1 and 2n feed table n of the next round.
   */
  number: number;
  /**
   * By seat. One for a bye, and none where a branch of a bracket has emptied.
   */
  players: EntrantId[];
  /**
   * In a Swiss: these two have been paired before, or this one has already had a bye. Either no
   * other pairing was left, or the organiser chose it.
   */
  repeat?: boolean;
  /**
   * The second game of a drawn knockout pairing, under the same `number`.
   */
  replay?: boolean;
  /**
   * Null while the match is to be played.
   */
  result?: TableResult | null;
  /**
   * Where it is played and watched: `/r/CODE`. Null before the start and without a match.
   */
  room?: RoomCode | null;
  /**
   * In a knockout or elimination: who goes on to the next round.
   */
  through?: EntrantId[];
}
/**
 * `GET /api/v1/tournaments/{id}/matches`: tables with a result in order of play, 100 a page.
 */
export interface FoundMatches {
  matches: FoundMatch[];
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
}
export interface Frame {
  /**
   * What this entry added to the history of the match.
   */
  history?: AnyHistoryItem[] | null;
  /**
   * The position with nothing hidden.
   */
  review: AnyReview;
  /**
   * By seat.
   */
  seats: Sight[];
  spectator: Sight;
}
/**
 * What one viewer was shown.
 */
export interface Sight {
  events: AnyEvent[];
  view: AnyView;
}
/**
 * A frame, as what differs from the frame before. The first has every field.
 */
export interface FrameChanges {
  /**
   * What a spectator heard.
   */
  events: AnyEvent[];
  history?: AnyHistoryItem[] | null;
  /**
   * The top-level fields of the review that changed. A `view` of null is the spectator's view.
   */
  review?: {
    [k: string]: unknown;
  } | null;
  seats?: SeatChanges[];
  /**
   * The top-level fields of the spectator's view that changed.
   */
  view?: {
    [k: string]: unknown;
  } | null;
}
/**
 * How one seat's sight differs from the spectator's.
 */
export interface SeatChanges {
  /**
   * Left out where the seat heard what the spectator did.
   */
  events?: AnyEvent[] | null;
  /**
   * The fields of its view that are not as in the spectator's, until a later frame says otherwise.
   */
  own?: {
    [k: string]: unknown;
  } | null;
  seat: Seat;
}
export interface GameInfo {
  /**
   * Weakest first.
   */
  bots: Level[];
  game: GameKind;
  max_seats: number;
  min_seats: number;
  presets: PresetInfo[];
}
export interface PresetInfo {
  name: string;
  rules: AnyRules;
}
export interface GameRating {
  /**
   * How far from `rating` the player's strength may well be.
   */
  deviation: number;
  game: GameKind;
  /**
   * The latest 200 matches, oldest first.
   */
  history: RatingChange[];
  /**
   * How many rated matches it comes from.
   */
  matches: number;
  /**
   * Too little is known of the player yet.
   */
  provisional: boolean;
  rating: number;
}
/**
 * What one match did to one player's rating.
 */
export interface RatingChange {
  after: number;
  before: number;
  finished_ms: number;
  /**
   * Only for the player themselves, since it opens the match's record.
   */
  match_id?: MatchId | null;
  /**
   * Afterwards.
   */
  provisional: boolean;
}
/**
 * Results as they count, from the asker's side. `played` also has the matches that nobody won, and
 * against one opponent those that a third player won.
 */
export interface GameResults {
  /**
   * The win was shared.
   */
  drawn: number;
  game: GameKind;
  lost: number;
  played: number;
  won: number;
}
/**
 * `POST /api/v1/me/session`
 */
export interface Greeting {
  /**
   * The name that they last chose or played under.
   */
  name?: Name | null;
  /**
   * They have been offered a passkey and a recovery code, or have one.
   */
  offered: boolean;
  /**
   * How often they have removed their name.
   */
  removals: number;
}
/**
 * The pause after a play that may be accused.
 */
export interface HoldView {
  /**
   * Until the pause ends, if every opponent's device confirms showing the play.
   */
  left_ms: number;
  /**
   * The opponents who have not waved it on.
   */
  waiting: Seat[];
}
export interface ImportFault {
  fault: ImportFaultKind;
  /**
   * From 1, as an editor counts.
   */
  line: number;
  /**
   * An English sentence that names the line, the cause and the cure.
   */
  message: string;
  /**
   * The cell or line at fault, cut short.
   */
  text: string;
}
/**
 * `POST /api/v1/tournaments/{id}/entrants` with a list. With any fault, nobody is added.
 */
export interface ImportReport {
  /**
   * Every column, with what it was taken for.
   */
  columns: ListColumn[];
  /**
   * Those who could be read, in the order in which they enter.
   */
  entrants: ListedEntrant[];
  /**
   * The first 50.
   */
  faults: ImportFault[];
  /**
   * Empty in a preview and after a fault.
   */
  links: PersonalLink[];
  /**
   * Every line that is not empty, with what it was taken for.
   */
  rows: ListRow[];
  /**
   * Which of them was read, from 1.
   */
  sheet?: number | null;
  /**
   * The names of a workbook's sheets. Empty for text.
   */
  sheets: string[];
  /**
   * Every line that was not used and is not empty. `rows` has their text.
   */
  skipped_lines: number[];
}
export interface ListColumn {
  /**
   * From 1.
   */
  column: number;
  /**
   * Empty where it has none.
   */
  heading: string;
  role: ColumnRole;
}
export interface ListedEntrant {
  club?: ClubName | null;
  /**
   * The line is in `?distinct=`.
   */
  distinct: boolean;
  line: number;
  name: Name;
  rating?: number | null;
  /**
   * As the list gives it.
   */
  seed?: number | null;
}
export interface ListRow {
  /**
   * As corrected, each cut to 120 characters, and without the empty ones at the end.
   */
  cells: string[];
  fault?: ImportFaultKind | null;
  line: number;
  role: RowRole;
}
export interface Leader {
  /**
   * Of their profile.
   */
  id: string;
  matches: number;
  name?: string | null;
  rating: number;
}
/**
 * `GET /api/v1/leaderboards/{game}`: the 100 highest of the settled, public ratings.
 */
export interface Leaderboard {
  players: Leader[];
}
/**
 * `POST /api/v1/lessons/{game}/{step}`: all that the learner has done in this step so far.
 */
export interface LessonActions {
  actions: AnyAction[];
}
/**
 * Where a step of a lesson stands.
 */
export interface LessonOfAnyView {
  /**
   * What the last action and the reply to it caused; with no actions, the opponent's opening.
   */
  events: AnyEvent[];
  progress: LessonProgress;
  /**
   * Why the last action was refused. A refused action changes nothing, wherever it stands.
   */
  refusal?: AnyRefusal | null;
  rules: AnyRules;
  /**
   * The learner's seat.
   */
  seat: Seat;
  /**
   * Actions that pass the step from its start.
   */
  solution: AnyAction[];
  view: AnyView;
}
/**
 * `GET /api/v1/tournaments/{id}/board`: what is happening now, about a second old.
 */
export interface LiveBoard {
  /**
   * Open and ruled, oldest first. Empty for anyone but an organiser.
   */
  disputes: Dispute[];
  /**
   * The server's time, for countdowns.
   */
  now_ms: number;
  /**
   * The tables of the current round that have no result yet.
   */
  tables: LiveTable[];
  version: number;
}
export interface LiveTable {
  /**
   * Every player has gone in the middle of the match. It waits for them, or for the organiser.
   */
  deserted?: boolean;
  /**
   * How many of them anyone may read. A dispute can be ruled once this reaches its `entry`.
   */
  disclosed: number;
  /**
   * How many entries the match's log holds.
   */
  entries: number;
  /**
   * Null until the match starts. Its replay shows the rounds that are already scored.
   */
  match_id?: MatchId | null;
  /**
   * Those who are not connected.
   */
  missing: EntrantId[];
  paused: boolean;
  /**
   * False when the room did not answer, and the fields below say nothing.
   */
  reachable: boolean;
  /**
   * By seat, as a spectator sees them. Empty until the match starts.
   */
  scores: number[];
  table: TableId;
}
/**
 * One match of a file.
 */
export interface MatchInFile {
  /**
   * An amendment stands beside the result.
   */
  amended?: boolean;
  /**
   * By seat: the level of each seat that was a bot's from the start.
   */
  bots?: (Level | null)[];
  /**
   * Where it starts and ends in the file. Those bytes can be sent alone to replay it. Left out
   * where the whole file is needed.
   *
   * @minItems 2
   * @maxItems 2
   */
  bytes?: [number, number] | null;
  /**
   * As OGN has it, usually `2026.12.25`, with `??` for what is unknown.
   */
  date?: string | null;
  event?: string | null;
  /**
   * Why it cannot be replayed.
   */
  fault?: FileProblem | null;
  /**
   * Its replay has `remarks`.
   */
  has_remarks?: boolean;
  /**
   * By seat, as far as they are known.
   */
  players?: string[];
  /**
   * As replayed. Left out if the match is unfinished or cannot be read.
   */
  result?: ResultInFile | null;
  /**
   * Since 1970, UTC.
   */
  started_ms?: number | null;
}
export interface ResultInFile {
  conclusion?: Conclusion | null;
  scores: number[];
  winners: Seat[];
}
/**
 * `GET /api/v1/me/matches`: finished matches, newest first.
 */
export interface MatchList {
  matches: MatchSummary[];
  /**
   * Pass it as `?after=` for the next page. Null on the last.
   */
  next?: string | null;
}
export interface MatchSummary {
  /**
   * How the result came about.
   */
  conclusion?: Conclusion | null;
  /**
   * Where the result that counts is not the game's own. `players` then has its winners too, and
   * its scores if it has any.
   */
  counted?: CountedResult | null;
  /**
   * Since 1970, UTC.
   */
  finished_ms: number;
  game: GameKind;
  id: MatchId;
  /**
   * By seat.
   */
  players: MatchPlayer[];
  /**
   * The room of friends in which it was played, for as long as that is kept.
   */
  room?: RoomCode | null;
  /**
   * The asker's seat.
   */
  seat: Seat;
}
export interface MatchPlayer {
  bot?: Level | null;
  name?: string | null;
  score: number;
  won: boolean;
}
/**
 * `GET /api/v1/matches/{id}/rating`
 */
export interface MatchRating {
  /**
   * Null unless the match is over, and was rated for the asker.
   */
  change?: RatingChange | null;
}
/**
 * The fields of a signed record.
 */
export interface MatchRecord {
  /**
   * Later rulings. Each has the match's id as `amends`, and a `signature` over the rest of it.
   */
  amendments?: unknown[];
  /**
   * By seat: the level of each seat that was a bot's from the start.
   */
  bots?: (Level | null)[];
  clock?: Clock | null;
  format: number;
  game: GameKind;
  id?: MatchId | null;
  /**
   * Kept as read, so that a fault in one entry is that entry's fault and not the file's.
   */
  log: LoggedEntry[];
  /**
   * By seat: the SHA-256 of `{salt}:{name}`, or null for a seat that never had a name.
   */
  name_hashes?: (string | null)[];
  notes?: Note[];
  /**
   * By seat. Empty for a bot, and for someone who gave no name or had it removed.
   */
  players: string[];
  result?: AnyOutcome | null;
  rules: AnyRules;
  rules_version?: number;
  /**
   * By seat. A salt is removed with its name, so that the name cannot be guessed from its hash.
   */
  salts?: (string | null)[];
  /**
   * Over the record without `players`, `salts`, `signature` and `amendments`.
   */
  signature?: Signature | null;
  /**
   * Since 1970, UTC.
   */
  started_ms?: number | null;
  tournament?: TournamentTable | null;
}
/**
 * Something that happened at the table and is no part of the game.
 */
export interface Note {
  /**
   * Since the match started.
   */
  at_ms: number;
  /**
   * How many entries the log held at the time.
   */
  entry: number;
  note: NoteKind;
  seat?: Seat | null;
  /**
   * Beside `slowed`: the time for each turn from then on.
   */
  turn_s?: number | null;
}
/**
 * The tournament that a room belongs to.
 */
export interface TournamentTable {
  /**
   * By seat. Empty for a table that version 1.0.0 opened.
   */
  entrants?: EntrantId[];
  id: string;
  round: number;
  table: number;
}
/**
 * A match as one viewer may see it.
 */
export interface MatchView {
  clock?: ClockView | null;
  /**
   * How the result came about.
   */
  conclusion?: Conclusion | null;
  /**
   * Where the result that counts is not the game's own. `result` then has its winners too, and
   * its scores if it has any.
   */
  counted?: CountedResult | null;
  /**
   * What may be read again, oldest first: the verdicts at cards and the moves in Awèlé. It holds
   * the latest 1,000 items, and is left out while there are none.
   */
  history?: AnyHistoryItem[] | null;
  hold?: HoldView | null;
  id: MatchId;
  /**
   * In a slow match: what this seat has not confirmed showing.
   */
  missed?: Missed | null;
  /**
   * What the table has been told of its seats and clocks, oldest first.
   */
  notes?: Note[];
  /**
   * The play that is open to accusation, for an opponent who has not confirmed showing it.
   */
  open_play?: AnyEvent | null;
  result?: AnyOutcome | null;
  /**
   * What this match is played by. The room's settings may have changed since.
   */
  rules: AnyRules;
  /**
   * Who sits where.
   */
  seats: MemberId[];
  /**
   * What a `play` answers. It never repeats in a room.
   */
  turn: number;
  view: AnyView;
}
/**
 * What a player would have been sent had they been there. The match's own view already includes it.
 */
export interface Missed {
  steps: MissedStep[];
  /**
   * The position before the first step.
   */
  view: AnyView;
}
/**
 * Its fields are those of an update.
 */
export interface MissedStep {
  events: AttributedEvent[];
  history?: AnyHistoryItem[] | null;
  turn: number;
  view: {
    [k: string]: unknown;
  };
}
/**
 * Flags that are false are left out.
 */
export interface MemberView {
  /**
   * Has no connection. At a slow table nobody counts as away.
   */
  away?: boolean;
  bot?: Level | null;
  /**
   * Left or was removed, and is listed only because the match names them.
   */
  gone?: boolean;
  /**
   * At a tournament's table: how long an absent player has left to come, when this was sent. Left
   * out while the table is paused or deserted, since nobody's time runs then.
   */
  grace_left_ms?: number | null;
  id: MemberId;
  /**
   * The name could pass for "Organiser" or "Referee", so show that it is only a player's.
   */
  looks_official?: boolean;
  /**
   * Null for a bot, and for someone who gave no name or had it removed.
   */
  name?: Name | null;
  /**
   * Has been away for longer than the grace period, so a bot may be asked to stand in.
   */
  overdue?: boolean;
  points: number;
  /**
   * Has a seat waiting for when the series is over.
   */
  queued?: boolean;
  /**
   * Has a seat in the next match.
   */
  seated?: boolean;
  /**
   * A bot is playing this person's seat.
   */
  stand_in?: boolean;
  wants_rematch?: boolean;
  /**
   * The evening's tally: matches won or shared, and the sum of their scores.
   */
  wins: number;
}
export interface MyClub {
  id: ClubId;
  name: string;
  role: ClubRole;
}
/**
 * `GET /api/v1/me/clubs`
 */
export interface MyClubs {
  /**
   * In the order in which the sender joined them.
   */
  clubs: MyClub[];
}
/**
 * `GET` and `POST /api/v1/tournaments/{id}/me`: who the bearer is here.
 */
export interface MyPlace {
  /**
   * Their own calls, oldest first.
   */
  disputes: Dispute[];
  entrant?: EntrantView | null;
  /**
   * The bearer token is the organiser's secret, or that of a player who organises it.
   */
  organiser: boolean;
  /**
   * A club runs it, and they are no member, so they cannot enter themselves.
   */
  outside_club?: boolean;
  phase: TournamentPhase;
  /**
   * The latest round that has started, or 0.
   */
  round: number;
  /**
   * Their table in that round. While it has a `room` and no `result`, take them there.
   */
  table?: PairedTable | null;
  /**
   * As in the tournament itself.
   */
  version: number;
}
/**
 * `GET /api/v1/me/results`: sums over the asker's latest 10,000 finished matches.
 */
export interface MyResults {
  /**
   * Those that the asker has played.
   */
  games: GameResults[];
  /**
   * The 200 who were met most often, in that order.
   */
  opponents: Opponent[];
}
/**
 * A person, or all the bots of one level.
 */
export interface Opponent {
  bot?: Level | null;
  /**
   * The win was shared.
   */
  drawn: number;
  /**
   * For the `against` of the asker's own `/me/matches`. It is of no use to anyone else.
   */
  id: string;
  lost: number;
  /**
   * As in the latest match.
   */
  name?: string | null;
  played: number;
  won: number;
}
/**
 * It holds no more of a match than a spectator is sent. Flags that are false are left out, but for
 * `your_turn`.
 */
export interface MyTable {
  /**
   * When the table was last opened or changed. The moves of a live match do not count.
   */
  active_ms: number;
  /**
   * The place in `players` for which the match waits.
   */
  awaited?: number | null;
  code: RoomCode;
  /**
   * In a slow match: the date by which the awaited player must move. An outage puts it off.
   */
  due_ms?: number | null;
  game: GameKind;
  paused?: boolean;
  /**
   * While a match is on.
   */
  picture?: AnyPicture | null;
  /**
   * By seat while a match is on. Otherwise, those who have a seat in the next.
   */
  players: TablePlayer[];
  /**
   * Someone has asked for a rematch, and the asker has yet to agree.
   */
  rematch_offered?: boolean;
  state: MyTableState;
  tournament?: TournamentTable | null;
  /**
   * Only with a slow clock.
   */
  turn_s?: number | null;
  /**
   * The asker's place in `players`.
   */
  you?: number | null;
  /**
   * The match waits for the asker to move or to cut.
   */
  your_turn: boolean;
}
/**
 * `GET /api/v1/me/tables`, and the topic `/me/tables`.
 */
export interface MyTables {
  /**
   * There are more than 5,000, and those that were used longest ago are left out.
   */
  more?: boolean;
  /**
   * Those that wait for the asker's move come first, and of those the one whose time ends soonest.
   */
  tables: MyTable[];
  /**
   * It rises when the asker joins or leaves a tournament, and when one of theirs is renamed,
   * starts or ends. `/me/tournaments` is then worth reading again.
   */
  tournament_changes?: number | null;
}
export interface MyTournament {
  entered: boolean;
  game: GameKind;
  id: string;
  organiser: boolean;
  phase: TournamentPhase;
  title: string;
  /**
   * When it last changed.
   */
  touched_ms: number;
}
/**
 * `GET /api/v1/me/tournaments`: at most 200, the unfinished first and then the latest first.
 */
export interface MyTournaments {
  tournaments: MyTournament[];
}
/**
 * `GET /api/v1/me/name`. A device that saved the player's name under a lower count must drop it.
 */
export interface NameStatus {
  /**
   * How often the player has removed their name.
   */
  removals: number;
}
/**
 * `POST /api/v1/me/blocks`
 */
export interface NewBlock {
  /**
   * `MATCH-SEAT`: the opponent's seat in a finished match of the sender's.
   */
  opponent: string;
}
/**
 * `POST /api/v1/clubs`. The sender becomes its first admin.
 */
export interface NewClub {
  /**
   * At most 80 characters.
   */
  name: string;
  /**
   * Such as `Africa/Lagos`. Left out, it is `UTC`.
   */
  time_zone?: string | null;
  /**
   * What the founder is called in it.
   */
  your_name: string;
}
/**
 * `POST /api/v1/me/name`
 */
export interface NewName {
  name: string;
}
/**
 * `POST /api/v1/me/passkeys`: parts of WebAuthn's attestation response, in base64url.
 */
export interface NewPasskey {
  authenticator_data: string;
  client_data: string;
  id: string;
  /**
   * From `getPublicKey()`.
   */
  public_key: string;
}
/**
 * `POST /api/v1/reports`: tells the server's operator of something that should not be there.
 */
export interface NewReport {
  /**
   * Which one, in the form that its `kind` gives.
   */
  id: string;
  kind: ReportKind;
  /**
   * For the operator alone.
   */
  note?: ChatText | null;
  reason?: ReportReason & string;
}
/**
 * `POST /api/v1/rooms`, with `Authorization: Bearer SECRET`. The sender becomes the host.
 */
export interface NewRoom {
  bots?: Level[];
  name?: string | null;
  settings: Settings;
  /**
   * The host sits out.
   */
  spectate?: boolean;
  /**
   * Starts the first match as soon as the host connects. A slow table that has too few players
   * starts when it has enough.
   */
  start?: boolean;
  /**
   * A slow table starts by itself once this many are seated.
   */
  start_with?: number | null;
}
/**
 * The answer to `POST /api/v1/tournaments`.
 */
export interface NewTournament {
  id: string;
  /**
   * Shown this once: the server keeps only its hash. In a link it belongs after the `#`.
   */
  organiser_secret: Secret;
}
export interface OpenTournament {
  entrants: number;
  game: GameKind;
  id: string;
  title: string;
}
/**
 * `POST /api/v1/replays`: what a record or OGN file holds, and the replay of one of its matches.
 */
export interface OpenedFile {
  /**
   * Which of them `replay` is, from 0.
   */
  index: number;
  /**
   * The same matches, each with its result and date, or its fault.
   */
  listing?: MatchInFile[];
  /**
   * For each match of the file, its players by seat. Null for one that cannot be read.
   */
  matches: (string[] | null)[];
  replay: Replay;
}
/**
 * `GET /api/v1/matches/{id}/replay`: a match, position by position.
 */
export interface Replay {
  /**
   * With `?frames=changes`, these stand for `frames`, which is then empty.
   */
  changes?: FrameChanges[];
  /**
   * How the record's own result came about.
   */
  conclusion?: Conclusion | null;
  /**
   * The result that counts, where it is not the record's own.
   */
  counted?: CountedResult | null;
  /**
   * The opening position, and then one frame after each entry of the log.
   */
  frames: Frame[];
  /**
   * With the rules' defaults and a finished match's result filled in, where it left them out.
   */
  record: MatchRecord;
  /**
   * For a game from OGN: what its reader chose or assumed, and what the file says otherwise.
   */
  remarks?: OgnRemark[];
  signature: SignatureCheck;
}
/**
 * What the organiser decides. `format`, `settings`, `scoring` and `tie_breaks` are fixed once the
 * first round starts, except that a Swiss may change its number of rounds.
 */
export interface TournamentSetup {
  /**
   * Later rounds start by themselves this long after they are paired: 0 to 86,400 seconds.
   * Null leaves it to the organiser.
   */
  break_s?: number | null;
  format: TournamentFormat;
  /**
   * How long a player may be absent from a table before being resigned: 1 to 3,600 seconds.
   */
  grace_s?: number;
  /**
   * Only the organiser may add entrants: the tournament's link lets nobody join.
   */
  invitation_only?: boolean;
  /**
   * Only entrants and organisers see entrants, tables, standings and matches.
   */
  private?: boolean;
  scoring?: Scoring;
  /**
   * The game, rules and clock of every table.
   */
  settings: Settings;
  /**
   * When the first round starts by itself, since 1970, UTC. Null leaves it to the organiser.
   */
  starts_ms?: number | null;
  /**
   * In order. Null takes the format's usual ones; the server always sends a list.
   */
  tie_breaks?: TieBreakKind[] | null;
  /**
   * At most 80 characters.
   */
  title: ChatText;
}
/**
 * Points, in halves from 0 to 10. A loss earns none.
 */
export interface Scoring {
  /**
   * In a Swiss. Other formats' byes earn nothing.
   */
  bye?: number;
  draw?: number;
  win?: number;
}
/**
 * The result that a table should have.
 */
export interface Ruling {
  /**
   * At an elimination table: who leaves, at least one.
   */
  leaving?: EntrantId[];
  /**
   * By seat. Null keeps the scores as they are. New ones must be within the `score_limits`.
   */
  scores?: number[] | null;
  /**
   * Both for a draw, and neither for a double loss.
   */
  winners?: EntrantId[];
}
export interface OrganiserNotice {
  at_ms: number;
  text: ChatText;
}
export interface Passkey {
  created_ms: number;
  /**
   * The credential's id, in base64url.
   */
  id: string;
  /**
   * Of the device on which it was made.
   */
  label?: string | null;
}
/**
 * What `navigator.credentials` needs to make or use a passkey. Bytes are in base64url.
 */
export interface PasskeyChallenge {
  /**
   * The COSE numbers of the algorithms that the server can check.
   */
  algorithms: number[];
  /**
   * To be answered by the same device within five minutes.
   */
  challenge: string;
  rp_id: string;
  /**
   * The `user.id` of a new passkey.
   */
  user_id: string;
}
/**
 * `POST /api/v1/me/recover/passkey`: parts of WebAuthn's assertion response, in base64url.
 */
export interface PasskeyProof {
  authenticator_data: string;
  client_data: string;
  id: string;
  signature: string;
}
export interface PlayerRating {
  /**
   * How far from `rating` the player's strength may well be.
   */
  deviation: number;
  /**
   * How many rated matches it comes from.
   */
  matches: number;
  /**
   * Too little is known of the player yet.
   */
  provisional: boolean;
  rating: number;
}
export interface PoolMatch {
  game: GameKind;
  /**
   * By seat. Null for a name that was removed.
   */
  names: (string | null)[];
  room: RoomCode;
}
/**
 * `POST /api/v1/pools/{game}`
 */
export interface PoolRequest {
  name: string;
}
export interface PoolRoom {
  /**
   * Where the sender has a seat, until that match is over. Null while they wait.
   */
  room?: RoomCode | null;
}
/**
 * `GET /api/v1/pools/{game}`, and the topic `/pools/{game}`.
 */
export interface PoolStatus {
  /**
   * The asker has walked out of matches, and is not paired before this date.
   */
  held_until_ms?: number | null;
  /**
   * How many people wait, besides the asker.
   */
  others: number;
  /**
   * How many are in matches from this pool.
   */
  playing: number;
  /**
   * Where the asker has a seat, until that match is over.
   */
  room?: RoomCode | null;
  /**
   * The asker waits in the pool.
   */
  waiting: boolean;
}
/**
 * `GET /api/v1/privacy`: who runs this server, and for how many days it keeps things.
 */
export interface Privacy {
  /**
   * From when a line was said, unless its room goes first.
   */
  chat_days: number;
  /**
   * The operator's `mailto:` or `https:` address, if they have given one.
   */
  contact?: string | null;
  /**
   * From the device's last visit.
   */
  cookie_days: number;
  /**
   * Whether it has pools, leaderboards, public profiles and public clubs.
   */
  public_play: boolean;
  /**
   * From the device's last visit. Null if this server sends no notifications.
   */
  push_days?: number | null;
  /**
   * From when the thing was first reported.
   */
  report_days: number;
  /**
   * From when anything last happened in the room.
   */
  room_days: number;
  /**
   * The same, where no match has begun.
   */
  unplayed_room_days: number;
  /**
   * From its last change, where nothing was played.
   */
  unplayed_tournament_days: number;
}
/**
 * Why a command or request was refused. It changed nothing.
 */
export interface Problem {
  code: ProblemCode;
  /**
   * With `bad_file`, for a record or OGN file: the cause, for a client to put into its own words.
   */
  file?: FileProblem | null;
  /**
   * An English sentence that names the cause. Its wording may change; the code does not.
   */
  message: string;
  /**
   * With `refused`: the game's own reason.
   */
  refusal?: AnyRefusal | null;
}
/**
 * `GET /api/v1/me`: the player, and every way to act as them.
 */
export interface Profile {
  /**
   * The sender's first, and then the one that was opened last.
   */
  devices: Device[];
  /**
   * The name that they last chose or played under.
   */
  name?: Name | null;
  passkeys: Passkey[];
  ratings: {
    [k: string]: PlayerRating;
  };
  /**
   * When the recovery code was made. Null if there is none.
   */
  recovery_code_ms?: number | null;
  /**
   * How often they have removed their name.
   */
  removals: number;
}
/**
 * `POST /api/v1/me/ratings`
 */
export interface ProfileChoice {
  public: boolean;
}
export interface PublicKey {
  id: string;
  /**
   * Ed25519, as 64 hex digits: what `verify --key` takes.
   */
  public_key: string;
}
/**
 * `GET /api/v1/public`
 */
export interface PublicPlay {
  /**
   * Up to four from the pools that are being played.
   */
  matches: PoolMatch[];
  /**
   * Up to six that anyone can still enter. The one that changed last comes first.
   */
  tournaments: OpenTournament[];
}
/**
 * Both are in base64url.
 */
export interface PushKeys {
  auth: string;
  p256dh: string;
}
/**
 * What a device finds when it decrypts a push message.
 */
export interface PushMessage {
  body: string;
  kind: PushKind;
  language: LanguageCode;
  /**
   * Of the table's page. A later message for the same page takes this one's place.
   */
  path: string;
  title: string;
}
/**
 * `POST /api/v1/me/push`. It replaces the device's subscription. `endpoint` and `keys` are those
 * of the browser's `PushSubscription.toJSON()`.
 */
export interface PushRequest {
  /**
   * An https address of at most 2,048 bytes, at one of the server's push services.
   */
  endpoint: string;
  keys: PushKeys;
  language?: LanguageCode & string;
  /**
   * Left out, they stay as they are, or are all on for a new subscription.
   */
  switches?: PushSwitches | null;
}
/**
 * One that is left out is on.
 */
export interface PushSwitches {
  rematch?: boolean;
  round_starts?: boolean;
  time_nearly_up?: boolean;
  your_turn?: boolean;
}
/**
 * `GET` and `POST /api/v1/me/push`: what the sender's device is told of.
 */
export interface PushStatus {
  /**
   * The browser's `applicationServerKey`, in base64url. Null if the operator has turned push off.
   */
  server_key?: string | null;
  /**
   * Null if the device has no subscription.
   */
  switches?: PushSwitches | null;
}
/**
 * `GET /api/v1/me/ratings` and `GET /api/v1/profiles/{profile}`
 */
export interface RatingProfile {
  games: GameRating[];
  /**
   * What others find it by. Null while it is private.
   */
  id?: string | null;
  name?: string | null;
}
/**
 * Whom the sender's secret plays as from now on.
 */
export interface Recovered {
  /**
   * The sender was a guest, and whatever they had played is now this player's. A sender who has
   * a recovery code, a passkey or another device stays a player of their own.
   */
  merged: boolean;
  /**
   * The name that they last chose or played under.
   */
  name?: Name | null;
  /**
   * How often they have removed their name.
   */
  removals: number;
}
/**
 * A recovery code, or the code of a link. It is shown once, since the server keeps only its hash.
 */
export interface RecoveryText {
  /**
   * 20 letters and digits. Case, spaces and punctuation do not matter.
   */
  code: string;
}
/**
 * `POST /api/v1/me/session/restore`: what the browser's cookie stands for.
 */
export interface RestoredSession {
  /**
   * The name that they last chose or played under.
   */
  name?: Name | null;
  /**
   * How often they have removed their name.
   */
  removals: number;
  /**
   * Null if there is no cookie, or its device was signed out.
   */
  secret?: Secret | null;
}
export interface RoomLink {
  code: RoomCode;
  /**
   * The invitation, under the server's public address where it has one.
   */
  url: string;
}
/**
 * `GET /api/v1/rooms/{code}`
 */
export interface RoomPreview {
  code: RoomCode;
  game: GameKind;
  /**
   * At a tournament's table: each seat's `grace_left_ms`, as the room gives it.
   */
  grace_left_ms?: (number | null)[];
  host?: Name | null;
  locked: boolean;
  playing: boolean;
  seated: number;
}
/**
 * The lobby, which is the same for everyone.
 */
export interface RoomView {
  aids?: Aids;
  claims: ClaimView[];
  /**
   * The club for which its matches count.
   */
  club?: ClubId | null;
  code: RoomCode;
  /**
   * Null at a tournament table, and while no person is in the room.
   */
  host?: MemberId | null;
  locked: boolean;
  /**
   * Those who are `seated` stand in the order in which they will play the next match.
   */
  members: MemberView[];
  /**
   * The organiser has paused the table.
   */
  paused: boolean;
  /**
   * How many matches have been finished here.
   */
  played: number;
  /**
   * A pool made this table. It plays one match, and its chat takes only a `Phrase`.
   */
  pool?: boolean;
  /**
   * The last match's settings, if the host has changed them. They stay until the next one ends.
   */
  previous_settings?: Settings | null;
  series?: SeriesView | null;
  settings: Settings;
  slow_offer?: SlowOfferView | null;
  /**
   * The next match starts by itself once this many are seated.
   */
  start_with?: number | null;
  tournament?: TournamentTable | null;
}
export interface SeriesView {
  /**
   * The last to leave was drawn by lot.
   */
  by_lot: boolean;
  /**
   * The first to leave first.
   */
  eliminated: MemberId[];
  /**
   * All who went out in the last match.
   */
  last_out?: MemberId[];
  /**
   * Still in. When one is left, they have won.
   */
  remaining: MemberId[];
}
/**
 * A player wants to go on with the live match as a slow one.
 */
export interface SlowOfferView {
  /**
   * Whoever made the offer comes first.
   */
  agreed: MemberId[];
  turn_s: number;
}
/**
 * `GET /api/v1/tournaments/{id}/rounds`: every round that has started, oldest first.
 */
export interface RoundList {
  rounds: TournamentRound[];
}
export interface TournamentRound {
  /**
   * From 1.
   */
  number: number;
  /**
   * Null for a pairing that has not started.
   */
  started_ms?: number | null;
  tables: PairedTable[];
}
/**
 * The scores that a match can have.
 */
export interface ScoreLimits {
  /**
   * For each seat.
   */
  least: number;
  /**
   * For those above zero, added up.
   */
  most_in_all: number;
}
export interface SeasonEvent {
  /**
   * It has been played to its end. No other earns points.
   */
  finished: boolean;
  id: string;
  title: string;
}
export interface SeasonRow {
  /**
   * Null for someone who is not in the club.
   */
  member?: ClubMemberId | null;
  name?: string | null;
  /**
   * The sum of the terms that count.
   */
  points: number;
  /**
   * Shared by those on equal points.
   */
  rank: number;
  /**
   * One for each event that they played in, oldest first.
   */
  terms: SeasonTerm[];
}
export interface SeasonTerm {
  /**
   * How many who played there were ranked lower.
   */
  below: number;
  /**
   * False if it is not among their best.
   */
  counts: boolean;
  /**
   * Its place in `events`.
   */
  event: number;
  /**
   * How many others shared the rank.
   */
  level: number;
  /**
   * `1 + below + level / 2`
   */
  points: number;
  /**
   * In that tournament's standings.
   */
  rank: number;
}
/**
 * `GET /api/v1/clubs/{club}/seasons/{season}`
 */
export interface SeasonTable {
  /**
   * Oldest first.
   */
  events: SeasonEvent[];
  /**
   * The best 2,000, best first.
   */
  rows: SeasonRow[];
  season: ClubSeason;
}
/**
 * `GET /api/v1/server`
 */
export interface ServerInfo {
  /**
   * The path of the current client's entry script. A page that runs another is out of date.
   */
  client: string;
  games: GameInfo[];
  /**
   * The key that signs this server's records.
   */
  key: PublicKey;
  /**
   * Where other devices on the server's network reach it, for a page opened at `localhost`.
   * With neither address, such a page has no link that would work for a friend.
   */
  network_url?: string | null;
  /**
   * It has pools, leaderboards and public profiles, and lists what is open to anyone.
   */
  public_play: boolean;
  /**
   * Where the operator says that the server is reached. Links and QR codes use it.
   */
  public_url?: string | null;
  version: string;
}
export interface Snapshot {
  /**
   * The latest lines, oldest first.
   */
  chat: ChatLine[];
  /**
   * The match in progress, or else the last one. Null for an outsider at a locked room.
   */
  match?: MatchView | null;
  room: RoomView;
  watchers: number;
  you: You;
}
/**
 * Who this connection is.
 */
export interface You {
  /**
   * The place in this match that was this player's until someone claimed it. A `claim` takes it
   * back.
   */
  claimed_member?: MemberId | null;
  /**
   * Null until `join`.
   */
  member?: MemberId | null;
  /**
   * A claimed seat that a stand-in plays until the next deal.
   */
  next_deal_seat?: Seat | null;
  /**
   * The seat in `match`; null for a spectator.
   */
  seat?: Seat | null;
}
/**
 * One step of a match. `clock` and `hold` replace the last ones: where they are left out, there
 * are none.
 */
export interface Update {
  clock?: ClockView | null;
  /**
   * How the result came about.
   */
  conclusion?: Conclusion | null;
  /**
   * Where the result that counts is not the game's own. `result` then has its winners too, and
   * its scores if it has any.
   */
  counted?: CountedResult | null;
  /**
   * What happened, in order. No event is sent again.
   */
  events: AttributedEvent[];
  /**
   * To be added to the history.
   */
  history?: AnyHistoryItem[] | null;
  hold?: HoldView | null;
  /**
   * To be added to the notes.
   */
  notes?: Note[];
  /**
   * Present once the match is over. An amendment sends it again.
   */
  result?: AnyOutcome | null;
  turn: number;
  /**
   * The top-level fields of the view that changed; the others stay as they were.
   */
  view: {
    [k: string]: unknown;
  };
}
export interface StandingCell {
  /**
   * The organiser set this result.
   */
  amended?: boolean;
  /**
   * They dealt first or played South.
   */
  first: boolean;
  /**
   * Why they gave up, or else why the opponent whom they beat did.
   */
  forfeit?: ForfeitCause | null;
  mark: RoundMark;
  opponents: EntrantId[];
  points: number;
  round: number;
  /**
   * Cards or seeds.
   */
  score?: number | null;
  table: TableId;
}
export interface StandingRow {
  /**
   * One for each of their tables that has a result. A round that they missed has none.
   */
  cells: StandingCell[];
  draws: number;
  entrant: EntrantId;
  /**
   * Their totals each time that head to head was applied again, to those whom it left level.
   * These count before the next of the `tie_breaks`.
   */
  head_to_head_again?: number[];
  losses: number;
  /**
   * A knockout or elimination ranks by this instead of points: the later, the better. Null for
   * those who are still in, and in other formats.
   */
  out_in_round?: number | null;
  points: number;
  /**
   * Shared by those whom nothing separates. Null for the disqualified, who come last. Nobody
   * has rank 1 in a tournament that nobody won.
   */
  rank?: number | null;
  /**
   * In the order of the standings' `tie_breaks`. Null where one does not apply.
   */
  tie_breaks: (number | null)[];
  wins: number;
}
/**
 * `GET /api/v1/tournaments/{id}/standings`: the ranking and the cross-table.
 */
export interface Standings {
  /**
   * Best first.
   */
  rows: StandingRow[];
  tie_breaks: TieBreakKind[];
}
/**
 * `GET /api/v1/tournaments/{id}/matches/{match}/chat`: what was said at a table, for the organiser.
 */
export interface TableChat {
  /**
   * Oldest first, and at most 2,000. Chat that has been swept away or removed is not here.
   */
  lines: TableChatLine[];
  /**
   * More was said after these lines.
   */
  more: boolean;
}
export interface TableChatLine {
  /**
   * Since the match began, as in its log. Negative for what was said before that.
   */
  at_ms: number;
  /**
   * Null for the organiser.
   */
  seat?: Seat | null;
  text: ChatText;
}
/**
 * An item of the topic `/tournaments/{id}/tables`: a table of the live board, without the counts
 * that change with every move.
 */
export interface TableState {
  deserted: boolean;
  match_id?: MatchId | null;
  missing: EntrantId[];
  paused: boolean;
  reachable: boolean;
  scores: number[];
  table: TableId;
}
export interface TieBreakSum {
  /**
   * Those who were level with this entrant before this tie-break.
   */
  level_with: EntrantId[];
  terms: TieBreakTerm[];
  tie_break: TieBreakKind;
  /**
   * The sum of `value × factor`. Null for head to head with nobody level, or where those who
   * are level have not all met.
   */
  total?: number | null;
}
export interface TieBreakTerm {
  basis: TermBasis;
  /**
   * 1, except in Sonneborn–Berger: 1 for a win, ½ for a draw and 0 for a loss.
   */
  factor: number;
  opponent?: EntrantId | null;
  round: number;
  value: number;
}
/**
 * `GET /api/v1/tournaments/{id}`. Follow it as a topic, or poll it with its `ETag`.
 */
export interface TournamentView {
  /**
   * The server's operator ended it. Its phase is `finished`, and it takes no more commands.
   */
  closed?: boolean;
  /**
   * The club that runs it. Its members see and enter it, whatever `private` says, and its admins
   * are its organisers.
   */
  club?: ClubId | null;
  /**
   * Best seed first.
   */
  entrants: EntrantView[];
  /**
   * The tournament is private and the asker an outsider: entrants, rounds and notices are left
   * empty, and the other routes answer `forbidden`.
   */
  hidden: boolean;
  id: string;
  /**
   * Whether someone new could join by the link now.
   */
  joinable: boolean;
  /**
   * The pairing that `start_round` would start. It is drawn again when entrants or results
   * change. Null while a round is on or held, at the end, and with too few players.
   */
  next?: TournamentRound | null;
  /**
   * When the next round starts by itself, since 1970, UTC. Null once the first round's time has
   * passed with too few players: the organiser then starts it.
   */
  next_starts_ms?: number | null;
  /**
   * The latest messages to all tables, oldest first.
   */
  notices: OrganiserNotice[];
  phase: TournamentPhase;
  /**
   * How many rounds there will be in all, if nobody else enters or leaves.
   */
  planned_rounds: number;
  /**
   * The latest round that has started.
   */
  round?: TournamentRound | null;
  /**
   * The scores that an amendment may give.
   */
  score_limits?: ScoreLimits | null;
  setup: TournamentSetup;
  /**
   * Rises with every change. Rounds, standings and the audit trail change only when it does.
   */
  version: number;
}
/**
 * `GET /api/v1/tournaments/{id}/standings/{entrant}`: the arithmetic of their tie-breaks.
 */
export interface Workings {
  entrant: EntrantId;
  /**
   * Each further application of head to head, to those whom the one before left level.
   */
  head_to_head_again?: TieBreakSum[];
  sums: TieBreakSum[];
}
