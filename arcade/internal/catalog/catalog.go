// Package catalog lists the arcade's games. A new game is one more line here.
package catalog

import (
	fifteenScreen "example.com/keycade/arcade/internal/catalog/fifteen"
	mastermindScreen "example.com/keycade/arcade/internal/catalog/mastermind"
	minesweeperScreen "example.com/keycade/arcade/internal/catalog/minesweeper"
	mulanScreen "example.com/keycade/arcade/internal/catalog/mulan"
	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/games"
	"example.com/keycade/games/fifteen"
	"example.com/keycade/games/mastermind"
	"example.com/keycade/games/minesweeper"
	"example.com/keycade/games/mulan"
)

type entry struct {
	rules   *games.Game
	cabinet cabinet.Game
	words   speech.Words
	// coach is nil for a game of luck.
	coach func(cacheDir string) games.Coach
}

var entries = []entry{
	{mastermind.Game(), mastermindScreen.Game, mastermindScreen.Words, func(string) games.Coach { return mastermind.NewCoach() }},
	{fifteen.Game(), fifteenScreen.Game, fifteenScreen.Words, fifteen.NewCoach},
	{minesweeper.Game(), minesweeperScreen.Game, minesweeperScreen.Words, func(string) games.Coach { return minesweeper.NewCoach() }},
	{mulan.Game(), mulanScreen.Game, mulanScreen.Words, nil},
}

// Games returns the rules of every game, in menu order.
func Games() []*games.Game {
	all := make([]*games.Game, len(entries))
	for i, e := range entries {
		all[i] = e.rules
	}
	return all
}

// Cabinet returns how one of [Games] looks.
func Cabinet(game *games.Game) cabinet.Game { return entryOf(game).cabinet }

// Words returns how one of [Games] reads in line mode.
func Words(game *games.Game) speech.Words { return entryOf(game).words }

func entryOf(game *games.Game) entry {
	for _, e := range entries {
		if e.rules.Name == game.Name {
			return e
		}
	}
	panic("catalog: no game " + game.Name)
}

// Coaches makes the coaches, by game name. They cache their tables in
// cacheDir, or in memory alone if that is empty.
func Coaches(cacheDir string) map[string]games.Coach {
	coaches := map[string]games.Coach{}
	for _, e := range entries {
		if e.coach != nil {
			coaches[e.rules.Name] = e.coach(cacheDir)
		}
	}
	return coaches
}
