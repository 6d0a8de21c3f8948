package web

import (
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

func TestEveryAnswerCarriesTheSecurityHeaders(t *testing.T) {
	f := newFixture(t)
	for _, address := range []string{"/", "/nothing", "/robots.txt", "/static/1/replay.js", "//scores"} {
		header := f.ask(http.MethodGet, address).Header()
		policy := header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s has headers %v", address, header)
		}
	}
}

func TestSiteIsReadOnly(t *testing.T) {
	f := newFixture(t)
	for _, method := range []string{http.MethodPost, http.MethodPut, http.MethodDelete, http.MethodOptions} {
		if answer := f.ask(method, "/"); answer.Code != http.StatusMethodNotAllowed || answer.Header().Get("Allow") != "GET, HEAD" {
			t.Errorf("%s answers %d, allowing %q", method, answer.Code, answer.Header().Get("Allow"))
		}
	}
	head, length := f.ask(http.MethodHead, "/"), strconv.Itoa(len(f.get("/", 200)))
	if head.Code != http.StatusOK || head.Body.Len() != 0 || head.Header().Get("Content-Length") != length {
		t.Errorf("HEAD answers %d with %d bytes and headers %v", head.Code, head.Body.Len(), head.Header())
	}
}

func TestCommandHoldsAPlainHostNameOrLocalhost(t *testing.T) {
	f := newFixture(t)
	for host, want := range map[string]string{
		"Arcade.Example.com:8080": "arcade.example.com",
		"192.0.2.7:80":            "192.0.2.7",
		"[2001:db8::1]:8080":      "2001:db8::1",
		"[fe80::1%$(id)]":         "fe80::1",
		"":                        "localhost",
		"-v":                      "localhost",
		"example.com;id":          "localhost",
		strings.Repeat("a", 300):  "localhost",
	} {
		if source := f.ask(http.MethodGet, "/", "Host", host).Body.String(); !strings.Contains(source, "<code>ssh "+want+"</code>") {
			t.Errorf("host %q does not give ssh %s", host, want)
		}
	}
}

func TestOnlyThoseWhoAskGetGzip(t *testing.T) {
	f := newFixture(t)
	plain := f.get("/", 200)
	for accepted, zipped := range map[string]bool{"gzip": true, "br, GZIP;q=0.5": true, "gzip; q=0.0": false, "identity": false} {
		answer := f.ask(http.MethodGet, "/", "Accept-Encoding", accepted)
		var body io.Reader = answer.Body
		if zipped {
			body = orPanic(gzip.NewReader(body))
		}
		if string(orPanic(io.ReadAll(body))) != plain || zipped != (answer.Header().Get("Content-Encoding") == "gzip") {
			t.Errorf("accepting %q gives another page, or the wrong encoding", accepted)
		}
	}
}

func TestBrowsersKeepOnlyWhatCannotChange(t *testing.T) {
	f := newFixture(t)
	for address, want := range map[string]string{
		"/static/" + f.site.files.version + "/site.css": "public, max-age=31536000, immutable",
		"/static/older/site.css":                        "no-cache",
		"/":                                             "public, max-age=5",
		"/nothing":                                      "no-store",
	} {
		if got := f.ask(http.MethodGet, address).Header().Get("Cache-Control"); got != want {
			t.Errorf("%s is kept as %q, want %q", address, got, want)
		}
	}
	tag := f.ask(http.MethodGet, "/").Header().Get("ETag")
	if again := f.ask(http.MethodGet, "/", "If-None-Match", tag); again.Code != http.StatusNotModified || again.Body.Len() != 0 {
		t.Errorf("an unchanged page answers %d with %d bytes", again.Code, again.Body.Len())
	}
	if other := f.ask(http.MethodGet, "/daily", "If-None-Match", tag); other.Code != http.StatusOK {
		t.Errorf("another page answers %d to that tag", other.Code)
	}
}

func TestStoreAwayIsA503(t *testing.T) {
	f := newFixture(t)
	f.check(f.Store.Close())
	for _, address := range []string{"/", "/scores", "/daily", "/champions", "/replay/2222222222"} {
		f.get(address, 503, "cannot reach its storage", "ssh arcade.example.com")
		if header := f.ask(http.MethodGet, address).Header(); header.Get("Retry-After") == "" || header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s has headers %v", address, header)
		}
	}
	if len(f.site.cache.pages) > 0 {
		t.Error("the failure would outlast the store's return")
	}
}
