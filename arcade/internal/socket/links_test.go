package socket_test

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/coder/websocket"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

// codeOf runs a command with --json, and returns the code of what it has made.
func codeOf(t *testing.T, host *sshtest.Client, command string) string {
	t.Helper()
	said := host.Output(command+" --json", "")
	found := regexp.MustCompile(`"(?:table|club|contest)":"([0-9A-Z-]+)"`).FindStringSubmatch(said)
	if found == nil {
		t.Fatalf("%s gave no code: %s", command, said)
	}
	return found[1]
}

func TestOpeningALinkStoresNothing(t *testing.T) {
	t.Parallel()
	a := arcadetest.Start(t, withPlay)
	host := a.Dial(sshtest.NewKey(t))
	links := []string{"/play/daily", "/play/fifteen/daily", "/play/cup", "/join/cup",
		"/play/mastermind", "/play/fifteen", "/play/minesweeper", "/play/sudoku", "/play/nonogram", "/play/four", "/play/mulan", "/play/snake"}
	for _, command := range []string{"club new Owls", "challenge fifteen", "tournament fifteen --starts 0m", "table fifteen", "table mulan", "table four --clock 3d"} {
		links = append(links, "/join/"+codeOf(t, host, command))
	}
	open := func(link string) *client {
		command := regexp.MustCompile(`data-open="(.*?)"`).FindStringSubmatch(fetch(t, a, http.MethodGet, link).body)[1]
		tab := dial(t, a, url.Values{"open": {command}}.Encode(), "Cookie", "keycade="+someKey)
		// The first binary message is the first screen.
		for kind := websocket.MessageText; kind == websocket.MessageText; {
			var err error
			kind, _, err = tab.Read(t.Context())
			must.Do(t, err)
		}
		return tab
	}
	// A seat, a membership and a try all need an account.
	stored := func() bool {
		account, _ := a.Store.AccountByKey(t.Context(), fingerprintOf(someKey))
		return account.ID != 0
	}
	for _, link := range links {
		tab := open(link)
		must.Equal(t, "an account after opening "+link, stored(), false)
		must.Do(t, tab.CloseNow())
	}
	must.Do(t, open(links[len(links)-1]).send("ky"))
	must.Eventually(t, "a yes stores an account", stored)
}

func TestATablesLinkSeatsAfterOneTap(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	code := codeOf(t, s.Dial(sshtest.NewKey(t)), "table four --clock 3d")
	seated := func() int { return len(must.Get(s.Store.Table(t.Context(), code)).Members) }
	p := s.visit(phone, "/join/"+code)
	p.see("Join this table?")
	p.picture("offer")
	p.tapOn("cancel")
	p.seeNo("Join this table?")
	must.Equal(t, "seated after a no", seated(), 1)

	p.open("/play")
	p.open("/join/" + code)
	p.tapOn("y join")
	p.seeNo("Join this table?")
	must.Equal(t, "seated after a yes", seated(), 2)

	p.open("/play")
	p.open("/join/" + code)
	p.see("Four in a Row")
	p.await(`history.state?.place.startsWith("resume ")`)
}
