package table_test

import (
	"testing"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
)

func unfinished(visit *play.Visit) (ids []string) {
	for _, match := range must.Get(visit.Matches.Unfinished(visit.Visit)) {
		ids = append(ids, match.Match)
	}
	return ids
}

func TestAMergeCallsOffTheMatchesBetweenItsAccounts(t *testing.T) {
	a := playtest.Manual(t)
	ada, bob, cy := a.Player("ada"), a.Player("bob"), a.Player("cy")
	var open []*play.Sitting
	for _, clock := range []string{"3d", "none", "3+2"} {
		id, first, second := slowMatch(a, clock, ada, bob)
		visitMatch(first, id, "drop 4")
		open = append(open, must.Get(second.Resume(id)))
	}
	slowMatch(a, "1d", ada, bob)
	withCy, first, _ := slowMatch(a, "7d", bob, cy)
	if first == bob {
		visitMatch(bob, withCy, "drop 4")
	}

	a.Link(bob, ada)
	must.Equal(t, "inbox", inbox(ada), nil)
	must.Equal(t, "unfinished", unfinished(ada), []string{withCy})
	for _, sitting := range open {
		must.Refuse(t, sitting.Move("drop 4"), "merged")
		sitting.Close()
	}
	a.Wait(4 * day)
	must.Equal(t, "inbox, once the clocks would have run out", inbox(ada), nil)
	must.Equal(t, "results", playtest.Tally(ada), nil)
	must.Equal(t, "record", must.Get(a.Store.HeadToHead(t.Context(), ada.ID(), ada.ID())).Won, 0)
	visitMatch(cy, withCy, "drop 1")
	must.Equal(t, "inbox, once another rival has moved", len(inbox(ada)), 1)
}

func TestAMergeKeepsFinishedMatchesAndThoseWithOthers(t *testing.T) {
	a := playtest.Manual(t)
	ada, bob, cy := a.Player("ada"), a.Player("bob"), a.Player("cy")
	finished, first, _ := slowMatch(a, "3d", ada, bob)
	visitMatch(first, finished, "drop 4", "resign")
	three := a.Seat("mulan", "", ada, bob, cy)[2].State().Match
	a.Link(bob, ada)
	must.Equal(t, "the finished match is over", visitMatch(ada, finished).Over(), true)
	must.Equal(t, "unfinished", unfinished(cy), []string{three})
	must.Equal(t, "inbox", inbox(ada), nil)
}

func TestAMergeLeavesNoInvitationToOneself(t *testing.T) {
	for _, accepted := range []bool{false, true} {
		a := playtest.Manual(t)
		players, _ := friends(a, "ada", "bob")
		ada, bob := players[0], players[1]
		must.Get(bob.Invite(account.Known("ada", ada.ID(), ""), a.Rules("four"), "", ""))
		race := must.Get(ada.Invite(account.Known("bob", bob.ID(), ""), a.Rules("fifteen"), "", ""))
		if accepted {
			must.Get(bob.JoinTable(race.State().Code))
		}
		a.Link(bob, ada)
		must.Equal(t, "inbox", inbox(ada), nil)
		must.Equal(t, "tables", must.Get(ada.Tables.WaitingTables(ada.Visit)), nil)
	}
}

func TestAMergeLeavesOneSeatAtAWaitingTable(t *testing.T) {
	a := playtest.Manual(t)
	ada, bob := a.Player("ada"), a.Player("bob")
	code := must.Get(bob.OpenTable(a.Rules("fifteen"), "", table.Options{People: 4})).State().Code
	must.Get(a.Player("cy").JoinTable(code))
	must.Get(ada.JoinTable(code))
	a.Link(bob, ada)
	waiting := must.Get(ada.JoinTable(code))
	must.Equal(t, "members", waiting.State().Members, []string{"bob", "cy"})
	must.Do(t, waiting.Start())
	must.Equal(t, "racers", len(must.Get(waiting.Sit()).Standings()), 2)
}
