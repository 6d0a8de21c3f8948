package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/gamekit/figure"
	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play/contest"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/arcade/internal/play/replay"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/web/exhibit"
	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

type replayPage struct {
	matchlog.State
	People string
	// Outcome is the end in words, and Notes what else there is to know of the match.
	Name, Outcome text.Message
	Notes         []message.Value
	// Timing says why the result's time is not the clock's, and Thinned that the playback leaves moves out, where that is so.
	Timing, Thinned text.Message
	// Warning is for a result that does not count.
	Warning text.Message
	// Board is the address of the board that the match is for, if there is one.
	Board, Command string
	// Race is the command that races this run, if it can be.
	Race string
	// Figures are worded pairs of a label and a value, and Unmeasured says what they leave out.
	Figures    [][2]string
	Unmeasured text.Message
	// Script draws the board.
	Script   string
	Playback playback
}

func (s *site) replay(ctx context.Context, r request) (page, error) {
	replay, err := s.Arcade.Replays.Open(ctx, r.PathValue("match"), nil)
	switch {
	case storeAway(err):
		return page{}, err
	case errors.Is(err, core.ErrNoMatch):
		return page{}, notFound(err)
	case errors.Is(err, match.ErrSealed):
		return page{}, problem{http.StatusForbidden, "web.sealed_title", text.New("web.sealed", text.Arg("why", match.WhySealed(err)))}
	case err != nil:
		return page{}, problem{http.StatusConflict, "web.early_title", err}
	}

	// The figures and the playback both go through every frame.
	if replay.In(r.Language); replay.Len() <= mostSteps {
		replay.KeepFrames()
	}
	end := replay.Frame(replay.Len())
	game := end.Game
	body := replayPage{
		State: end.State, People: peopleOf(replay.Frame(0).State, r.Language), Name: phrase.Match(game, end.Variant.Name),
		Outcome: outcomeOf(end.State), Notes: notesOf(end.State), Timing: timingOf(end),
		Board: boardAddress(end.State), Command: commandFor(game, end.Variant), Script: scriptOf(game.Name),
	}
	figures := replay.Figures()
	body.Figures, body.Unmeasured = pairsOf(figures, r.Language), text.New(figures.Note)
	rec := recorder{Game: s.gameOf(game), language: r.Language}
	if rec.Art.Grid != nil {
		body.Script = gridScript
	} else if s.files.static[body.Script] == nil {
		body.Script, rec.plain = plainScript, true
	}
	body.Playback = rec.record(replay.Stepwise())
	if replay.Len() > mostSteps {
		body.Thinned = text.New("web.thinned", text.Arg("count", phrase.Count(game, end.Status.Moves)))
	}
	about := text.New("web.replay_about", text.Arg("match", body.Name), text.Arg("outcome", body.Outcome))
	if end.Struck {
		body.Warning = phrase.Struck()
	}
	if game.CanRace() && end.Over() && end.Status.Begun {
		body.Race = "ghost " + end.Match
	}
	return page{
		template: "replay", Section: "replay", Game: game.Name, Body: body,
		Title:       r.T("web.replay_title", text.Arg("names", body.People), text.Arg("game", phrase.Title(game))),
		Description: games.Sentences(body.Warning, about).In(r.Language),
	}, nil
}

func (s *site) gameOf(game *games.Game) exhibit.Game {
	return s.Games[slices.IndexFunc(s.Games, func(e exhibit.Game) bool { return e.Rules.Name == game.Name })]
}

// playerOf names a seat's player, and never passes a house rival off as a person.
func playerOf(state matchlog.State, seat games.Seat) text.Message {
	return phrase.Seated(state, seat, isolated(state.Players[seat-1].Name))
}

