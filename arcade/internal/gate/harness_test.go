package gate_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"go.uber.org/goleak"
	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/gate"
	"example.com/keycade/arcade/internal/screen/term"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/session"
	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

// model shows its size and the last keys that it got.
type model struct {
	size tea.WindowSizeMsg
	keys []string
	note string
	link term.Link
}

func (*model) Init() tea.Cmd { return tea.RequestBackgroundColor }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.size = msg
	case tea.MouseClickMsg:
		m.keys = append(m.keys, fmt.Sprintf("click@%d,%d", msg.X, msg.Y))
	case term.PasteTooLongMsg:
		m.note = fmt.Sprintf("Paste over %d bytes.", msg)
	case tea.KeyPressMsg:
		m.keys = append(m.keys, msg.String())
		switch msg.Text {
		case "Q":
			return m, tea.Quit
		case "?":
			m.note = fmt.Sprintf("slow %t.", m.link.RoundTrip() >= lag)
		case "!":
			panic("the screen broke")
		}
	}
	return m, nil
}

func (*model) View() tea.View { return tea.View{} }

func (m *model) Attach(link term.Link) { m.link = link }

func (m *model) Present(show func(*term.Frame)) {
	frame := term.Frame{Size: term.Size(m.size), Theme: theme.For(theme.Detect("xterm", nil), theme.Settings{}), Mouse: term.Clicks}
	frame.Cells = make([]term.Cell, frame.Width*frame.Height)
	text := fmt.Sprintf("size %dx%d.\n%d keys.\n[%s]", m.size.Width, m.size.Height, len(m.keys), strings.Join(m.keys[max(0, len(m.keys)-8):], " "))
	for y, line := range strings.SplitN(text+"\n"+m.note, "\n", frame.Height) {
		for x, glyph := range []rune(line)[:min(utf8.RuneCountInString(line), frame.Width)] {
			frame.Row(y)[x] = term.Cell{Glyph: glyph, Style: theme.Bold}
		}
	}
	show(&frame)
}

// server is a gate with a few commands behind it.
type server struct {
	*session.Server
	transport *gate.Transport
	address   string
	causes    chan error // why the context of each rough client's session ended
	log       lockedBuffer
}

type lockedBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}

const (
	bystander = "127.0.0.99"
	lag       = 70 * time.Millisecond
)

func (s *server) admit(_ context.Context, client session.Client) (session.Handler, error) {
	return func(ctx context.Context, sess *session.Session) int {
		if client.Address.String() != bystander {
			defer func() { s.causes <- context.Cause(ctx) }()
		}
		return handle(ctx, client, sess)
	}, nil
}

func handle(ctx context.Context, client session.Client, sess *session.Session) int {
	switch command, _, _ := strings.Cut(sess.Command, " "); command {
	case "":
		return term.Show(ctx, sess, &model{})
	case "linger":
		status := term.Show(ctx, sess, &model{})
		sess.Linger(func(ctx context.Context) { term.Show(ctx, sess, &model{note: "Last words."}) })
		return status
	case "key":
		fmt.Fprint(sess, strings.TrimSpace(client.KeyType+" "+client.Fingerprint))
	case "address":
		fmt.Fprint(sess, client.Address)
	case "env":
		fmt.Fprint(sess, sess.Environ)
	case "echo":
		_, _ = io.Copy(sess, sess)
	case "wait":
		<-ctx.Done()
	case "panic":
		panic("the command broke")
	case "kick":
		client.Disconnect("Go \x1b[2Jaway.")
	case "spew":
		for {
			if _, err := sess.Write(make([]byte, 1<<16)); err != nil {
				break
			}
		}
	case "watch", "tick":
		sess.SetWatching(command == "watch")
		for ticks := time.Tick(20 * time.Millisecond); ctx.Err() == nil; <-ticks {
			fmt.Fprintln(sess, "tick")
		}
	default:
		fmt.Fprintln(sess.Stderr(), "no such command")
		return 2
	}
	return 0
}

func start(t *testing.T, configure func(*session.Config)) *server {
	t.Helper()
	s := &server{causes: make(chan error, 1000)}
	config := session.Config{
		Refusing: 256,
		Limits:   session.Defaults(),
		Logger:   slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Admit:    s.admit,
	}
	if configure != nil {
		configure(&config)
	}
	s.Server, s.transport = session.NewServer(config), must.Get(gate.New([]ssh.Signer{sshtest.NewKey(t)}, nil))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must.Do(t, err)
	s.address = listener.Addr().String()
	served := make(chan error)
	go func() { served <- s.Serve(gate.Listener(listener), s.transport) }()
	t.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), sshtest.Patience)
		defer cancel()
		must.Do(t, errors.Join(s.Shutdown(ctx, "The test is over."), <-served))
	})
	return s
}

