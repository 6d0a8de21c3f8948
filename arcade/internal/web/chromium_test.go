package web

import (
	"cmp"
	"context"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/keycade/arcade/internal/testkit/must"
)

// browser is a headless Chromium on the site. Its test fails if a page
// reports an error, or asks for anything from elsewhere.
type browser struct {
	t      *testing.T
	ctx    context.Context
	origin string
}

func findChromium(t *testing.T) string {
	if named := os.Getenv("KEYCADE_TEST_CHROMIUM"); named != "" {
		return named
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no browser to test the pages in: put chromium on PATH, or name one in KEYCADE_TEST_CHROMIUM")
	return ""
}

func newBrowser(t *testing.T, chromium string, s *site) *browser {
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("hide-scrollbars", true))
	for _, flag := range []string{"disable-background-networking", "disable-component-update", "disable-sync", "disable-quic", "no-first-run"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, giveUp := context.WithTimeout(context.WithoutCancel(t.Context()), 3*time.Minute)
	t.Cleanup(giveUp)
	ctx, stop := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)

	b := &browser{t, ctx, server.URL}
	var mu sync.Mutex
	var faults []string
	b.check(chromedp.Listen(ctx, func(event any) {
		if fault := b.faultIn(event); fault != "" {
			mu.Lock()
			defer mu.Unlock()
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	return b
}

func (b *browser) faultIn(event any) string {
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(event.Request.URL, b.origin+"/") {
			return "a request left the site, for " + event.Request.URL
		}
	case *runtime.EventExceptionThrown:
		return "a script failed: " + cmp.Or(event.ExceptionDetails.Exception, &runtime.RemoteObject{}).Description
	case *runtime.EventConsoleAPICalled:
		return "a script wrote to the console"
	case *log.EventEntryAdded:
		// The browser logs the status of the page that is meant to be missing.
		if event.Entry.URL != b.origin+missingPage {
			return "the browser complains: " + event.Entry.Text
		}
	}
	return ""
}

const missingPage = "/no-such-page"

func (b *browser) check(err error) {
	b.t.Helper()
	must.Do(b.t, err)
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, steps...))
}

func (b *browser) emulate(width, height int64, scheme, motion string) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height))
	b.media(map[string]string{"prefers-color-scheme": scheme, "prefers-reduced-motion": motion})
}

func (b *browser) media(values map[string]string) {
	b.t.Helper()
	var features []*emulation.MediaFeature
	for name, value := range values {
		features = append(features, &emulation.MediaFeature{Name: name, Value: value})
	}
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	b.check(err)
}

// open loads a page, and waits for its replay if it has one.
func (b *browser) open(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.origin + address))
	b.await(`!document.querySelector("#player:not([data-state])")`)
}

func (b *browser) await(condition string) {
	b.t.Helper()
	ctx, giveUp := context.WithTimeout(b.ctx, 30*time.Second)
	defer giveUp()
	// Just after a navigation, chromedp.Poll may still address the page before.
	poll := `new Promise(function look(done) { (` + condition + `) ? done(true) : setTimeout(look, 10, done) })`
	if _, err := chromedp.Run(ctx, chromedp.Evaluate[bool](poll, chromedp.EvalAwaitPromise)); err != nil {
		b.t.Fatalf("waiting for %s: %v", condition, err)
	}
}

func (b *browser) expect(expression, want string) {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if b.check(err); got != want {
		where, _ := chromedp.Run(b.ctx, chromedp.Location())
		b.t.Errorf("on %s, %s\nis   %q\nwant %q", where, expression, got, want)
	}
}

func (b *browser) picture(folder, name string) {
	b.t.Helper()
	png, err := chromedp.Run(b.ctx, chromedp.FullScreenshot(100))
	b.check(err)
	b.check(os.WriteFile(filepath.Join(folder, "web-"+name+".png"), png, 0o644))
}
