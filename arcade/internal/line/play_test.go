package line_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist"
)

func TestEveryPuzzleIsWonAndRanksOnTheTypedBoard(t *testing.T) {
	arcade := arcadetest.Start(t)
	ada, bo := named(t, arcade, "ada"), named(t, arcade, "bo")
	for _, game := range []string{"mastermind classic", "fifteen 3x3", "minesweeper intermediate"} {
		won := ada.win(game)
		for !won.Ranked { // One minefield in thousands is too easy to rank.
			won = ada.win(game)
		}
		if won.Status != "won" || !won.Typed || won.Rank != 1 {
			t.Errorf("%s ended as %+v", game, won)
		}
		for _, flags := range []string{" --typed", " --typed --month"} {
			if got := bo.last("scores " + game + flags).Entries; len(got) != 1 || got[0].Player != "ada" || got[0].Match != won.Match {
				t.Errorf("scores %s%s: %+v", game, flags, got)
			}
		}
		if got := bo.Output("scores "+game+" --json", ""); got != `{"entries":[],"page":1,"pages":1,"total":0}`+"\n" {
			t.Errorf("the board for screens has %s", got)
		}
	}
	if got := bo.last("champions --typed").Entries; len(got) != 1 || got[0].Points != 20 {
		t.Errorf("two first places, and Mastermind's not by average, gave %+v", got)
	}
	mustHave(t, bo.Output("scores mastermind --typed", ""), "1st, ada: 1 guess", "--average")
}

func TestMulanIsWonAgainstTheComputer(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	end := ada.win("mulan")
	for end.Status != "won" {
		end = ada.win("mulan")
	}
	if me := end.Board.Seats[end.Board.You-1]; me.Square != 40 || me.Place != 1 || me.Name != "ada" {
		t.Errorf("the winner is %+v", me)
	}
	if got := ada.last("scores mulan --typed").Entries; len(got) != 1 || got[0].Score != 1 {
		t.Errorf("one win gave %+v", got)
	}
}

func TestLinesCountHoweverTheyAreTyped(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	for name, stdin := range map[string]string{
		"clean":           "guess 11111\nguess 11222\n",
		"no last newline": "guess 11111\nguess 11222",
		"windows":         "\ufeffguess 11111\r\n\r\nguess 11222\r\n",
		"old mac":         "guess 11111\rguess 11222\r",
		"sloppy":          "\n  GUESS\t1, 1,1 1 1  \n \n,\nGuess\u00a011222 \n\n",
		"quoted by echo":  "\"guess 11111\" \r\n'guess 11222'\r\n",
		"wide digits":     "guess １１１１１\n１１２２２\n",
		"utf-16":          "\xff\xfe" + strings.Join(strings.Split("guess 11111\r\nguess 11222\r\n", ""), "\x00") + "\x00",
	} {
		got := ada.all("play mastermind 7", stdin)
		if end := got[len(got)-1]; len(got) != 3 || end.Moves != 2 || end.Board.Guesses[1].Code != "11222" {
			t.Errorf("%s: %+v", name, got)
		}
		ada.last("play mastermind 7", "resign")
	}
}

func TestEveryPipedLineIsAnsweredInOrder(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	const count = 301
	got := ada.all("play minesweeper", strings.Repeat("flag 2,1\nopen 0 0\n", count))
	if len(got) != 1+2*count {
		t.Fatalf("%d answers", len(got))
	}
	for i := range count {
		moved, refused := got[1+2*i], got[2+2*i]
		if moved.Board.Cells[0][1] != "F?#"[i%3] || moved.Error != "" || refused.Error == "" || !slices.Equal(moved.Board.Cells, refused.Board.Cells) {
			t.Fatalf("pair %d: %+v, then %+v", i, moved, refused)
		}
	}
}

