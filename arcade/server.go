// Package arcade is Keycade's server: games, saves and halls of fame behind SSH, and in browsers.
package arcade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/datadir"
	"example.com/keycade/arcade/internal/gate"
	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/metrics"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/session"
	"example.com/keycade/arcade/internal/socket"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/web"
)

// Server is an arcade that is open and listening. [Server.Run] lets players in.
type Server struct {
	config                Config
	balancers, webProxies []netip.Prefix
	language              *text.Language
	home                  datadir.Home
	data                  *datadir.Opened
	play                  *play.Service
	sessions              *session.Server
	gate                  *gate.Transport
	plan                  descriptorPlan
	// All sessions share what their front needs of the games.
	speech []speech.Game
	looks  []cabinet.Game

	// The last two are nil unless asked for.
	ssh, page, metrics net.Listener
	// undo closes what has been opened, last first.
	undo []func() error
}

// Open binds the ports, and opens the database and the host keys, making them
// on a first start. It waits for a PostgreSQL that is away. An error is one line, and leaves everything as it was.
func Open(ctx context.Context, config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{config: config, speech: catalog.All().Speech(), looks: catalog.All().Looks()}
	if err := s.open(ctx); err != nil {
		_ = s.close()
		return nil, err
	}
	return s, nil
}

func (s *Server) open(ctx context.Context) error {
	config := &s.config
	var err error
	if s.webProxies, err = readNetworks("http-proxies", config.HTTPProxies); err != nil {
		return err
	}
	s.balancers, err = readNetworks("proxy-protocol", config.ProxyProtocol)
	if err = cmp.Or(err, config.checkPublicURL(), config.checkPlay(), config.Limits.check()); err != nil {
		return err
	}
	if s.language, err = findLanguage(config.Language); err != nil {
		return fmt.Errorf("--language: %w", err)
	}
	if s.home, err = datadir.Find(config.Data, config.Database); err != nil {
		return err
	}
	if err := s.bind(ctx); err != nil {
		return err
	}
	// Once the store is open, the count would include whichever of its own are in use.
	if err := s.fitDescriptors(); err != nil {
		return err
	}
	if s.data, err = s.openHome(ctx); err != nil {
		return err
	}
	s.undo = append(s.undo, s.data.Close)
	if s.data.Unverified {
		config.Log.Warn("the database was not verified to its end: keycade check does that while the arcade runs", "verify-time", config.VerifyTime)
	}

	s.play, err = play.New(ctx, play.Config{
		Store: s.data.Store, Games: catalog.All().Rules(), Coaches: catalog.All().Coaches(s.home.CacheFolder()),
		Limits: config.Limits.Play, Language: s.language, Log: config.Log, Now: config.Now, Tick: config.Tick,
		Houses: catalog.All().Houses(), Scales: catalog.All().Scales(), Trainers: catalog.All().Trainers(),
		Connect: s.ConnectCommand, WebAddress: s.webAddress, WebPlay: config.HTTPPlay, WarmCoaches: !config.ColdCoaches,
	})
	if err != nil {
		return err
	}
	s.undo = append(s.undo, func() error { s.play.Close(); return nil })

	s.sessions = session.NewServer(session.Config{
		Limits: config.Limits.Limits, ProxyFrom: s.balancers, Logger: config.Log,
		Admit: s.admit, Refuse: s.refuse, Refusing: s.plan.refused,
	})
	s.gate, err = gate.New(s.data.HostKeys, s.data.NextHostKeys)
	return err
}

func (s *Server) bind(ctx context.Context) error {
	for _, port := range []struct {
		flag, address string
		listener      *net.Listener
	}{{"listen", s.config.Listen, &s.ssh}, {"http", s.config.HTTP, &s.page}, {"metrics", s.config.Metrics, &s.metrics}} {
		if port.address == "" && port.listener != &s.ssh {
			continue
		}
		listener, err := listen(ctx, port.flag, port.address)
		if err != nil {
			return err
		}
		*port.listener = listener
		// Whoever serves it closes it too.
		s.undo = append(s.undo, func() error { _ = listener.Close(); return nil })
	}
	return nil
}

func (s *Server) close() (err error) {
	for _, undo := range slices.Backward(s.undo) {
		err = errors.Join(err, undo())
	}
	return err
}

func (s *Server) refuse(address netip.Addr) (reason string) {
	if err := s.play.Banned(address); err != nil {
		return sentence(nil, err)
	}
	return ""
}

// Sessions takes the connections of any transport, as it does those of SSH.
func (s *Server) Sessions() *session.Server { return s.sessions }

