// Package web serves the arcade's public, read-only site.
//
// A route is a function from a request to a [page]. Pages are built in lanes
// that ration the processor, and kept for a few seconds, so that a crowd on
// the web costs the players on SSH little.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"golang.org/x/time/rate"

	"example.com/keycade/arcade/internal/play"
)

// Config is what the site is made of.
type Config struct {
	Arcade *play.Service
	// Connect returns the ssh command for the host name that a visitor used.
	// That is a well-formed name or address, without brackets or a port.
	Connect func(host string) string
	// Fingerprint is of the host key that clients see first.
	Fingerprint string
	Log         *slog.Logger
}

type site struct {
	Config
	mux   *http.ServeMux
	files *files
	cache cache
	// Replays have a lane of their own, so that long ones hold up no other page.
	pages, replays *lane
	output         *rate.Limiter
}

type route func(context.Context, *http.Request) (page, error)

// New returns the site. The caller's server sets the timeouts.
func New(config Config) http.Handler { return newSite(config) }

func newSite(config Config) *site {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &site{
		Config: config, mux: http.NewServeMux(), files: loadFiles(),
		pages: newLane(), replays: newLane(), output: rate.NewLimiter(outputRate, outputRate),
	}
	s.mux.Handle("/{$}", s.handler(s.pages, s.front))
	s.handle("/scores", s.pages, s.hall)
	s.handle("/scores/{game}", s.pages, s.hall)
	s.handle("/scores/{game}/{variant}", s.pages, s.hall)
	s.handle("/champions", s.pages, s.champions)
	s.handle("/daily", s.pages, s.daily)
	s.handle("/daily/{day}", s.pages, s.daily)
	s.handle("/replay/{match}", s.replays, s.replay)

	missing := s.handler(s.pages, func(context.Context, *http.Request) (page, error) {
		return page{}, notFound("there is no page at this address")
	})
	s.mux.Handle("/", missing)
	s.mux.Handle("/robots.txt", s.static(missing))
	s.mux.Handle("/static/{version}/{file...}", s.static(missing))
	return s
}

func (s *site) handle(pattern string, lane *lane, route route) {
	s.mux.Handle(pattern, s.handler(lane, route))
	s.mux.Handle(pattern+"/{$}", s.handler(lane, route))
}

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "DENY")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
	// Refusals wait too: one that came at once would invite the next request at once.
	if s.output.Wait(r.Context()) != nil {
		return
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "This site is read-only: use GET or HEAD.", http.StatusMethodNotAllowed)
		return
	}
	s.mux.ServeHTTP(w, r)
}

func (s *site) handler(lane *lane, route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		connect := s.Connect(hostOf(r))
		// Whatever a shared link has picked up in its query is left out of the key.
		key := connect + "\n" + r.URL.EscapedPath() + "?" + choicesOf(r.URL.Query()).Encode()
		answer := s.cache.get(key, s.Arcade.Now())
		if answer == nil {
			answer = s.files.busy
			lane.run(r.Context(), func(ctx context.Context) {
				// One who was ahead in the lane may have asked for the same.
				if answer = s.cache.get(key, s.Arcade.Now()); answer == nil {
					answer = s.build(ctx, r, route, connect)
					s.cache.put(key, answer, s.Arcade.Now())
				}
			})
		}
		s.send(w, r, answer)
	})
}

func (s *site) build(ctx context.Context, r *http.Request, route route, connect string) *response {
	p, err := route(ctx, r)
	if err != nil {
		p = problemPage(err)
	}
	p.Connect = connect
	answer, err := s.files.render(p)
	if err != nil {
		s.Log.Error("a web page could not be drawn", "route", r.Pattern, "error", err)
		return s.files.broken
	}
	return answer
}

var hostName = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,252}$`)

// hostOf returns the name by which the visitor knows this machine. It ends up
// in a command that people paste into a shell, so it is a plain name or nothing.
func hostOf(r *http.Request) string {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	if address, err := netip.ParseAddr(host); err == nil {
		return address.WithZone("").String()
	}
	if !hostName.MatchString(host) {
		return "localhost"
	}
	return host
}
