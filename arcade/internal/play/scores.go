package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// TopEntries is the length of a hall of fame's page.
const TopEntries = 10

// Board names a hall of fame.
type Board struct {
	Game *games.Game
	// Variant is as a person typed it. It is ignored for a daily challenge.
	Variant string
	// Day, as 2006-01-02, selects the board of a daily challenge.
	Day   string
	Typed bool
	// Month narrows it to this month.
	Month bool
	// Average ranks the best average of Game.Average matches in a row.
	Average bool
	// Fastest ranks a game of fewest moves by time alone.
	Fastest bool
}

// Entry is a player's best on a board.
type Entry struct {
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	// Score is guesses, moves, milliseconds or wins. Only an average has a fraction.
	Score float64   `json:"score"`
	MS    int64     `json:"ms"`
	Match string    `json:"match"`
	At    time.Time `json:"at"`
	You   bool      `json:"you,omitempty"`
	// Text is the score in words.
	Text string `json:"-"`
}

// Scores is a page of a hall of fame.
type Scores struct {
	// Title says which board it is.
	Title   string  `json:"-"`
	Entries []Entry `json:"entries"`
	// You is the viewer's own entry, wherever it stands, or nil.
	You *Entry `json:"you,omitempty"`
}

// Duration writes a result's time, as 9.42 s, 1:02.50 or 1:02:03.
func Duration(d time.Duration) string {
	hundredths := int(d / (10 * time.Millisecond))
	switch seconds := hundredths / 100; {
	case seconds < 60:
		return fmt.Sprintf("%d.%02d s", seconds, hundredths%100)
	case seconds < 3600:
		return fmt.Sprintf("%d:%02d.%02d", seconds/60, seconds%60, hundredths%100)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
}

// Score writes a win as its game compares them: by time, or by moves and then time.
func Score(game *games.Game, moves float64, took time.Duration) string {
	if game.Scoring == games.FastestWin {
		return Duration(took)
	}
	return count(moves, game.Unit) + ", " + Duration(took)
}

func count(n float64, plural string) string {
	if n == 1 {
		plural = strings.TrimSuffix(strings.Replace(plural, "sses", "sss", 1), "s")
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " " + plural
}

func (s *Service) stored(b Board) (stored persist.Board, title string, err error) {
	game := b.Game
	if b.Day != "" {
		b.Variant = game.Daily
	}
	variant, err := game.Variant(b.Variant)
	_, badDay := time.Parse(time.DateOnly, b.Day)
	switch {
	case err != nil:
	case variant.Custom:
		err = errors.New("a custom board has no hall of fame")
	case b.Day != "" && game.Daily == "":
		err = fmt.Errorf("%s has no daily challenge", game.Title)
	case b.Day != "" && (badDay != nil || b.Month || b.Average):
		err = errors.New("a daily board is of one day, written 2006-01-02, and has no month or average")
	case game.Scoring == games.MostWins && (b.Average || b.Fastest):
		err = fmt.Errorf("%s ranks by wins alone, with no averages or times", game.Title)
	}
	stored = persist.Board{Game: game.Name, Variant: variant.Name, Period: b.Day, Typed: b.Typed,
		Average: b.Average, Fastest: b.Fastest && game.Scoring == games.FewestMoves}

	title, period := game.Title+" "+variant.Name, "all time"
	if b.Day != "" {
		title, period = game.Title+" daily", b.Day
	} else if b.Month {
		stored.Period, period = s.Now().Format("2006-01"), s.Now().Format("January 2006")
	}
	parts := []string{title, period}
	for i, set := range []bool{b.Average, stored.Fastest, b.Typed} {
		if set {
			parts = append(parts, []string{fmt.Sprintf("average of %d", game.Average), "by time", "typed"}[i])
		}
	}
	return stored, strings.Join(parts, ", "), err
}

func entryOf(game *games.Game, board persist.Board, e persist.Entry, viewer persist.AccountID) Entry {
	entry := Entry{e.Rank, e.Name, e.Score, e.Time.Milliseconds(), string(e.Match), e.At.Truncate(time.Second), e.Account == viewer, Score(game, e.Score, e.Time)}
	if game.Scoring == games.MostWins {
		entry.Text = count(e.Score, "wins")
	} else if board.Fastest {
		entry.Text = Duration(e.Time)
	}
	return entry
}

// Scores returns the top of a board, for the public.
func (s *Service) Scores(ctx context.Context, board Board) (Scores, error) {
	return s.scores(ctx, board, 0)
}

// Scores returns the top of a board, and the player's own place.
func (v *Visit) Scores(board Board) (Scores, error) { return v.service.scores(v.ctx, board, v.id()) }

func (s *Service) scores(ctx context.Context, board Board, viewer persist.AccountID) (Scores, error) {
	stored, title, err := s.stored(board)
	if err != nil {
		return Scores{}, err
	}
	top, err := s.top(ctx, stored)
	if err != nil {
		return Scores{}, err
	}
	scores := Scores{Title: title, Entries: make([]Entry, len(top))}
	for i, e := range top {
		if scores.Entries[i] = entryOf(board.Game, stored, e, viewer); e.Account == viewer {
			scores.You = &scores.Entries[i]
		}
	}
	if scores.You == nil && viewer != 0 && len(top) == TopEntries {
		own, err := s.store.Standing(ctx, stored, viewer)
		if errors.Is(err, persist.ErrNotFound) {
			return scores, nil
		} else if err != nil {
			return Scores{}, s.fault(err)
		}
		scores.You = new(entryOf(board.Game, stored, own, viewer))
	}
	return scores, nil
}

// fame caches the tops of boards until the next result, since a crowd reads the same few.
type fame struct {
	mu         sync.Mutex
	generation int
	tops       map[persist.Board]cachedTop
	wins       []persist.Result
	record     Record
}

type cachedTop struct {
	entries []persist.Entry
	read    time.Time
}

const (
	// topLife bounds the harm of news that was lost.
	topLife = 10 * time.Second
	// mostTops bounds the cache, since anyone can ask for any day's board.
	mostTops = 1024
)

func (f *fame) forget() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.generation++
	f.tops = nil
}

func (s *Service) top(ctx context.Context, board persist.Board) ([]persist.Entry, error) {
	f := &s.fame
	f.mu.Lock()
	cached, generation := f.tops[board], f.generation
	f.mu.Unlock()
	if time.Since(cached.read) < topLife {
		return cached.entries, nil
	}
	entries, err := s.store.Top(ctx, board, TopEntries)
	f.mu.Lock()
	defer f.mu.Unlock()
	if err == nil && generation == f.generation {
		if f.tops == nil || len(f.tops) >= mostTops {
			f.tops = map[persist.Board]cachedTop{}
		}
		f.tops[board] = cachedTop{entries, time.Now()}
	}
	return entries, s.fault(err)
}

// ChampionsRule is how the champions' table is made.
const ChampionsRule = "Every all-time top ten gives 10 points for first place, down to 1 for tenth."

// Champion is a line of the champions' table.
type Champion struct {
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	Points int    `json:"points"`
	// Firsts counts the boards that the player leads.
	Firsts int  `json:"firsts"`
	You    bool `json:"you,omitempty"`

	account persist.AccountID
	reached time.Time
}

// Champions returns everyone with points by [ChampionsRule], the most first.
// Each variant counts once, by the board that its hall of fame opens on.
func (s *Service) Champions(ctx context.Context, typed bool) ([]Champion, error) {
	champions := []Champion{}
	for _, game := range s.config.Games {
		for _, variant := range game.Variants {
			top, err := s.top(ctx, persist.Board{Game: game.Name, Variant: variant.Name, Typed: typed, Average: game.ByAverage})
			if err != nil {
				return nil, err
			}
			for _, entry := range top {
				at := slices.IndexFunc(champions, func(c Champion) bool { return c.account == entry.Account })
				if at < 0 {
					at, champions = len(champions), append(champions, Champion{Player: entry.Name, account: entry.Account})
				}
				c := &champions[at]
				c.Points += TopEntries + 1 - entry.Rank
				if entry.Rank == 1 {
					c.Firsts++
				}
				if entry.At.After(c.reached) {
					c.reached = entry.At
				}
			}
		}
	}
	slices.SortFunc(champions, func(a, b Champion) int { return cmp.Or(b.Points-a.Points, a.reached.Compare(b.reached)) })
	for i := range champions {
		champions[i].Rank = i + 1
	}
	return champions, nil
}

// Champions is [Service.Champions] with the player's own line marked.
func (v *Visit) Champions(typed bool) ([]Champion, error) {
	champions, err := v.service.Champions(v.ctx, typed)
	for i := range champions {
		champions[i].You = champions[i].account == v.id()
	}
	return champions, err
}
