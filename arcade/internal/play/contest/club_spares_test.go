package contest_test

import (
	"fmt"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/playtest"
)

// office is a club of ada and bob, on a Saturday. The spare key is younger than both, and no member.
type office struct {
	*playtest.Arcade
	code            string
	ada, bob, spare *play.Visit
}

func newOffice(t *testing.T) office {
	o := office{Arcade: playtest.Manual(t)}
	o.ada, o.bob = o.Player("ada"), o.Player("bob")
	o.code = must.Get(o.bob.Clubs.Found(o.bob.Visit, "Office")).Code
	o.admit(o.ada)
	o.Clock.Pass(time.Hour)
	o.spare = o.Player("spare")
	return o
}

func (o office) admit(v *play.Visit) { must.Get(v.Clubs.Join(v.Visit, o.code)) }

// points lists the members who have any this week, and then last week's winner.
func (o office) points() (lines []string) {
	week := must.Get(o.bob.Clubs.Week(o.bob.Visit, must.Get(o.Store.Club(o.T.Context(), o.code)).ID, 0))
	for _, line := range week.Standings {
		if line.Points > 0 {
			lines = append(lines, fmt.Sprint(line.Player, " ", line.Points))
		}
	}
	if week.LastWinner != "" {
		lines = append(lines, fmt.Sprint("last week: ", week.LastWinner, " ", week.LastPoints))
	}
	return lines
}

func TestASpareKeyInAClubTakesPointsOnlyWhileItIsAMember(t *testing.T) {
	o := newOffice(t)
	o.PlayDaily(o.bob, 4)
	o.PlayDaily(o.spare, 2)
	must.Equal(t, "outside the club", o.points(), []string{"bob 11"})
	o.admit(o.spare)
	must.Equal(t, "inside", o.points(), []string{"spare 11", "bob 10"})
	must.Get(o.bob.Clubs.Remove(o.bob.Visit, o.code, "spare"))
	must.Equal(t, "removed", o.points(), []string{"bob 11"})
}

func TestAMergeBringsAClubNoSecondTry(t *testing.T) {
	for _, intoSpare := range []bool{false, true} {
		o := newOffice(t)
		o.admit(o.spare)
		o.PlayDaily(o.bob, 4)
		o.PlayDaily(o.ada, 6)
		o.PlayDaily(o.spare, 2)
		if intoSpare {
			o.Link(o.ada, o.spare)
			must.Equal(t, "merged into the spare", o.points(), []string{"bob 11", "spare 10"})
		} else {
			o.Link(o.spare, o.ada)
			must.Equal(t, "with the spare merged in", o.points(), []string{"bob 11", "ada 10"})
		}
	}
}

func TestAMergeBringsAClubNoWinForAScoutingTryThatWasLeftOpen(t *testing.T) {
	o := newOffice(t)
	o.PlayDaily(o.bob, 4)
	o.Play(must.Get(o.ada.OpenDaily(o.Rules("mastermind"))), "guess 12345").Close()
	o.PlayDaily(o.spare, 2)
	o.Link(o.spare, o.ada)
	must.Equal(t, "points", o.points(), []string{"bob 11"})
}

func TestASpareKeyCannotTakeAClubsPastWeek(t *testing.T) {
	for _, how := range []string{"joining", "merging", "merging into it", "joining and merging"} {
		o := newOffice(t)
		o.PlayDaily(o.bob, 4)
		o.PlayDaily(o.spare, 2)
		o.Clock.Pass(3 * 24 * time.Hour)
		switch how {
		case "joining":
			o.admit(o.spare)
		case "merging into it":
			o.Link(o.ada, o.spare)
		case "joining and merging":
			o.admit(o.spare)
			fallthrough
		default:
			o.Link(o.spare, o.ada)
		}
		must.Equal(t, how, o.points(), []string{"last week: bob 11"})
	}
}
