package arcade_test

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist"
	"example.com/keycade/persist/persisttest"
)

func TestEachGameIsWonOnScreenAndASecondKeySeesIt(t *testing.T) {
	a := arcadetest.Start(t)
	ada := newRegular(t, a, sshtest.NewKey(t), "Ada")
	for _, puzzle := range puzzles {
		screen := a.Dial(ada.key).Screen(puzzle, sshtest.Terminal{})
		ada.solve(screen, puzzle)
		// A long burst of keys is faster than fingers, which the screen must say.
		if screen.Contains("typed") {
			puzzle += " --typed"
		}
		if !screen.Contains("too easy") {
			must.Contain(t, a.Dial(sshtest.NewKey(t)).Output("scores "+puzzle+" --json", ""), `"rank":1,"player":"Ada"`)
		}
	}
	ada.nearlyWonMulan()
	finishMulan(a.Dial(ada.key).Screen("mulan", sshtest.Terminal{}))
	a.Dial(ada.key).Output("settings list-mulan on", "")
	must.Contain(t, a.Dial(sshtest.NewKey(t)).Output("scores mulan --json", ""), `"player":"Ada","score":1`)
}

func TestAMatchIsThereAfterAHangUpAndAfterKillNine(t *testing.T) {
	data, database, key := t.TempDir(), persisttest.Postgres(t), sshtest.NewKey(t)
	server := serveOn(t, data, database)
	// Three such guesses are wrong whatever the code, which on this level repeats no color.
	guesses := []string{"1122", "3344", "5511"}
	showing := func(n int) *sshtest.Screen {
		screen := sshtest.Dial(t, server.Address, key).Screen("mastermind 5", sshtest.Terminal{})
		screen.WaitFor("Mastermind")
		for _, guess := range guesses[:n] {
			waitForGuess(screen, guess)
		}
		return screen
	}
	guess := func(n int) *sshtest.Screen {
		screen := showing(n)
		screen.Type("hhhh" + guesses[n] + sshtest.Enter + "hhhh2222")
		waitForGuess(screen, "2222")
		return screen
	}
	guess(0).HangUp()
	guess(1)
	server.Kill()
	server = serveOn(t, data, database)
	guess(2).HangUp()
	showing(3)
}

func waitForGuess(screen *sshtest.Screen, guess string) {
	row := regexp.MustCompile(strings.Join(strings.Split(guess, ""), `[^\d\n]+`))
	screen.WaitUntil("the guess "+guess, func() bool { return row.MatchString(screen.Text()) })
}

func TestKeysSentAtOnceAllCountInOrder(t *testing.T) {
	a := arcadetest.Start(t)
	ada := newRegular(t, a, sshtest.NewKey(t), "Ada")
	screen := a.Dial(ada.key).Screen("mastermind 5", sshtest.Terminal{})
	screen.WaitFor("Mastermind")
	screen.Paste("4444\r")
	screen.WaitFor("A paste is ignored")
	screen.Type("1122\r\n3344\n5511\r2233\r")
	var guesses []string
	screen.WaitUntil("four guesses", func() bool {
		_, log := ada.latest("mastermind")
		guesses = nil
		for _, move := range log[min(1, len(log)):] {
			guesses = append(guesses, move.Text)
		}
		return len(guesses) == 4
	})
	if want := []string{"guess 1122", "guess 3344", "guess 5511", "guess 2233"}; !reflect.DeepEqual(guesses, want) {
		t.Errorf("stored %q", guesses)
	}
}

func TestLookingAtTheMenuStoresNothing(t *testing.T) {
	a, key := arcadetest.Start(t), sshtest.NewKey(t)
	screen := a.Dial(key).Screen("", sshtest.Terminal{})
	screen.WaitFor("Minesweeper")
	screen.Press(sshtest.Down, sshtest.Down)
	// A second visitor's row shows that the server has reported who is there.
	ada := newRegular(t, a, sshtest.NewKey(t), "Ada")
	other := a.Dial(ada.key).Screen("fifteen", sshtest.Terminal{})
	other.Type(" ")
	var present []persist.Presence
	other.WaitUntil("a report", func() bool {
		present, _ = a.Store.Everyone(t.Context(), time.Now())
		return len(present) > 0
	})
	for _, row := range present {
		if row.Account != ada.account {
			t.Errorf("stored: %+v", row)
		}
	}
	if account, err := a.Store.AccountByKey(t.Context(), sshtest.Fingerprint(key)); err == nil {
		t.Errorf("stored: %+v", account)
	}
}

