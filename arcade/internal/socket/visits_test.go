package socket_test

import (
	"encoding/json"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/keycade/arcade/internal/testkit/chromium"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
	"example.com/keycade/persist"
)

func decode[T any](t *testing.T, line string) (value T) {
	t.Helper()
	must.Do(t, json.Unmarshal([]byte(line), &value))
	return value
}

// neverReloaded marks the page, and checks the mark as the test ends.
func (p *page) neverReloaded() {
	p.eval("window.marked = true")
	p.t.Cleanup(func() { must.Equal(p.t, "the page's mark", p.eval("window.marked"), "true") })
}

func TestAChallengesLinkPlaysWithinTwoTaps(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	link := decode[struct{ Link string }](t, s.Dial(sshtest.NewKey(t)).Output("challenge mastermind --json", "")).Link
	g := s.visit(phone, link).atGame(phone, "mastermind")
	g.tapOn("play round 1")
	g.see("start")
	must.Equal(t, "the match before the second tap", g.stored().Match, "")
	g.tapOn("start")
	g.see("guess")
	must.Equal(t, "the game", g.stored().Game, "mastermind")
	if loaded := must.Get(strconv.Atoi(g.eval(chromium.LoadedBytes))); loaded < 5000 || loaded > 100_000 {
		t.Errorf("the first visit loaded %d bytes", loaded)
	}
}

func TestABrowserAndSSHFinishAMatchAcrossARestart(t *testing.T) {
	t.Parallel()
	s, key := newSite(t), sshtest.NewKey(t)
	host := s.Dial(key).Lines("table four --clock none --json")
	p := s.visit(desktop, decode[struct{ Link string }](t, host.ReadLine()).Link)
	p.neverReloaded()
	g := p.atGame(desktop, "four")
	p.tapOn("y join")
	p.see("discs")
	match := g.stored().Match
	hostBegins := must.Get(s.Store.Match(t.Context(), match)).Seats[g.match().Status().Turn-1].Account != p.account().ID
	// Each stacks a column of their own, so whoever begins has won after seven discs.
	var want []string
	for disc, hosts := 0, hostBegins; disc < 7; disc, hosts = disc+1, !hosts {
		if disc == 4 {
			s.restart()
			host = s.Dial(key).Lines("resume " + string(match) + " --json")
			host.ReadLine()
			must.Eventually(t, "the browser is back", func() bool { return s.Sessions().Stats().Sessions == 2 })
			p.await(`document.querySelector("#status").textContent === ""`)
		}
		if hosts {
			host.Send("1")
			want = append(want, "drop 1")
		} else {
			p.see("Your move")
			p.press("2")
			want = append(want, "drop 2")
			p.seeNo("Your move")
		}
		must.Eventually(t, "the disc is stored", func() bool { return len(drops(g.log())) > disc })
	}
	must.Equal(t, "the discs", drops(g.log()), want)
	must.Equal(t, "the browser's outcome", g.stored().Outcome, map[bool]persist.Outcome{true: persist.Lost, false: persist.Won}[hostBegins])
	p.see("rematch")
}

func drops(log []string) []string {
	return regexp.MustCompile(`drop \d`).FindAllString(strings.Join(log, ","), -1)
}

func TestADroppedConnectionComesBackToTheSameScreen(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	p := s.visit(desktop, "/play")
	p.neverReloaded()
	p.press("a")
	p.see("Enter a code")
	p.press("n")
	p.await("document.activeElement === field")
	// Chromium's driver sends a key's character apart from the key, by when the field may have opened.
	p.press(kb.Backspace, "Half a na")
	p.see("Half a na")
	s.drop()
	p.await(`document.querySelector("#status").textContent === "Reconnecting…"`)
	p.await(`document.querySelector("#status").textContent === ""`)
	p.press("me", kb.Enter)
	must.Eventually(t, "the name is whole", func() bool { return p.account().Name == "Half a name" })
	must.Equal(t, "the sessions", s.Sessions().Stats().SignIns, 1)
}

func TestAPageShowsWhatATerminalDoes(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	p := s.visit(desktop, "/play/fifteen?lang=ru")
	for _, on := range []device{phone, landscape, tablet, desktop} {
		p.turnInto(on)
		p.await(fmt.Sprintf(`(({right, bottom, width, height}) => right <= %d && bottom <= %d && width > %[1]d - 24 && height > %[2]d - 30)(picture.getBoundingClientRect())`, on.width, on.height))
		columns, rows, _ := p.grid()
		terminal := s.Dial(nil).Screen("fifteen", sshtest.Terminal{Width: columns, Height: rows, Env: []string{"LANG=ru_RU.UTF-8"}})
		terminal.WaitFor("Esc")
		terminal.Type("?")
		p.press("?")
		terminal.WaitFor("Управление")
		p.see("Управление")
		terminal.WaitUntil("it is like this page:\n"+p.text(), func() bool { return strings.TrimSpace(p.text()) == strings.TrimSpace(terminal.Text()) })
		p.press(kb.Escape)
		p.seeNo("Управление")
	}
}

