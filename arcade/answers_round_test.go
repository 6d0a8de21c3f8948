//go:build unix

package arcade_test

import (
	"context"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/testkit/filltest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// connect signs a filled account in, without SSH.
func (town *town) connect(id int) (visit *play.Visit, hangUp func()) {
	ctx, end := context.WithCancelCause(town.T.Context())
	client := account.Client{Fingerprint: town.fingerprint(id), KeyType: "ssh-ed25519", Address: netip.AddrFrom4([4]byte{127, 1, byte(id >> 8), byte(id)}), End: end}
	visit = must.Get(town.Admit(ctx, client)).Visit(ctx, account.OnScreen)
	return visit, func() { visit.Close(); end(nil) }
}

func (town *town) fingerprint(id int) string {
	if town.fingerprints[id] == "" {
		town.fingerprints[id] = sshtest.Fingerprint(filltest.Key(id))
	}
	return town.fingerprints[id]
}

// online is how many players sit at a match throughout. They are the accounts after the regulars.
func (town *town) online() int { return min(town.accounts/100, filltest.Keyed-filltest.Regulars) }

// gather seats the players who are online, and starts slow matches between the regulars.
func (town *town) gather() {
	stay := func(id int) *play.Visit {
		visit, hangUp := town.connect(id)
		town.T.Cleanup(hangUp)
		return visit
	}
	for i := range town.online() {
		if visit := stay(filltest.Regulars + 1 + i); i%10 == 9 {
			must.Get(visit.OpenTable(town.Rules("minesweeper"), "", table.Options{People: table.MostRacers, Listed: true}))
		} else {
			town.Begin(visit)
		}
	}
	for id := 1; id <= filltest.Regulars; id++ {
		for i := range 1 + town.online()/30 {
			host, hostLeaves := town.connect(id)
			guest, guestLeaves := town.connect(1 + (id+i)%filltest.Regulars)
			waiting := must.Get(host.OpenTable(town.Rules("four"), "", table.Options{Clock: "3d"}))
			waiting.Close()
			must.Get(must.Get(guest.JoinTable(waiting.State().Code)).Sit()).Close()
			hostLeaves()
			guestLeaves()
		}
	}
}

// round is one regular's turn at every answer.
type round struct {
	*town
	number, me int
	client     *sshtest.Client
	doing      string
	// game is the one that the present answer is about, if any.
	game *games.Game
	// chosen holds the words of [round.fill], and undo what ends the present answer.
	chosen map[string]string
	undo   []func()
}

func (town *town) newRound(number int) *round {
	// Pages are kept for five seconds, so each is built anew.
	town.Clock.Pass(6 * time.Second)
	town.Tick()
	r := &round{town: town, number: number, me: 1 + number%filltest.Regulars, chosen: map[string]string{}}
	r.client = town.server.Dial(filltest.Key(r.me))
	return r
}

func (r *round) fail(format string, args ...any) {
	r.T.Helper()
	r.T.Errorf("%s, as %s: %s", r.doing, filltest.Name(r.me), fmt.Sprintf(format, args...))
}

func (r *round) tidy() {
	for _, undo := range slices.Backward(r.undo) {
		undo()
	}
	// No answer finds the tops of leaderboards cached by the one before.
	r.Rankings.Changed("")
	r.undo, r.game = nil, nil
	clear(r.chosen)
}

// untilTidy cleans up after each answer. Else all screens would stay in memory, for every collection to scan.
type untilTidy struct {
	testing.TB
	round *round
}

func (t untilTidy) Cleanup(undo func()) { t.round.undo = append(t.round.undo, undo) }

// visit lasts as long as the present answer.
func (r *round) visit(id int) *play.Visit {
	visit, hangUp := r.connect(id)
	r.undo = append(r.undo, hangUp)
	return visit
}

// other is another regular.
func (r *round) other() int { return 1 + (r.me+r.rng.IntN(filltest.Regulars-1))%filltest.Regulars }

// outsider is this round's ordinary player, who is in no club.
func (r *round) outsider() int { return r.accounts - r.number }

func (r *round) pick(suits func(*games.Game) bool) string {
	suitable := slices.DeleteFunc(slices.Clone(r.Games()), func(game *games.Game) bool { return !suits(game) })
	return suitable[r.rng.IntN(len(suitable))].Name
}

// finished returns one of a player's latest solo matches in the present game, or else in any puzzle that others can race.
func (r *round) finished(id int) string {
	matches := slices.DeleteFunc(must.Get(r.Store.Matches(r.T.Context(), persist.AccountID(id), persist.FinishedMatches, playtest.NewClock().Now(), 400)), func(m persist.Played) bool {
		game := r.Rules(m.Game)
		return m.Slot != m.Game+"/"+m.Variant || (r.game != nil && game != r.game) || (r.game == nil && (game.Daily == "" || m.Outcome != persist.Won))
	})
	return string(matches[r.rng.IntN(len(matches))].Match)
}

func (r *round) daysAgo() time.Time {
	return r.Now().AddDate(0, 0, -r.rng.IntN(min(max(r.accounts/250, 2), 365)))
}

// words are the inputs that vary. In a command or an address, $word stands for one.
var words = map[string]func(*round) string{
	"me":      func(r *round) string { return filltest.Name(r.me) },
	"regular": func(r *round) string { return filltest.Name(r.other()) },
	"anyone": func(r *round) string {
		return filltest.Name(filltest.Regulars + 1 + r.rng.IntN(r.accounts/2-filltest.Regulars))
	},
	"outsider": func(r *round) string { return filltest.Name(r.outsider()) },
	"online":   func(r *round) string { return filltest.Name(filltest.Regulars + 1 + r.rng.IntN(min(r.online(), 9))) },
	"fresh":    func(r *round) string { return fmt.Sprint("Kim", r.rng.IntN(1e6)) },
	"game":     func(r *round) string { return r.pick(func(*games.Game) bool { return true }) },
	"puzzle":   func(r *round) string { return r.pick(func(game *games.Game) bool { return game.Daily != "" }) },
	"rated":    func(r *round) string { return r.pick(r.QuickRaces.Rates) },
	"trained": func(r *round) string {
		return r.pick(func(game *games.Game) bool { return slices.Contains(r.Drills.Trained(), game) })
	},
	"level":  func(r *round) string { return r.Rules(r.chosen["puzzle"]).Default },
	"mine":   func(r *round) string { return r.finished(r.me) },
	"theirs": func(r *round) string { return r.finished(r.other()) },
	"saved": func(r *round) string {
		saves := must.Get(r.Store.Matches(r.T.Context(), persist.AccountID(r.me), persist.UnfinishedMatches, time.Time{}, 100))
		saves = slices.DeleteFunc(saves, func(m persist.Played) bool { return m.Table == "" })
		return string(saves[r.rng.IntN(len(saves))].Match)
	},
	"page": func(r *round) string { return fmt.Sprint(1 + r.rng.IntN(1+r.accounts/2500)) },
	"day":  func(r *round) string { return r.daysAgo().Format(time.DateOnly) },
	"week": func(r *round) string { return contest.CupOf(r.daysAgo())[len("cup-"):] },

	"club":       func(*round) string { return filltest.Club },
	"challenge":  func(*round) string { return filltest.Challenge },
	"tournament": func(*round) string { return filltest.Tournament },
	"table": func(r *round) string {
		waiting := must.Get(r.visit(r.other()).OpenTable(r.Rules("fifteen"), "3x3", table.Options{People: table.MostRacers}))
		return waiting.State().Code
	},
	"recovery": func(r *round) string { return must.Get(r.visit(r.outsider()).NewRecoveryCode()) },
	"whoami":   func(r *round) string { return r.visit(r.outsider()).Me().Name },
	"inviter": func(r *round) string {
		host := r.visit(r.outsider() - 1)
		code := must.Get(host.Clubs.Found(host.Visit, "Two")).Code
		me := r.visit(r.me)
		must.Get(me.Clubs.Join(me.Visit, code))
		r.undo = append(r.undo, func() { r.client.Output("club leave "+code, "") })
		must.Get(host.Invite(must.Get(host.FindPlayer(me.Me().Name, nil)), r.Rules("four"), "", "")).Close()
		return host.Me().Name
	},
}

var word = regexp.MustCompile(`\$[a-z]+`)

// fill chooses each word once for an answer.
func (r *round) fill(text string) string {
	return word.ReplaceAllStringFunc(text, func(name string) string {
		if name = name[1:]; r.chosen[name] == "" {
			r.chosen[name] = words[name](r)
		}
		return r.chosen[name]
	})
}