func TestALongLineIsRefusedBeforeItEndsAndPlayGoesOn(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	s := ada.start("play mastermind 7")
	s.read()
	s.Type(strings.Repeat(" ", 20000))
	var limit int
	if _, err := fmt.Sscanf(s.read().Error, "that line is too long: the limit is %d bytes", &limit); err != nil {
		t.Fatal(err)
	}
	s.Send("resign")
	if got := s.ask(fmt.Sprintf("%*s\r", limit, miss)); got.Error != "" || got.Moves != 1 || got.Status != "playing" {
		t.Errorf("after the long line's tail, one at the limit gave %+v", got)
	}
	if got := s.ask(fmt.Sprintf("%*s", limit+1, miss)); got.Error == "" || got.Moves != 1 {
		t.Errorf("a byte past the limit gave %+v", got)
	}
}

func TestAMoveOnAnOutdatedBoardIsRefusedWithTheNewOne(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	s := ada.start("play mastermind 7")
	s.read()
	for i, line := range []string{"guess 22222", "hint"} {
		ada.last("play mastermind 7", miss)
		s.Send(line)
		if got := s.read(); !strings.Contains(got.Error, "moved on elsewhere") || got.Moves != i+1 || !got.Ranked {
			t.Errorf("%s: %+v", line, got)
		}
	}
	if got := s.ask("guess 22222"); got.Error != "" || got.Moves != 3 {
		t.Errorf("then: %+v", got)
	}
}

func TestAWrongCommandExitsTwoWithItsUsage(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	for _, command := range []string{
		"dance", "play", "play chess", "play fifteen 9x9", "play mulan daily", "play mulan --people 5", "play fifteen --typed", "mastermind 9",
		"scores", "scores mulan --average", "scores fifteen daily soon", "scores fifteen --nope --json", "stats chess", "whoami now", "name",
		"table mulan --seats", "table mulan --seats many", "table mulan --seats 1", "table mulan 2 --seats 3", "table fifteen --seats 9",
		"table fifteen daily", "join", "watch", "replay", "review", "hint", "keys remove", "recover ABCD", "delete-account", "history -1",
		"settings watching maybe", "settings nope on", "help nope", "--nope", "whoami --json=3", ",",
	} {
		if got := ada.Run(command, ""); got.Exit != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, "Usage: ") || strings.Count(got.Stderr, "\n") > 10 {
			t.Errorf("%s: %+v", command, got)
		}
	}
}

func TestARefusalExitsOneWithItsCause(t *testing.T) {
	arcade := arcadetest.Start(t)
	named(t, arcade, "ada")
	bo := named(t, arcade, "bo")
	for command, why := range map[string]string{
		"name ADA": "taken", "name a\x1b[2Jb": "control", "name a\nb": "control", "join BBBBBB": "no table", "watch nobody": "nobody called",
		"replay x": "no match", "link 1234-5678-9ABC": "wrong", "recover": "no code", "hint mulan": "no hints",
	} {
		got := bo.Run(command+" --json", "")
		if got.Exit != 1 || !strings.Contains(got.Stderr, why) || !strings.Contains(decode[answer](t, got.Stdout).Error, why) {
			t.Errorf("%q: %+v", command, got)
		}
	}
}

func TestWhatWasTypedNeverComesBackRaw(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	const junk = "\x1b]0;x\a\u009b2J\x9b\x7f\u202e"
	var out string
	for _, command := range []string{"", "play ", "play fifteen ", "scores --", "watch ", "join ", "keys remove ", "help ", "settings ", "name "} {
		for _, flag := range []string{"", " --json"} {
			got := ada.Run(command+junk+flag, "")
			out += got.Stdout + got.Stderr + ada.Output(flag, command+junk+"\nfifteen\n"+junk+"\nquit\nminesweeper\nopen "+junk+" 1")
		}
	}
	if at := strings.IndexFunc(out, func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }); at >= 0 {
		t.Errorf("the output has %q", out[max(0, at-40):at+1])
	}
}

