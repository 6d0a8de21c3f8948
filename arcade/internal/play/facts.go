package play

import (
	"example.com/keycade/arcade/internal/names"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/history"
	"example.com/keycade/arcade/internal/play/limit"
	"example.com/keycade/arcade/internal/play/lineup"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/presence"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/play/replay"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// The fronts import this package alone. These are the facts that they show, each described where it is made.
//
//nolint:revive // A comment on each would repeat its name.
type (
	Limits       = limit.Limits
	Client       = account.Client
	Identity     = account.Identity
	Key          = account.Key
	Listener     = account.Listener
	Mode         = account.Mode
	Offer        = account.Offer
	Settings     = account.Settings
	Answer       = matchlog.Answer
	Outcome      = matchlog.Outcome
	Result       = matchlog.Result
	State        = matchlog.State
	Unranked     = matchlog.Unranked
	Played       = history.Played
	Options      = lineup.Options
	TableOptions = lineup.TableOptions
	TableState   = table.State
	Best         = ranking.Best
	Champion     = ranking.Champion
	Entry        = ranking.Entry
	Hall         = ranking.Hall
	Placing      = ranking.Placing
	Record       = ranking.Record
	Scores       = ranking.Scores
	Stats        = ranking.Stats
	Crowd        = presence.Crowd
	Playing      = presence.Playing
	Frame        = replay.Frame
	Replay       = replay.Replay
)

// The values that those facts take.
const (
	OnScreen  = account.OnScreen
	LineMode  = account.LineMode
	LinkLife  = account.LinkLife
	NameWidth = names.MaxWidth

	InPlay   = matchlog.InPlay
	Won      = matchlog.Won
	Lost     = matchlog.Lost
	Resigned = matchlog.Resigned
	Drawn    = matchlog.Drawn

	UnrankedPractice = matchlog.UnrankedPractice
	UnrankedCustom   = matchlog.UnrankedCustom
	UnrankedKeyboard = matchlog.UnrankedKeyboard
	UnrankedRace     = matchlog.UnrankedRace
	UnrankedTooEasy  = matchlog.UnrankedTooEasy
	UnrankedGuest    = matchlog.UnrankedGuest

	AwayLimit  = match.AwayLimit
	MostRacers = lineup.MostRacers
	TopEntries = ranking.TopEntries

	NoPlace   = ranking.NoPlace
	TooEasy   = ranking.TooEasy
	DayClosed = ranking.DayClosed
	NeedsName = ranking.NeedsName
	Placed    = ranking.Placed
)

// Refusals that the fronts treat apart from the rest.
var (
	ErrMovedElsewhere = core.ErrMovedElsewhere
	ErrUnavailable    = core.ErrUnavailable
	ErrDiskFull       = core.ErrDiskFull
	ErrOutcomeUnknown = core.ErrOutcomeUnknown
	ErrNoMatch        = core.ErrNoMatch
	ErrSealed         = match.ErrSealed
)

// WhySealed returns the reason of a refusal that is [ErrSealed].
func WhySealed(err error) text.Message { return match.WhySealed(err) }

// HasHall tells whether a variant has a hall of fame.
func HasHall(game *games.Game, variant games.Variant) bool { return ranking.HasHall(game, variant) }

// CheckName returns a player's name as it would be stored, or says what is wrong with it.
func CheckName(typed string) (persist.Name, error) { return account.CheckName(typed) }

// NameKey is what the store finds a name by.
func NameKey(typed string) string { return account.NameKey(typed) }
