package line

import (
	"fmt"
	"time"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
)

// listedMatch is one of the player's matches, as JSON.
type listedMatch struct {
	Match   string    `json:"match"`
	Game    string    `json:"game"`
	Variant string    `json:"variant"`
	Daily   string    `json:"daily,omitempty"`
	Table   string    `json:"table,omitempty"`
	At      time.Time `json:"at"`
	Result  *result   `json:"result,omitempty"`
}

type result struct {
	Won   bool  `json:"won"`
	Moves int   `json:"moves"`
	MS    int64 `json:"ms"`
}

func resultOf(r *play.Result) *result {
	if r == nil {
		return nil
	}
	return &result{r.Won, r.Moves, r.Time.Milliseconds()}
}

func listMatches(all []play.Played, finished bool) (list []listedMatch, lines []string) {
	list = []listedMatch{}
	for _, p := range all {
		list = append(list, listedMatch{p.Match, p.Game.Name, p.Variant, p.Day, p.Table, p.LastMove.Truncate(time.Second), resultOf(p.Result)})
		outcome := "last played"
		switch {
		case !finished:
		case p.Result == nil:
			outcome = "not ranked,"
		case p.Result.Won:
			outcome = "won in " + play.Score(p.Game, float64(p.Result.Moves), p.Result.Time) + ","
		default:
			outcome = "lost"
		}
		lines = append(lines, fmt.Sprintf("%s%s%s: %s on %s, match %s.", sayVariant(p.Game, p.Variant, p.Day),
			when(p.Table != "", " at table "+p.Table), when(p.SharedKeyboard, " on a shared keyboard"), outcome, sayDate(p.LastMove), p.Match))
	}
	return list, lines
}

func listTables(all []play.TableState) (list []tableReply, lines []string) {
	list = []tableReply{}
	for _, table := range all {
		list, lines = append(list, replyOf(table)), append(lines, sayTable(table))
	}
	return list, append(lines, when(len(all) > 0, "To sit down, use join and the table's code."))
}

func (c *console) unfinished(request) error {
	saves, err := c.visit.Unfinished()
	if err != nil {
		return err
	}
	waitingAt, err := c.visit.WaitingTables()
	if err != nil {
		return err
	}
	matches, lines := listMatches(saves, false)
	tables, tableLines := listTables(waitingAt)
	lines = append(lines, when(len(saves) == 0, "You have no unfinished matches."), when(len(saves) > 0, "To go on, use resume and the match's id."))
	c.answer(struct {
		Matches []listedMatch `json:"matches"`
		Tables  []tableReply  `json:"tables"`
	}{matches, tables}, append(lines, tableLines...)...)
	return nil
}

const usualHistory, longestHistory = 20, 1000

func (c *console) history(req request) (err error) {
	count := usualHistory
	if len(req.args) > 0 {
		if count, err = speech.Number(req.words(), "count", longestHistory); err != nil {
			return wrongCommand{err}
		}
	}
	played, err := c.visit.History(time.Time{}, count)
	if err != nil {
		return err
	}
	matches, lines := listMatches(played, true)
	c.answer(map[string][]listedMatch{"matches": matches}, append(lines,
		when(len(played) == 0, "You have finished no matches yet."), when(len(played) > 0, "To go through one, use replay or review and its id."))...)
	return nil
}

func (c *console) dailies(request) error {
	type challenge struct {
		Game          string  `json:"game"`
		Day           string  `json:"daily"`
		Match         string  `json:"match,omitempty"`
		Finished      bool    `json:"finished"`
		Result        *result `json:"result,omitempty"`
		Streak        int     `json:"streak"`
		LongestStreak int     `json:"longest_streak"`
	}
	dailies, err := c.visit.Dailies()
	if err != nil {
		return err
	}
	all, lines := []challenge{}, []string{"The challenges of " + c.visit.Service().Today() + ", until midnight UTC. Each is one try, timed from its first look."}
	for _, d := range dailies {
		all = append(all, challenge{d.Game.Name, d.Day, d.Match, d.Finished, resultOf(d.Result), d.Streak, d.LongestStreak})
		standing := "not tried yet"
		switch {
		case d.Result != nil && d.Result.Won:
			standing = "solved in " + play.Score(d.Game, float64(d.Result.Moves), d.Result.Time)
		case d.Finished || d.Result != nil:
			standing = "not solved"
		case d.Match != "":
			standing = "started"
		}
		lines = append(lines, fmt.Sprintf("%s daily: %s.", d.Game.Name, standing)+
			when(d.LongestStreak > 0, fmt.Sprintf(" Streak: %s, longest %d.", speech.Count(d.Streak, "days"), d.LongestStreak)))
	}
	c.answer(map[string][]challenge{"dailies": all}, append(lines, "To try one, use play GAME daily. For its board, use scores GAME daily.")...)
	return nil
}

// mostSpoken keeps a full arcade from being read out for minutes. JSON has everyone.
const mostSpoken = 30

func (c *console) who(request) error {
	type player struct {
		Name     string `json:"player"`
		Match    string `json:"match"`
		Game     string `json:"game"`
		Variant  string `json:"variant"`
		Daily    bool   `json:"daily,omitempty"`
		Watchers int    `json:"watchers"`
	}
	floor := c.visit.Service().Floor()
	players, lines := []player{}, []string{speech.Count(floor.Playing, "players") + " at a board."}
	for i, p := range floor.Matches {
		players = append(players, player{p.Name, p.Match, p.Game.Name, p.Variant, p.Daily, p.Watchers})
		if i < mostSpoken {
			lines = append(lines, fmt.Sprintf("%s: %s%s%s.", p.Name, sayVariant(p.Game, p.Variant, when(p.Daily, "today")),
				when(p.AtTable, " at a table"), when(p.Watchers > 0, fmt.Sprintf(", %d watching", p.Watchers))))
		}
	}
	tables, tableLines := listTables(floor.Tables)
	lines = append(lines, when(len(players) > 0, "To follow a match, use watch and the player's name."), when(len(tables) == 0, "No table is listed."))
	c.answer(struct {
		Playing int          `json:"playing"`
		Players []player     `json:"players"`
		Tables  []tableReply `json:"tables"`
	}{floor.Playing, players, tables}, append(lines, tableLines...)...)
	return nil
}
