package arcade

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/gate"
	"example.com/keycade/arcade/internal/line"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/lobby"
	"example.com/keycade/arcade/internal/screen/theme"
)

// admit signs a connection in, and returns what serves its sessions.
func (s *Server) admit(ctx context.Context, client gate.Client) (gate.Handler, error) {
	player, err := s.play.Admit(ctx, play.Client{
		Fingerprint: client.Fingerprint, KeyType: client.KeyType, Address: client.Address,
		End: func(reason error) { client.Disconnect(sentence(reason)) },
	})
	if err != nil {
		return nil, errors.New(sentence(err))
	}
	return func(ctx context.Context, session *gate.Session) int { return serve(ctx, player, session) }, nil
}

// serve runs a session's command, which may open a screen.
func serve(ctx context.Context, player *play.Player, session *gate.Session) int {
	var visit *play.Visit
	defer func() {
		if visit != nil {
			// Closing ends the connection of a player who has just deleted their way in, which is no failure.
			session.Finish()
			visit.Close()
		}
	}()
	var terminal theme.Terminal
	if session.Terminal != nil {
		terminal = theme.Detect(session.Terminal.Name, session.Environ)
	}
	status, opening := line.Run(catalog.All().Speech(), func(mode play.Mode) *play.Visit {
		visit = player.Visit(ctx, mode)
		return visit
	}, session, session.Terminal != nil && !terminal.Dumb)

	if opening != nil {
		visit.OnWatching(session.SetWatching)
		app := lobby.New(visit, terminal, lobby.Start(*opening))
		defer app.Close()
		status = session.Show(ctx, app)
	}
	if visit != nil && !errors.Is(context.Cause(ctx), gate.ErrHangUp) {
		seeGuestOff(visit, session)
	}
	return status
}

// seeGuestOff leaves a guest's way back on their terminal, where it outlasts the connection.
func seeGuestOff(visit *play.Visit, session *gate.Session) {
	code, err := visit.GuestCode()
	if code == "" && err == nil {
		return
	}
	text := fmt.Sprintf("Your recovery code is %s\nYou played as the guest %s.\n"+
		"Keep the code: the command \"recover\", or Account in the menu, restores it all.\n", code, visit.Me().Name)
	if err != nil {
		text = "No recovery code could be made. " + sentence(err) + "\n"
	}
	if session.Terminal != nil {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	_, _ = fmt.Fprint(session.Stderr(), text)
}

// sentence dresses an error's text for a player.
func sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}
