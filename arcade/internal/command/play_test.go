package command_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/keycade/arcade/internal/arcadetest"
	"example.com/keycade/arcade/internal/sshtest"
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
		if got := bo.Output("scores "+game+" --json", ""); got != `{"entries":[]}`+"\n" {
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

// hasFields checks the names and JSON types of fields, given as path:type.
func hasFields(t *testing.T, line, fields string) {
	t.Helper()
	for field := range strings.FieldsSeq(fields) {
		path, kind, _ := strings.Cut(field, ":")
		value := decode[any](t, line)
		for step := range strings.SplitSeq(path, ".") {
			if list, _ := value.([]any); step == "0" && len(list) > 0 {
				value = list[0]
			} else {
				object, _ := value.(map[string]any)
				value = object[step]
			}
		}
		if got := strings.Replace(fmt.Sprintf("%T", value), "float64", "number", 1); got != kind {
			t.Errorf("%s is %s, want %s, in %s", path, got, kind, line)
		}
	}
}

func TestJSONKeepsItsPublishedShapes(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	won := ada.win("mastermind")
	const match = "match:string game:string variant:string status:string moves:number ranked:bool "
	for _, c := range []struct{ command, stdin, fields string }{
		{"play mastermind 7", miss, match + "board.pegs:number board.colors:number board.guesses.0.code:string " +
			"board.guesses.0.exact:number board.guesses.0.near:number board.secret:<nil> error:<nil>"},
		{"play mastermind 7", "what", match + "error:string"},
		{"play mastermind 7", "hint", match + "hint.move:string hint.why:string"},
		{"play mastermind 7", "help", match + "help.0.usage:string error:<nil>"},
		{"play mastermind 7", "resign", match + "board.secret:string"},
		{"play fifteen", "", match + "board.tiles.0.0:number"},
		{"play minesweeper", "flag 1 1", match + "board.cells.0:string board.mines_left:number"},
		{"play mulan", "", match + "board.seats.0.name:string board.seats.0.square:number board.seats.0.soldier:bool board.seats.0.computer:bool " +
			"board.seats.0.place:<nil> board.you:number board.turn:number board.die:number board.awaits:string"},
		{"play mulan", "roll\nresign", "board.seats.0.place:number"},
		{"hint fifteen 3x3", "", match + "hint.move:string"},
		{"replay " + won.Match, "", match + "board.secret:string move:string"},
		{"review " + won.Match, "", match + "remarks.0.move:string remarks.0.text:string verdict.text:string complete:bool"},
		{"scores mastermind --typed", "", "entries.0.rank:number entries.0.player:string entries.0.score:number entries.0.ms:number entries.0.match:string entries.0.at:string"},
		{"whoami", "", "name:string guest:bool keys.0:string"},
		{"stats", "", "stats.0.game:string stats.0.variant:string stats.0.played:number stats.0.won:number"},
		{"link", "", "code:string"},
		{"recovery", "", "code:string"},
		{"table mulan --seats 2", "", "table:string status:string"},
		{"keys", "", "keys.0.fingerprint:string keys.0.type:string keys.0.last_used:string"},
		{"export", "", "name:string matches.0.match:string"},
		{"help", "", "commands.0.usage:string"},
		{"games", "", "games.0.variants.0:string"},
		{"daily", "", "dailies.0.streak:number"},
		{"history", "", "matches.0.result.won:bool"},
		{"unfinished", "", "matches.0.match:string tables.0.table:string"},
		{"who", "", "playing:number"},
		{"settings", "", "settings.watching:string"},
		{"", "nonsense", "error:string"},
	} {
		out := lines(ada.Output(c.command+" --json", c.stdin))
		for _, line := range out {
			decode[map[string]any](t, line)
		}
		hasFields(t, out[len(out)-1], c.fields)
	}
}

func TestEmptyListsAreArrays(t *testing.T) {
	visitor := guest(t, arcadetest.Start(t))
	for command, want := range map[string]string{
		"stats": `"stats":[]`, "whoami": `"guest":true,"keys":[]`, "keys": `"keys":[]`, "champions": `"entries":[]`, "history": `"matches":[]`,
		"scores fifteen daily": `"entries":[]`, "scores fifteen --fastest --average": `"entries":[]`, "who": `"players":[],"tables":[]`,
	} {
		mustHave(t, visitor.Output(command+" --json", ""), want)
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
		if got := ada.Run(command, ""); got.Exit != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, "Usage: ") {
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
	for deadline := time.Now().Add(sshtest.Patience); !strings.Contains(s.Stderr(), "\n") && time.Now().Before(deadline); {
		s.ask("status")
	}
	if got := s.Stderr(); !strings.HasPrefix(got, "Announcement: Back soon") || strings.Contains(got, "\x1b") {
		t.Errorf("standard error has %q", got)
	}
}
