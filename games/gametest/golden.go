package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/keycade/games"
)

// divider parts a golden log's moves from its ending.
const divider = "--\n"

func (s Subject) checkGoldenLogs(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "*.log"))
	if err != nil || len(paths) == 0 {
		t.Fatal("there is no golden log in testdata: see gametest.Check for how to record one")
	}
	for _, path := range paths {
		if err := s.checkGoldenLog(path, os.Getenv("GAMETEST_RECORD") != ""); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func (s Subject) checkGoldenLog(path string, record bool) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	moves, want, recorded := strings.Cut(strings.ReplaceAll(string(content), "\r\n", "\n"), divider)
	if !recorded && !record {
		return errors.New("it has no ending: record one with GAMETEST_RECORD=1")
	}
	variant, log, err := readLog(moves)
	if err != nil {
		return err
	}
	if !recorded && len(log) == 0 {
		p, err := s.play(variant, 0, false)
		if err != nil {
			return err
		}
		log = p.log
	}
	match, err := s.Game.Replay(variant, log)
	if err != nil {
		return err
	}
	got, err := ending(match)
	switch {
	case err != nil:
		return err
	case !recorded:
		return os.WriteFile(path, []byte(writeLog(variant, log)+divider+got), 0o644)
	case got != want:
		return fmt.Errorf("saved matches would replay differently: it ends\n%sbut was recorded as\n%s", got, want)
	}
	return nil
}

func readLog(text string) (variant string, log []games.Move, err error) {
	for i, line := range strings.Split(text, "\n") {
		switch who, rest, _ := strings.Cut(strings.TrimSpace(line), " "); who {
		case "":
		case "variant":
			variant = rest
		case "dealer":
			log = append(log, games.Move{Seat: games.Dealer, Text: rest})
		default:
			seat, err := strconv.Atoi(who)
			if err != nil {
				return "", nil, fmt.Errorf("line %d must start with variant, dealer or a seat's number", i+1)
			}
			log = append(log, games.Move{Seat: games.Seat(seat), Text: rest})
		}
	}
	return variant, log, nil
}

func writeLog(variant string, log []games.Move) string {
	var text strings.Builder
	fmt.Fprintln(&text, "variant", variant)
	for _, move := range log {
		if move.Seat == games.Dealer {
			fmt.Fprintln(&text, "dealer", move.Text)
		} else {
			fmt.Fprintln(&text, move.Seat, move.Text)
		}
	}
	return text.String()
}

// ending names its fields one by one, so that a new field spoils no golden log.
func ending(match games.Match) (string, error) {
	var text strings.Builder
	status := match.Status()
	fmt.Fprintf(&text, "over=%t winner=%d moves=%d practice=%t\n", status.Over, status.Winner, status.Moves, status.Practice)
	if status.Drawn {
		fmt.Fprintln(&text, "drawn")
	}
	for seat := games.Solo; int(seat) <= match.Variant().Seats; seat++ {
		result := match.Result(seat)
		fmt.Fprintf(&text, "seat %d: decided=%t won=%t moves=%d too-easy=%t\n",
			seat, result.Decided, result.Won, result.Moves, result.TooEasy)
	}
	err := json.NewEncoder(&text).Encode(match.Show(games.Solo))
	return text.String(), err
}