// rough runs a rough client's script. While its connections are still open another player
// must be served, and once they are closed the running server must have no goroutine left of them.
func rough(t *testing.T, configure func(*session.Config), script func(*testing.T, *server)) {
	t.Helper()
	s := start(t, configure)
	before := goleak.IgnoreCurrent()
	t.Run("client", func(t *testing.T) {
		script(t, s)
		s.serveBystander(t)
	})
	must.Eventually(t, "every connection is gone", func() bool { return s.Stats().Connections == 0 })
	must.Eventually(t, "goroutines are back at their number", func() bool { return goleak.Find(before) == nil })
}

func (s *server) serveBystander(t *testing.T) {
	t.Helper()
	screen := sshtest.DialAs(t, s.address, sshtest.Login{Key: sshtest.NewKey(t), From: bystander}).Screen("", sshtest.Terminal{})
	screen.Type("hi")
	screen.WaitFor("[h i]")
	screen.HangUp()
}

func (s *server) dial(t *testing.T) *sshtest.Client {
	t.Helper()
	return sshtest.Dial(t, s.address, sshtest.NewKey(t))
}

// screen returns a screen that has been drawn.
func (s *server) screen(t *testing.T) *sshtest.Screen {
	t.Helper()
	screen := s.dial(t).Screen("", sshtest.Terminal{})
	screen.WaitFor("size 80x24.")
	return screen
}

func (s *server) wantCause(t *testing.T, want error) {
	t.Helper()
	select {
	case cause := <-s.causes:
		if !errors.Is(cause, want) {
			t.Fatalf("the session ended because %v, want: %v", cause, want)
		}
	case <-time.After(sshtest.Patience):
		t.Fatalf("the session did not end, want: %v", want)
	}
}

func (s *server) wantRefused(t *testing.T, login sshtest.Login, reason string) {
	t.Helper()
	_, err := sshtest.Connect(t, s.address, login)
	must.Contain(t, fmt.Sprint(err), reason)
}

func wantEqual[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %#v, want %#v", got, want)
	}
}

// openChannel returns a bare session channel, for requests that a polite client would not make.
func openChannel(t *testing.T, client *sshtest.Client) ssh.Channel {
	t.Helper()
	channel, requests, err := client.SSH.OpenChannel("session", nil)
	must.Do(t, err)
	go ssh.DiscardRequests(requests)
	return channel
}

func request(t *testing.T, channel ssh.Channel, kind string, payload []byte) bool {
	t.Helper()
	ok, err := channel.SendRequest(kind, true, payload)
	must.Do(t, err)
	return ok
}

func texts(values ...string) (payload []byte) {
	for _, value := range values {
		payload = append(payload, ssh.Marshal(struct{ Value string }{value})...)
	}
	return payload
}

func window(columns, rows uint32) []byte {
	return ssh.Marshal(struct{ Columns, Rows, Width, Height uint32 }{Columns: columns, Rows: rows})
}

func pty(columns, rows uint32) []byte {
	return bytes.Join([][]byte{texts("xterm"), window(columns, rows), texts("")}, nil)
}

// readScreen reads a channel until its screen shows text.
func readScreen(t *testing.T, channel ssh.Channel, text string) {
	t.Helper()
	defer time.AfterFunc(sshtest.Patience, func() { channel.Close() }).Stop()
	display := sshtest.NewDisplay(80, 24)
	for buf := make([]byte, 4096); !strings.Contains(display.Text(), text); {
		n, err := channel.Read(buf)
		if err != nil {
			t.Fatalf("no %q on\n%s", text, display.Text())
		}
		_, _ = display.Write(buf[:n])
	}
}

func dialTCP(t *testing.T, address string) net.Conn {
	t.Helper()
	conn, err := net.Dial("tcp", address)
	must.Do(t, err)
	t.Cleanup(func() { conn.Close() })
	must.Do(t, conn.SetDeadline(time.Now().Add(sshtest.Patience)))
	return conn
}

// signIn is for clients that sshtest would not play.
func signIn(t *testing.T, conn net.Conn, methods ...ssh.AuthMethod) (ssh.Conn, <-chan *ssh.Request, error) {
	t.Helper()
	client, _, requests, err := ssh.NewClientConn(conn, "", &ssh.ClientConfig{Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	return client, requests, err
}