func TestEveryTerminalGetsAGameAndOnlyWhatItCanShow(t *testing.T) {
	const (
		manyColors = `\x1b\[[0-9;]*[34]8;5;`
		anyColor   = `\x1b\[([0-9]*;)*(3[0-8]|4[0-8]|9[0-7]|10[0-7])[0-9;]*m`
		notASCII   = `[^\x00-\x7f]`
		mouse      = `\x1b\[\?100[026][0-9;]*h`
	)
	a := arcadetest.Start(t)
	for name, c := range map[string]struct {
		terminal   sshtest.Terminal
		help       string
		gets, lack []string
	}{
		"xterm-256color": {sshtest.Terminal{}, sshtest.F1, []string{manyColors, mouse}, nil},
		"screen":         {sshtest.Terminal{Term: "screen"}, sshtest.F1, []string{manyColors, mouse}, nil},
		"ghostty":        {sshtest.Terminal{Term: "xterm-ghostty", Width: 160, Height: 48}, "?", []string{manyColors, mouse}, nil},
		"putty":          {sshtest.Terminal{Term: "xterm"}, "\x1b[11~", []string{anyColor}, []string{manyColors}},
		"console":        {sshtest.Terminal{Term: "linux"}, "\x1b[[A", []string{anyColor}, []string{manyColors, mouse}},
		"vt100":          {sshtest.Terminal{Term: "vt100"}, sshtest.F1, nil, []string{anyColor, notASCII, `\x1b\[\?[0-9]{2}`}},
		"no color":       {sshtest.Terminal{Env: []string{"NO_COLOR=1"}}, "?", []string{notASCII}, []string{anyColor}},
		"latin-1":        {sshtest.Terminal{Env: []string{"LANG=de_DE.ISO-8859-1"}}, "?", []string{manyColors}, []string{notASCII}},
		"phone":          {sshtest.Terminal{Width: 40, Height: 20}, "?", []string{mouse}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			player := newRegular(t, a, sshtest.NewKey(t), "Zoë "+name[:5])
			var sent string
			for _, command := range append([]string{""}, puzzles...) {
				screen := sshtest.Dial(t, a.Address(), player.key).Screen(command, c.terminal)
				if command == "" {
					screen.WaitFor("Mulan")
					screen.Type(c.help)
					screen.WaitUntil("help", func() bool {
						return strings.Contains(strings.ToLower(strings.SplitN(screen.Text(), "\n", 2)[0]), "help")
					})
				} else {
					player.solve(screen, command)
				}
				screen.Type(sshtest.CtrlC)
				screen.WaitRestored()
				sent += screen.Raw()
			}
			for _, pattern := range c.gets {
				if !regexp.MustCompile(pattern).MatchString(sent) {
					t.Errorf("nothing like %s was sent", pattern)
				}
			}
			for _, pattern := range c.lack {
				if found := regexp.MustCompile(pattern).FindString(sent); found != "" {
					t.Errorf("%q was sent", found)
				}
			}
		})
	}
}

func TestATinyWindowNamesTheSizeAndKeepsTheMatch(t *testing.T) {
	screen := arcadetest.Start(t).Dial(sshtest.NewKey(t)).Screen("mastermind 5", sshtest.Terminal{})
	screen.Type("1122" + sshtest.Enter + "3")
	waitForGuess(screen, "3122")
	screen.Resize(30, 10)
	screen.WaitFor("40")
	screen.Resize(80, 24)
	waitForGuess(screen, "1122")
	waitForGuess(screen, "3122")
}

func TestCapsLockAndARussianLayoutGiveTheSameKeys(t *testing.T) {
	a := arcadetest.Start(t)
	for name, keys := range map[string]string{"caps": "HKHKHKHKHKHKHKHKLLJF", "russian": "рлрлрлрлрлрлрлрлддоа"} {
		player := newRegular(t, a, sshtest.NewKey(t), name)
		screen := a.Dial(player.key).Screen("minesweeper", sshtest.Terminal{})
		screen.Type(keys)
		screen.WaitUntil("a flag at 3 2", func() bool {
			_, log := player.latest("minesweeper")
			return len(log) == 1 && log[0].Text == "flag 3 2"
		})
	}
}

func TestALetterOfACodeIsEchoedAsOneByteLikeAPong(t *testing.T) {
	a := arcadetest.Start(t)
	for _, terminal := range []sshtest.Terminal{{}, {Width: 40, Height: 20}, {Env: []string{"NO_COLOR=1"}}, {Term: "vt100"}} {
		key := sshtest.NewKey(t)
		a.Dial(key).Output("settings bell off", "")
		screen := a.Dial(key).Screen("", terminal)
		screen.WaitFor("Mastermind")
		screen.Press("a", "e", "Z")
		screen.WaitUntil("the field has its first letter", func() bool { return screen.Contains(" Z ") && !screen.Modes().CursorHidden })
		const code = "ZQ2X-EB8Z-XP3J-MYD5-0M7X"
		before := screen.Raw()
		for i := 1; i < len(code); i++ {
			screen.Press(code[i : i+1])
			screen.WaitFor(code[:i+1])
		}
		must.Equal(t, "the echo", strings.TrimPrefix(screen.Raw(), before), code[1:])
		screen.Press(sshtest.Esc)
		screen.WaitGone(code)
		must.Equal(t, "the cursor is hidden again", screen.Modes().CursorHidden, terminal.Term != "vt100")
	}
}