// peopleOf names those who sat down. A deleted account's seat counts as the computer's, so that may be nobody.
func peopleOf(start matchlog.State, language *text.Language) string {
	var names []string
	for i, player := range start.Players {
		if !player.Computer || start.Round.Paired() {
			names = append(names, playerOf(start, games.Seat(i+1)).In(language))
		}
	}
	return cmp.Or(strings.Join(names, ", "), isolated(start.Players[0].Name))
}

// endings holds the words for each kind of ending that an onlooker is told of.
var endings = map[matchlog.EndingKind]text.ID{
	matchlog.Solved: "web.won_in", matchlog.Finished: "web.solved", matchlog.Failed: "web.lost", matchlog.GaveUp: "web.resigned",
	matchlog.Decided: "web.won_by", matchlog.StandInWon: "ending.computer_won", matchlog.Abandoned: "web.resigned", matchlog.Draw: "web.drawn",
}

func outcomeOf(end matchlog.State) text.Message {
	if end.Result != nil && end.Result.Scored && end.Game.ScoreOnly() {
		return phrase.Score(end.Game, end.Result.Moves, end.Result.Time)
	}
	return phrase.Ending(cmp.Or(endings[end.Ending.Kind], "web.unfinished"), end, isolated)
}

func notesOf(end matchlog.State) (notes []message.Value) {
	if how := games.Sentences(phrase.Forfeit(end, isolated), phrase.RacePlace(end.Ending)); !how.IsZero() {
		notes = append(notes, how)
	}
	if end.Day != "" {
		notes = append(notes, text.New("web.note_daily", text.Arg("day", phrase.Day(end.Day))))
	} else if end.Result != nil {
		notes = append(notes, phrase.Date(end.Result.At))
	}
	if round := phrase.Round(end); !round.IsZero() {
		notes = append(notes, round)
	}
	if end.Typed {
		notes = append(notes, text.New("web.note_typed"))
	}
	if why := phrase.Unranked(end); !why.IsZero() && (end.Round.Format != contest.Quick || end.Round.Unrated) {
		notes = append(notes, why)
	}
	return notes
}

// sameTime is how far the clock and a result may differ through rounding alone.
const sameTime = 50 * time.Millisecond

// clockOf returns a frame's clock. At the end of a win it is the result's time, unless the two really differ.
func clockOf(frame replay.Frame) time.Duration {
	if frame.Result != nil && frame.Result.Won && (frame.Result.Time-frame.Clock).Abs() < sameTime {
		return frame.Result.Time
	}
	return frame.Clock
}

func timingOf(end replay.Frame) text.Message {
	if end.Result == nil || !end.Result.Won || !end.Variant.IsPuzzle() || clockOf(end) == end.Result.Time {
		return text.Message{}
	}
	return text.New("web.time_away", text.Arg("result", phrase.Duration(end.Result.Time)), text.Arg("timer", phrase.Duration(end.Clock)))
}

func boardAddress(end matchlog.State) string {
	switch {
	case end.Struck:
		return ""
	case end.Day != "":
		return typedIf(end.Typed, "/daily/"+end.Day)
	case end.Round.Unrated:
		return ""
	case end.Round.Format == contest.Quick:
		return typedIf(end.Typed, "/ratings/"+end.Game.Name)
	case end.Round.Number > 0, !ranking.HasLeaderboard(end.Game, end.Variant):
		return ""
	}
	return boardChoice{game: end.Game, variant: end.Variant.Name, by: byBest, typed: end.Typed}.address()
}

func pairsOf(figures figure.Sheet, language *text.Language) (pairs [][2]string) {
	for _, f := range figures.Figures {
		pairs = append(pairs, [2]string{language.T(f.Label), phrase.Value(f.Value, f.Unit).In(language)})
	}
	series := figures.Series
	for i, value := range series.Values {
		label := language.T("progress.stages", text.Arg("title", text.New(series.Title)), text.Arg("values", text.New(series.Stage, text.Arg("n", i+1))))
		pairs = append(pairs, [2]string{label, phrase.Value(float64(value), series.Unit).In(language)})
	}
	return pairs
}
