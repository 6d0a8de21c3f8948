package lobby

import (
	"fmt"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/games"
)

const dateFormat = "2 Jan 2006"

// ago says how long before now something was, as roughly as a person would.
func ago(then, now time.Time) string {
	const day = 24 * time.Hour
	switch since := now.Sub(then); {
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return fmt.Sprintf("%d min ago", since/time.Minute)
	case since < day:
		return speech.Count(int(since/time.Hour), "hours") + " ago"
	case since < 7*day:
		return speech.Count(int(since/day), "days") + " ago"
	}
	return then.Format(dateFormat)
}

// levelName spells a variant so that a bare number is not left to explain itself.
func levelName(game *games.Game, name string) string {
	variant, err := game.Variant(name)
	switch {
	case err == nil && variant.Seats > 1:
		return variant.Summary
	case strings.Trim(name, "0123456789") == "":
		return "level " + name
	}
	return name
}

func matchName(game *games.Game, variant string) string {
	return game.Title + " " + levelName(game, variant)
}

// playedName says what kind of match one of the player's was.
func playedName(p play.Played) string {
	switch name := matchName(p.Game, p.Variant); {
	case p.Day != "":
		return p.Game.Title + " daily " + p.Day
	case p.Table != "" && isPuzzle(p.Game):
		return name + ", race"
	case p.Table != "":
		return name + ", table"
	case p.SharedKeyboard:
		return name + ", one keyboard"
	default:
		return name
	}
}

func tableName(t play.TableState) string {
	if t.Race {
		return matchName(t.Game, t.Variant.Name) + " race"
	}
	return t.Game.Title + " table"
}

func isPuzzle(game *games.Game) bool { return game.Variants[0].Seats == 1 }

// defaultLevel returns where a game's default stands among its variants.
func defaultLevel(game *games.Game) int {
	for i, variant := range game.Variants {
		if variant.Name == game.Default {
			return i
		}
	}
	return 0
}

func resultText(game *games.Game, result *play.Result) string {
	switch {
	case result == nil:
		return "unranked"
	case !result.Won:
		return "✗ lost"
	case game.Scoring == games.MostWins:
		return "✓ won"
	}
	return "✓ " + play.Score(game, float64(result.Moves), result.Time)
}

func firstSentence(text string) string {
	if first, _, more := strings.Cut(text, ". "); more {
		return first + "."
	}
	return text
}