func TestThePictureHasNoSeamsAndFollowsLightOrDark(t *testing.T) {
	must.Long(t)
	t.Parallel()
	p := newSite(t).newPage(device{"odd", 393, 727, 2.75, true})
	for scheme, want := range map[string]string{"dark": "18,18,18", "light": "255,255,255"} {
		p.prefer(scheme)
		p.open("/play")
		p.open("/play/four")
		p.press(kb.Enter)
		p.see("Your move")
		// Between the header and the first words there is only the page, and then the board's blocks.
		colors := p.eval(`(() => {
			const art = [...words.children].map(line => /^[ ▀▄█]+$/.test(line.textContent)), high = picture.height / art.length, colors = new Set();
			const copy = new OffscreenCanvas(picture.width, picture.height).getContext("2d", { willReadFrequently: true });
			copy.drawImage(picture, 0, 0);
			const look = y => new Uint32Array(copy.getImageData(0, y * high, picture.width, high).data.buffer).forEach(color => colors.add(color));
			art.forEach((is, y) => is && look(y));
			return [art.filter(is => is).length > 5, colors.size < 5, copy.getImageData(0, 2 * high, 1, 1).data.slice(0, 3)];
		})()`)
		must.Equal(t, "whether there is art, in few colors, and the page's color", colors, "true,true,"+want)
	}
}

var recoveryCode = regexp.MustCompile(`(\w{4}-){4}\w{4}`)

func TestASharedTabletForgetsAndRecovers(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	g := s.startGame(tablet, "fifteen")
	g.step()
	first, account := g.cookie().Value, g.account()
	must.Equal(t, "the cookies that a script sees", g.eval("document.cookie"), "")
	g.open("/play")
	g.tapOn("Only a cookie keeps your games")
	g.tapOn("Forget this browser")
	g.see("Write this recovery code down")
	code := recoveryCode.FindString(g.text())
	g.tapOn("y forget")
	must.Eventually(t, "the page has loaded again", func() bool {
		text, _ := chromedp.Run(g.ctx, chromedp.Evaluate[string](textScript))
		return strings.Contains(text, "Played here before?")
	})
	if _, err := s.Store.AccountByKey(t.Context(), fingerprintOf(first)); err == nil || g.cookie().Value == first {
		t.Fatal("the old key is still there")
	}

	g.tapOn("Played here before?")
	must.Equal(t, "what has the keyboard in a list", g.eval("document.activeElement.id"), "")
	g.tapOn("Join the account you already have")
	g.await(`document.activeElement === field && field.type === "password"`)
	g.insert(strings.ToLower(code) + "x")
	g.press(kb.Backspace)
	g.tapOn("Enter check")
	g.see("Join " + account.Name + "?")
	must.Equal(t, "what has the keyboard at a question", g.eval("document.activeElement.id"), "")
	g.tapOn("y join")
	must.Equal(t, "the account", g.account().ID, account.ID)
}

func TestRemovingABrowsersKeySignsItOut(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	ada := s.Dial(sshtest.NewKey(t))
	ada.Output("name Ada", "")
	code := decode[struct{ Code string }](t, ada.Output("link --json", "")).Code

	p := s.visit(desktop, "/play/lines")
	p.press("link "+code, kb.Enter)
	p.see("Ada")
	must.Equal(t, "the keys before the answer", strings.Count(ada.Output("keys --json", ""), "fingerprint"), 1)
	p.press("yes", kb.Enter)
	p.see("You are now Ada")
	fingerprint := fingerprintOf(p.cookie().Value)
	must.Contain(t, ada.Output("keys", ""), "browser", fingerprint)

	p.open("/play")
	p.see("Ada")
	ada.Output("keys remove "+fingerprint, "")
	p.await(`stopped.open && reason.textContent.includes("was removed")`)
	p.press(kb.Enter)
	p.see("Played here before?")
}

func TestLineModeSpeaksTheBrowsersLanguageAndFindsItsMatchAgain(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	p := s.newPage(phone)
	must.Do(t, must.Err(chromedp.Call(p.ctx, network.SetExtraHTTPHeaders, network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Language": "da-DK"}})))
	p.open("/play/lines")
	p.see("Velkommen")
	p.see("snake")
	must.Equal(t, "advice on ssh", strings.Contains(p.eval("log.textContent"), "ssh -t"), false)
	p.press("mastermind", kb.Enter, "1122", kb.Enter)
	g := p.atGame(phone, "mastermind")
	g.awaitMove("guess 1122")
	p.await(`!log.lastChild.className`)
	p.eval("log.replaceChildren()")
	s.restart()
	p.see("1 1 2 2")
	p.press("3344", kb.Enter)
	g.awaitMove("guess 3344")
}

func TestAnInvitationIsSharedByTheBrowser(t *testing.T) {
	must.Long(t)
	t.Parallel()
	s := newSite(t)
	p := s.visit(phone, "/play")
	code := decode[struct{ Contest string }](t, s.Dial(sshtest.NewKey(t)).Output("challenge fifteen --json", "")).Contest
	p.open("/join/" + code)
	p.eval(`navigator.share = async ({text}) => (window.given = text)`)
	p.tapOn(" i ")
	p.tapOn("c copy")
	p.await("sharing.open")
	p.picture("share")
	p.do(chromedp.Click(chromedp.CSS("#share")))
	p.await("window.given")
	must.Contain(t, p.eval("window.given"), s.origin+"/join/"+code, "ssh -t ")

	p.tapOn(" i ")
	p.tapOn("QR code")
	p.see("▄▄▄▄▄")
	p.picture("qr")
	p.tap(image.Pt(1, 1))
	p.see("play round 1")

	p.open("/join/NOSUCH")
	p.await("stopped.open")
	p.picture("refused")
	p.press(kb.Enter)
	p.see("Mastermind")
}
