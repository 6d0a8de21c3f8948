package arcade_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/keycade/arcade"
	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/games/message"
)

// welcome is a word of the menu in a language.
func welcome(code string) string { return message.Find(code).T("lobby_menu.welcome") }

func TestAScreenFollowsTheLocaleAndElseTheHost(t *testing.T) {
	a := arcadetest.Start(t, func(c *arcade.Config) { c.Language = "sv" })
	client := a.Dial(sshtest.NewKey(t))
	for environ, want := range map[string]string{
		"":                                    welcome("sv"),
		"LANG=de_DE.UTF-8":                    welcome("sv"),
		"LANG=en_GB.UTF-8":                    welcome("en"),
		"LANG=en_US.UTF-8 LC_ALL=ru_RU.UTF-8": welcome("ru"),
		"LANG=ru_RU.UTF-8 LANGUAGE=fi:da":     welcome("da"),
		"LANG=sv_SE.ISO-8859-1":               "Vaelkommen",
		"LANG=ru_RU.KOI8-R":                   "needs Unicode, so this is English",
	} {
		screen := client.Screen("", sshtest.Terminal{Env: strings.Fields(environ)})
		screen.WaitFor(want)
		screen.Close()
	}
	must.Contain(t, client.Output("help", ""), message.English.T("usage.progress"))
}

func TestAChosenLanguageFollowsTheAccountIntoLineMode(t *testing.T) {
	a, key := arcadetest.Start(t), sshtest.NewKey(t)
	screen := a.Dial(key).Screen("", sshtest.Terminal{})
	screen.ClickOn("EN DA")
	screen.WaitFor("Svenska")
	screen.ClickOn("Русский")
	screen.WaitFor(welcome("ru"))
	must.Contain(t, a.Dial(key).Output("help", ""), message.Find("ru").T("usage.progress"))
}

func TestEveryoneAtATableReadsTheirOwnLanguage(t *testing.T) {
	a := arcadetest.Start(t)
	dane, russian := a.Dial(sshtest.NewKey(t)), a.Dial(sshtest.NewKey(t))
	dane.Output("settings language da", "")
	host := dane.Lines("table four --clock none --json")
	code := parse[struct{ Table string }](t, host.ReadLine()).Table
	guest := russian.Screen("join "+code, sshtest.Terminal{Env: []string{"LANG=ru_RU.UTF-8"}})
	guest.WaitFor(message.Find("ru").T("four.title"))
	dane.Screen("join "+code, sshtest.Terminal{}).WaitFor(message.Find("da").T("four.title"))
}

func TestJSONIsTheSameInEveryLanguageAndTakesItsMoves(t *testing.T) {
	type seen struct {
		Status    string
		Moves     int
		ErrorCode string `json:"error_code"`
	}
	a := arcadetest.Start(t)
	for _, language := range message.Languages() {
		own := func(id message.ID) string { return strings.Split(language.T(id), ",")[0] }
		client := a.Dial(sshtest.NewKey(t))
		client.Output("settings language "+language.Code(), "")
		script := []string{strings.ToUpper(own("mastermind_typing.guess")) + " 111", "guess 222", "guess 9", own("typing.resign")}
		var got []seen
		for line := range strings.Lines(client.Run("play mastermind 1 --json", strings.Join(script, "\n")).Stdout) {
			got = append(got, parse[seen](t, line))
		}
		if len(got) != 5 || got[3].ErrorCode == "" {
			t.Fatalf("%s: %+v", language.Code(), got)
		}
		want := []seen{{"playing", 0, ""}, {"playing", 1, ""}, {"playing", 2, ""}, {"playing", 2, "no_such_color"}, {"resigned", 2, ""}}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v", language.Code(), got)
		}
	}
}

func TestTheProgramListsItsLanguagesAndRefusesAnUnknownOne(t *testing.T) {
	must.Contain(t, string(must.Get(program(t, "languages", "da").Output())), "da (Dansk)", " 0 problems")
	said, _ := program(t, "--language", "tlh", "--listen", "127.0.0.1:0", "--data", t.TempDir()).CombinedOutput()
	must.Contain(t, string(said), `no language "tlh": use en, da, ru, sv`)
}