func TestTheMenuIsAWholeArcadeInASCII(t *testing.T) {
	visitor := player{Client: arcadetest.Start(t).Dial(sshtest.NewKey(t)), t: t}
	out := visitor.Output("", strings.Join([]string{
		"help", "games", "help mulan", "Mastermind 7", miss, "row 1", "name Ada L", "hint", "resign", "review", "scores", "quit",
		"2", "near", "column 2", "grid on", "almost", "status", "grid off", "quit", "play minesweeper", "open 5 5", "edge", "near 1 1", "board", "q",
		"mulan 3 --people 2", "roll", "near", "grid", "quit", "play chess", "unfinished", "history", "stats", "daily", "who", "champions",
		"settings", "keys", "whoami", "quit", "name Never",
	}, "\n"))
	mustHave(t, out, "This key is new here", "ssh -t", "Guess 1, 1 1 1 1 1: ", "You are now Ada L.", "Hint: guess", "now practice", "You resigned.",
		"In all: The code was", "Back at the menu.", "The gap is at", "Player 1", "Usage: play GAME", "mastermind 7: played 1, won 0")
	if at := strings.IndexFunc(out, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') }); at >= 0 || strings.Contains(out, "Refused") {
		t.Errorf("a line was refused, or is not ASCII at %d:\n%s", at, out)
	}
	if name := visitor.last("whoami").Name; name != "Ada L" {
		t.Errorf("a line after quit renamed the player to %s", name)
	}
}

func TestStatisticsAreResetOnlyAfterAYes(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	ada.win("mastermind")
	for _, stdin := range []string{"", "\n", "no\n", "yes please no\n"} {
		ada.refused("stats reset", stdin, "nothing was changed")
	}
	if got := ada.last("stats mastermind").Stats; len(got) != 1 || got[0].Won != 1 {
		t.Fatalf("before: %+v", got)
	}
	ada.Output("stats reset", "\r\n YES \r\n")
	if got := ada.last("stats").Stats; len(got) != 0 && got[0].Played != 0 {
		t.Errorf("after: %+v", got)
	}
	if len(ada.last("scores mastermind --typed").Entries) != 1 {
		t.Error("the reset reached the hall of fame")
	}
}

func TestAReplayHasOneAnswerAMove(t *testing.T) {
	arcade := arcadetest.Start(t)
	ada := named(t, arcade, "ada")
	ada.last("play mastermind 7", miss, "nonsense", miss)
	won := ada.win("mastermind 7")
	visitor := guest(t, arcade)
	got := visitor.all("replay "+strings.ToUpper(won.Match), "")
	if len(got) != 3 || got[0].Move != miss || got[1].Moves != 2 || got[1].Board.Secret != "" || got[2].Status != "won" {
		t.Errorf("%+v", got)
	}
	mustHave(t, visitor.Output("replay "+won.Match, ""), "played by ada", "Move 3, at", "5 exact", "ada won, in 3 guesses")
	mustHave(t, visitor.Output("review "+won.Match, ""), "Move 2, guess 11111. A mistake.", "In all: Cracked in 3 guesses")
}

func TestAnAnnouncementGoesToStandardError(t *testing.T) {
	arcade := arcadetest.Start(t)
	s := named(t, arcade, "ada").start("play mastermind 7")
	s.read()
	if err := arcade.Store.Give(t.Context(), persist.Order{At: time.Now(), Action: persist.OrderAnnounce, Text: "Back soon\x1b[2J"}); err != nil {
		t.Fatal(err)
	}
	must.Eventually(t, "the announcement comes", func() bool { return s.ask("status").Error == "" && strings.Contains(s.Stderr(), "\n") })
	if got := s.Stderr(); !strings.HasPrefix(got, "Announcement: Back soon") || strings.Contains(got, "\x1b") {
		t.Errorf("standard error has %q", got)
	}
}
