package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
	"example.com/keycade/games/mulan"
)

// mostSteps bounds the size of a replay's page. A longer match is shown in that many even steps.
const mostSteps = 2000

type replayPage struct {
	play.State
	People []string
	// Outcome is the end in words, and Notes what else there is to know of the match.
	Outcome string
	Notes   []string
	// Hall is the address of the board that the match is for, if there is one.
	Hall string
	// Thinned is true if the film leaves moves out.
	Thinned bool
	// Script draws the board.
	Script string
	Film   film
}

// film is what static/replay.js plays. It holds views only, so the browser needs no rules.
type film struct {
	Moves int `json:"moves"`
	// Slow is set where a move is acted out, whatever time it took.
	Slow  bool   `json:"slow"`
	Shots []shot `json:"shots"`
}

type shot struct {
	// Number counts the moves made so far, and Count those that the game scores.
	Number int        `json:"n"`
	Count  int        `json:"count"`
	MS     int64      `json:"ms"`
	Move   string     `json:"move"`
	Board  games.View `json:"board"`
}

func (s *site) replay(ctx context.Context, r *http.Request) (page, error) {
	replay, err := s.Arcade.Replay(ctx, r.PathValue("match"))
	switch {
	case storeAway(err):
		return page{}, err
	case errors.Is(err, play.ErrNoMatch):
		return page{}, notFound(err.Error())
	case errors.Is(err, play.ErrSealed):
		why := strings.TrimPrefix(err.Error(), play.ErrSealed.Error()+": ")
		return page{}, problem{http.StatusForbidden, "No peeking", "this replay would give a puzzle away, so it is sealed for now: " + why}
	case err != nil:
		return page{}, problem{http.StatusConflict, "No replay yet", err.Error()}
	}

	body := replayPage{Film: filmOf(replay), Thinned: replay.Len() > mostSteps, State: replay.Frame(replay.Len()).State}
	game := body.Game
	body.Outcome, body.Notes, body.Hall = outcomeOf(body.State), notesOf(body.State), hallOf(body.State)
	if body.Script = "boards/" + game.Name + ".js"; s.files.static[body.Script] == nil {
		body.Script = "boards/plain.js"
	}
	body.People = peopleOf(replay.Frame(0).State)
	names := make([]string, len(body.People))
	for i, name := range body.People {
		names[i] = isolated(name)
	}
	return page{
		template: "replay", Section: "replay", Game: game.Name, Body: body,
		Title:       strings.Join(names, ", ") + " at " + game.Title,
		Description: fmt.Sprintf("%s %s. %s. Watch it move by move.", game.Title, body.Variant.Name, body.Outcome),
	}, nil
}

// peopleOf names those who sat down. A deleted account's seat counts as the computer's, so that may be nobody.
func peopleOf(start play.State) (names []string) {
	for _, player := range start.Players {
		if !player.Computer {
			names = append(names, player.Name)
		}
	}
	if len(names) == 0 {
		return []string{start.Players[0].Name}
	}
	return names
}

// isolated keeps a right-to-left name from turning the words around it, where there is no markup to do so.
func isolated(name string) string { return "\u2068" + name + "\u2069" }

func filmOf(replay *play.Replay) film {
	steps := min(replay.Len(), mostSteps)
	f := film{Moves: replay.Len(), Shots: make([]shot, steps+1)}
	for i := range f.Shots {
		n := i * replay.Len() / max(steps, 1)
		frame := replay.Frame(n)
		f.Shots[i] = shot{n, frame.Status.Moves, frame.Clock.Milliseconds(), frame.Last.Text, boardOf(frame.View)}
		f.Slow = frame.Variant.Seats > 1
	}
	return f
}

// mulanBoard adds what the picture needs to what line mode shows.
type mulanBoard struct {
	mulan.View
	Track  string `json:"track"`
	Colors []int  `json:"colors"`
	// Step is the latest, or nil before the first.
	Step *mulanStep `json:"step"`
}

type mulanStep struct {
	Seat    games.Seat `json:"seat"`
	Die     int        `json:"die"`
	From    int        `json:"from"`
	Landed  int        `json:"landed"`
	To      int        `json:"to"`
	Flipped games.Seat `json:"flipped"`
}

func boardOf(view games.View) games.View {
	race, ok := view.(mulan.View)
	if !ok {
		return view
	}
	board := mulanBoard{View: race, Track: mulan.Track}
	for _, piece := range race.Seats {
		board.Colors = append(board.Colors, piece.Color)
	}
	if len(race.Recent) > 0 {
		last := race.Recent[len(race.Recent)-1]
		board.Step = &mulanStep{last.Seat, last.Die, last.From, last.Landed, last.To, last.Flipped}
	}
	return board
}

func outcomeOf(end play.State) string {
	switch winner := end.Status.Winner; {
	case winner > 0 && end.Variant.Seats > 1:
		return isolated(end.Players[winner-1].Name) + " won"
	case end.Result != nil && end.Result.Won:
		return "Won in " + play.Score(end.Game, float64(end.Result.Moves), end.Result.Time)
	case winner > 0:
		return "Solved"
	case end.Outcome == play.Resigned:
		return "Resigned"
	case end.Outcome == play.InPlay:
		return "Unfinished"
	}
	return "Lost"
}

func notesOf(end play.State) (notes []string) {
	if end.Day != "" {
		notes = append(notes, "daily challenge of "+end.Day)
	} else if end.Result != nil {
		notes = append(notes, end.Result.At.UTC().Format(dateLayout))
	}
	if end.Typed {
		notes = append(notes, "typed")
	}
	if end.Unranked != "" {
		notes = append(notes, end.Unranked)
	}
	return notes
}

func hallOf(end play.State) string {
	switch {
	case end.Day != "":
		return typedIf(end.Typed, "/daily/"+end.Day)
	case end.Variant.Custom:
		return ""
	}
	return hallChoice{game: end.Game, variant: end.Variant.Name, by: byBest, typed: end.Typed}.address()
}
