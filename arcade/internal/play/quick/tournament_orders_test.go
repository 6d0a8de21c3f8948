package quick_test

import (
	"path/filepath"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/persist"
	"example.com/keycade/persist/persisttest"
)

func (a arena) strike(match string) error {
	return a.Store.Give(a.T.Context(), persist.Order{At: a.Now(), Action: persist.OrderStrike, Match: persist.MatchID(match)})
}

// concede has one player give a race up at once. It returns the other's match.
func (a arena) concede(loser, winner *play.Visit) string {
	race := a.race(winner, loser)
	race[1].Withdraw()
	race[0].Rated()
	race[0].Close()
	race[1].Close()
	return race[0].State().Match
}

func (a arena) podium(viewer *play.Visit) (names []string) {
	for _, e := range must.Get(viewer.Contests.Tournaments(viewer.Visit))[0].Podium {
		names = append(names, e.Player)
	}
	return names
}

func TestAStruckWinIsALossThatEndsItsStreak(t *testing.T) {
	one := openForRaces(t, patient)
	ada, bob := one.Player("ada"), one.Player("bob")
	a := hosted(one, ada, "mastermind", "1", "")
	var wins [3]string
	for i := range wins {
		_, wins[i] = a.beat(ada, bob)
	}
	a.beat(bob, ada)
	must.Equal(t, "before", a.standings(), []string{"1 ada 8", "2 bob 2"})
	for range 2 {
		must.Do(t, a.strike(wins[1]))
		must.Equal(t, "without the second win", a.standings(), []string{"1 ada 4", "2 bob 2"})
	}
	one.Clock.Pass(5 * time.Minute)
	must.Do(t, a.strike(wins[0]))
	must.Do(t, a.strike(wins[2]))
	must.Equal(t, "the podium, after strikes since the close", a.podium(bob), []string{"bob"})
	must.Equal(t, "record", must.Get(one.Store.HeadToHead(t.Context(), ada.ID(), bob.ID())).Record, persist.Record{Lost: 1})
}

func TestAWinThatTheRivalConcededCanBeStruck(t *testing.T) {
	for _, game := range []string{"mastermind", "four"} {
		one := openForRaces(t, patient)
		ada, bob := one.Player("ada"), one.Player("bob")
		a := hosted(one, ada, game, "", "")
		match := a.concede(bob, ada)
		a.concede(ada, bob)
		must.Do(t, a.strike(match))
		must.Equal(t, game, a.standings(), []string{"1 bob 2", "2 ada 0"})

		undecided := a.race(ada, bob)
		must.Equal(t, "striking a race under way", a.strike(undecided[0].State().Match), persist.ErrNotFound)
	}
}

func TestADelistedPlayerLeavesATournamentUntilRelisted(t *testing.T) {
	one := openForRaces(t, func(c *play.Config) { c.Patience = 50 * time.Millisecond })
	ada, eve := one.Player("ada"), one.Player("eve")
	a := hosted(one, ada, "mastermind", "1", "")
	a.Win(a.race(eve)[0])
	a.Tick()
	giveOrder(one, persist.OrderDelist, eve)
	race := a.race(eve, ada)
	must.Equal(t, "racers", []int{len(race[0].Standings()), len(race[1].Standings())}, []int{1, 1})
	a.Win(race[0])
	a.Win(race[1])
	a.Tick()
	must.Equal(t, "while delisted", a.standings(), []string{"1 ada 1"})
	own := must.Get(eve.Contests.Leaderboard(t.Context(), eve.Visit, a.Code, false, ranking.Paging{}))
	must.Equal(t, "the points that she sees", own.You.Points, 2)

	one.Clock.Pass(5 * time.Minute)
	final := func() [2]int {
		item := must.Get(ada.Inbox()).Items[0]
		return [2]int{item.Place, item.Total}
	}
	must.Equal(t, "podium", a.podium(ada), []string{"ada"})
	must.Equal(t, "the final place in the inbox", final(), [2]int{1, 1})
	must.Equal(t, "problems while delisted", one.Problems(), nil)
	giveOrder(one, persist.OrderRelist, eve)
	must.Equal(t, "once relisted", a.standings(), []string{"1 eve 2", "2 ada 1"})
	must.Equal(t, "the final place once relisted", final(), [2]int{2, 2})
}

func TestATournamentGoesOnInACopy(t *testing.T) {
	if persisttest.Postgres(t) == "" {
		t.Skip("copying needs PostgreSQL: set KEYCADE_TEST_POSTGRES")
	}
	source := must.Get(persist.OpenSQLite(t.Context(), filepath.Join(t.TempDir(), "keycade.db")))
	t.Cleanup(func() { _ = source.Close() })
	old := openForRaces(t, patient, func(c *play.Config) { c.Store = source })
	ada, bob, eve := old.Player("ada"), old.Player("bob"), old.Player("eve")
	club := must.Get(ada.Clubs.Found(ada.Visit, "Office")).Code
	must.Get(bob.Clubs.Join(bob.Visit, club))
	must.Get(eve.Clubs.Join(eve.Visit, club))
	a := hosted(old, ada, "mastermind", "1", club)
	a.beat(eve, bob)
	// Once eve is no longer expected back, the other two meet again at once.
	old.Wait(time.Minute)
	_, struck := a.beat(bob, ada)
	a.beat(ada, bob)
	a.beat(ada, bob)
	must.Do(t, a.strike(struck))
	giveOrder(old, persist.OrderDelist, eve)
	entrants := func(v *play.Visit) any {
		return must.Get(v.Contests.Leaderboard(t.Context(), v.Visit, a.Code, false, ranking.Paging{})).Page
	}

	target := persisttest.Opener(t)()
	must.Do(t, source.CopyTo(t.Context(), target, nil, func(int64, int64) {}))
	moved := old.Beside(target, patient)
	t.Cleanup(func() { endRaces(moved) })
	must.Equal(t, "standings", entrants(moved.Player("ada")), entrants(ada))
	ada, bob = moved.Player("ada"), moved.Player("bob")
	a = arena{moved, must.Get(ada.Contests.FindTournament(ada.Visit, a.Code))}
	earned, _ := a.beat(ada, bob)
	must.Equal(t, "a third win in a row", earned, 4)
	giveOrder(moved, persist.OrderRelist, eve)
	moved.Clock.Pass(5 * time.Minute)
	must.Equal(t, "bob's inbox", must.Get(bob.Inbox()).Items[0].Place, 3)
	must.Equal(t, "podium", a.podium(bob), []string{"ada", "eve"})
}

func TestASpareKeysLossesEarnTournamentPointsAndNothingElse(t *testing.T) {
	for _, game := range []string{"mastermind", "four"} {
		one := openForRaces(t, patient)
		ada := one.Player("ada")
		one.Clock.Pass(time.Hour)
		spare := one.Player("spare")
		a := hosted(one, ada, game, "", "")
		for range 3 {
			a.concede(spare, ada)
		}
		must.Equal(t, game+": standings", a.standings(), []string{"1 ada 8", "2 spare 0"})
		must.Equal(t, game+": ratings", must.Get(one.Store.Ratings(t.Context(), ada.ID())), nil)
		must.Equal(t, game+": statistics", playtest.Tally(ada), nil)

		race := a.race(spare, ada)
		again := must.Get(one.Player("ada").RaceIn(t.Context(), a.Series))
		must.Equal(t, game+": the race of a second connection", again.State().Match, race[1].State().Match)
		one.Link(spare, ada)
		race[1].Withdraw()
		one.Tick()
		must.Equal(t, game+": standings after a merge in mid-race", a.standings(), []string{"1 ada 8"})
	}
}
