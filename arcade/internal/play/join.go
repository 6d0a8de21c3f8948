package play

import (
	"cmp"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/club"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// A link or a pasted command may be opened by accident, or out of curiosity.
// So on a screen none of them starts a one-try clock or joins a club: it opens a page that asks.

// OpenCode opens whatever a code stands for: a table, a challenge, the cup, a tournament or a club.
// The code is as a person typed it, or in a command, an invitation or a link that they pasted.
func (v *Visit) OpenCode(pasted string) (Opening, error) { return v.openCode(pasted, v.openSeat) }

// OpenLink is [Visit.OpenCode] for a code that the player has not typed, since any site can send
// a browser to a link. It only offers a seat at a table, unless they have one there.
func (v *Visit) OpenLink(code string) (Opening, error) { return v.openCode(code, v.offerSeat) }

func (v *Visit) openCode(pasted string, atTable func(code string) (Opening, error)) (Opening, error) {
	switch length := len(core.TidyCode(pasted)); {
	case contest.IsCode(pasted):
		return v.openContest(pasted)
	case length > 2*club.CodeLength:
		// This is no code with a slip in it, so it would be no help to quote its start.
		return Opening{}, text.New("play.unknown_table-no_code")
	case length == club.CodeLength:
		found, _, err := v.Clubs.Find(v.Visit, pasted)
		return Opening{Club: found.Code}, err
	}
	return atTable(pasted)
}

func (v *Visit) offerSeat(code string) (Opening, error) {
	table, err := v.Tables.Preview(v.Visit, code)
	if err != nil {
		return Opening{}, err
	} else if table.Party > 0 {
		return v.openSeat(code)
	}
	return Opening{Offered: &table}, nil
}

func (v *Visit) openSeat(code string) (Opening, error) {
	table, err := v.JoinTable(code)
	if err != nil || !table.State().Started {
		return Opening{Table: table}, err
	}
	defer table.Close()
	sitting, err := table.Sit()
	return Opening{Sitting: sitting}, err
}

func (v *Visit) openContest(code string) (Opening, error) {
	// A tournament has a start and a rival to wait for, which is the front's to do.
	if v.Mode() == account.OnScreen || contest.IsTournamentCode(code) {
		standings, err := v.Contests.Leaderboard(v.Context(), v.Visit, code, false, ranking.Paging{})
		code = cmp.Or(standings.Code, code)
		if running := standings.Next > 0 && standings.Rounds[standings.Next-1].Match != ""; err != nil || !running {
			return Opening{Standings: code}, err
		}
	}
	sitting, err := v.seated(v.Contests.Join(v.Visit, code))
	return Opening{Sitting: sitting}, err
}

// OpenPuzzle opens a game's puzzle of today's set. On a screen, one that has not been started is only offered.
func (v *Visit) OpenPuzzle(game *games.Game) (Opening, error) {
	if v.Mode() == account.OnScreen {
		set, err := v.Contests.DailySet(v.Visit)
		if err != nil {
			return Opening{}, err
		}
		for _, try := range set.Tries {
			if try.Game == game && try.Match == "" {
				return Opening{Dailies: true, Daily: game}, nil
			}
		}
	}
	sitting, err := v.OpenDaily(game)
	return Opening{Sitting: sitting}, err
}
