package ranking

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/games"
)

// Duration writes a result's time, as 9.42 s, 1:02.50 or 1:02:03.
func Duration(d time.Duration) string {
	hundredths := int(d / (10 * time.Millisecond))
	switch seconds := hundredths / 100; {
	case seconds < 60:
		return fmt.Sprintf("%d.%02d s", seconds, hundredths%100)
	case seconds < 3600:
		return fmt.Sprintf("%d:%02d.%02d", seconds/60, seconds%60, hundredths%100)
	default:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
}

// Score writes a win as its game compares them: by time, or by moves and then time.
func Score(game *games.Game, moves float64, took time.Duration) string {
	if game.Scoring == games.FastestWin {
		return Duration(took)
	}
	return count(moves, game.Unit) + ", " + Duration(took)
}

func count(n float64, plural string) string {
	if n == 1 {
		plural = strings.TrimSuffix(strings.Replace(plural, "sses", "sss", 1), "s")
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " " + plural
}

// Ordinal writes a place as 1st, 2nd, 11th.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
