package play_test

import (
	"errors"
	"testing"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
	"example.com/keycade/persist/persisttest"
)

func TestBeingPassedIsToldOnceThoughTheServerDiesAfterTheResult(t *testing.T) {
	calls := persisttest.NewCalls(t)
	store := calls.Opener()()
	a := playtest.Manual(t, func(c *play.Config) { c.Store = store })
	ada, bob, late := a.Player("ada"), a.Player("bob"), a.Player("late")
	befriend(ada, bob, late)
	code := setChallenge(a, ada, contest.Options{Rounds: 1})
	playBoth := func(v *play.Visit, guesses int) {
		a.PlayDaily(v, guesses)
		a.GuessIn(a.OpenRound(v, code), guesses)
	}
	playBoth(ada, 5)
	revive := calls.On("TellPassed", persisttest.Before, func() error { return errors.New("killed") })
	playBoth(bob, 3)
	revive()
	// This player was never ahead of bob.
	playBoth(late, 6)

	must.Do(t, store.FinishJobs(t.Context()))
	must.Equal(t, "the passed player's inbox", waiting(ada), []string{
		"bob passed you in challenge " + code + ": You are 2nd of 3", "bob passed you in today's Mastermind: You are 2nd of 3"})
	must.Equal(t, "the later player's", waiting(late), nil)

	ada.Contests.Seen(ada.Visit, ranking.Leaderboard{Game: a.Rules("mastermind"), Day: a.Contests.Today()})
	must.Get(ada.Contests.Leaderboard(t.Context(), ada.Visit, code, false, ranking.Paging{}))
	must.Do(t, store.FinishJobs(t.Context()))
	must.Equal(t, "once opened", waiting(ada), nil)
}
