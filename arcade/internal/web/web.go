// Package web serves the arcade's public, read-only site.
package web

import (
	"fmt"
	"log/slog"
	"net/http"

	"example.com/keycade/arcade/internal/play"
)

// Config is what the site is made of.
type Config struct {
	Arcade *play.Service
	// Connect returns the ssh command for the host name that a visitor used.
	Connect func(host string) string
	// Fingerprint is of the host key that clients see first.
	Fingerprint string
	Log         *slog.Logger
}

// New returns the site. The caller's server sets the timeouts.
func New(config Config) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		_, _ = fmt.Fprintln(w, config.Connect("localhost"), config.Fingerprint)
	})
}