// Addr is where the server accepts SSH.
func (s *Server) Addr() net.Addr { return s.ssh.Addr() }

// HTTPAddr is where it serves the public page, or nil.
func (s *Server) HTTPAddr() net.Addr { return addressOf(s.page) }

// PlayURL is where browsers play, or "" if they cannot.
func (s *Server) PlayURL() string { return s.play.PlayURL("/play") }

// MetricsAddr is where it serves metrics, or nil.
func (s *Server) MetricsAddr() net.Addr { return addressOf(s.metrics) }

func addressOf(listener net.Listener) net.Addr {
	if listener == nil {
		return nil
	}
	return listener.Addr()
}

// Fingerprint is that of the host key, for players to compare at their first visit.
func (s *Server) Fingerprint() string {
	return ssh.FingerprintSHA256(s.gate.HostKeys()[0].PublicKey())
}

func (s *Server) shownKeys() (keys []web.HostKey) {
	for _, signer := range s.gate.HostKeys() {
		// ssh calls ssh-rsa RSA, and ecdsa-sha2-nistp256 ECDSA.
		name, _, _ := strings.Cut(strings.TrimPrefix(signer.PublicKey().Type(), "ssh-"), "-")
		keys = append(keys, web.HostKey{Type: strings.ToUpper(name), Fingerprint: ssh.FingerprintSHA256(signer.PublicKey())})
	}
	return keys
}

// DataFolder is the folder in use.
func (s *Server) DataFolder() string { return s.home.Folder }

const (
	shutdownMessage = "The arcade is shutting down. Your games are saved: come back soon!"
	shutdownTimeout = 10 * time.Second
	// shutdownPingTimeout leaves sessions the time to say goodbye, which they have two seconds for.
	shutdownPingTimeout = time.Second
)

// Run serves until ctx ends. Then it tells the players, restores their
// terminals and closes everything. It is called once.
func (s *Server) Run(ctx context.Context) error {
	ended, serving := make(chan error, 4), 2
	go func() { ended <- s.sessions.Serve(gate.Listener(s.ssh), s.gate) }()
	var sites []*http.Server
	serve := func(listener net.Listener, handler http.Handler) {
		server, limited := s.httpServer(listener, handler)
		sites, serving = append(sites, server), serving+1
		go func() { ended <- server.Serve(limited) }()
	}
	if s.page != nil {
		page := web.Config{Arcade: s.play, Languages: languagesFrom(s.language), Games: catalog.All().Exhibits(), Connect: s.connectAt, HostKeys: s.shownKeys, Proxies: s.webProxies, Log: s.config.Log}
		if s.config.HTTPPlay {
			page.Socket = socket.New(s.sessions, s.webAddress()).Accept
		}
		serve(behindBalancers(s.page, s.isBalancer), web.New(page))
	}
	if s.metrics != nil {
		sources := metrics.Sources{OpenReports: s.data.Store.CountOpenReports, Sessions: s.sessions.Stats, Play: s.play.Counts, Ping: s.data.Store.Ping, Ready: s.data.Ready}
		// Nothing there depends on who asks, so a header from anyone is passed over.
		serve(behindBalancers(s.metrics, func(netip.Addr) bool { return true }), metrics.New(sources))
	}

	watching, stopWatching := context.WithCancel(ctx)
	go func() { ended <- s.watchDatabase(watching) }()

	var failure error
	select {
	case <-ctx.Done():
	case failure = <-ended:
		serving--
	}
	s.config.Log.Info("stopping", "connections", s.sessions.Stats().Connections)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTimeout)
	defer cancel()
	stopWatching()
	var pinging sync.WaitGroup
	pinging.Go(func() { s.abandonSilentDatabase(ctx) })
	for _, server := range sites {
		_ = server.Close()
	}
	failure = errors.Join(failure, s.sessions.Shutdown(ctx, shutdownMessage))
	for range serving {
		<-ended
	}
	failure = errors.Join(failure, s.close())
	cancel()
	pinging.Wait()
	return failure
}

// abandonSilentDatabase keeps a database that does not answer from holding up a
// shutdown, which would wait for it again with each timer and row of presence to save.
func (s *Server) abandonSilentDatabase(ctx context.Context) {
	defer s.data.Store.GiveUp()
	for ticks := time.Tick(shutdownPingTimeout / 10); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		asking, cancel := context.WithTimeout(ctx, shutdownPingTimeout)
		err := s.data.Store.Ping(asking)
		cancel()
		if errors.Is(err, context.DeadlineExceeded) {
			s.config.Log.Warn("the database does not answer: stopping without it")
			return
		}
	}
}
