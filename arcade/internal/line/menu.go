package line

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/catalog"
	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/games"
)

var quitWords = []string{"quit", "exit", "q", "back", "bye"}

// menu is the whole arcade for a client without a screen.
func (c *console) menu(request) error {
	c.greet()
	return c.readCommands()
}

func (c *console) greet() {
	me := c.visit.Me()
	lines := []string{"Welcome to Keycade. You are " + me.Name + "."}
	if me.Fingerprint == "" && me.Guest {
		lines = append(lines, "You are a guest: make a key with ssh-keygen to be known next time, or type recover if you have a recovery code.")
	} else if !me.Stored {
		lines = append(lines, "This key is new here. If you have played with another, type link there, and then link and its code here.")
	}
	lines = append(lines, "This is line mode: type a command and press Enter. For screens, connect from a terminal with ssh -t.")
	for i, game := range catalog.Games() {
		lines = append(lines, fmt.Sprintf("%d, %s: %s", i+1, game.Name, stop(c.visit.Language().T(catalog.Cabinet(game).Tagline))))
	}
	if saves, _ := c.visit.Unfinished(); len(saves) > 0 {
		lines = append(lines, fmt.Sprintf("You have %s: type unfinished.", speech.Count(len(saves), "unfinished matches")))
	}
	lines = append(lines, "Type a game's name or number to play. Also: daily, scores GAME, stats, who, help for all commands, and quit.")
	c.answer(struct {
		Name     string         `json:"name"`
		Commands []speech.Usage `json:"commands"`
	}{me.Name, usages(listed())}, lines...)
}

// readCommands carries out a command a line, until the input ends.
func (c *console) readCommands() error {
	if c.inMenu {
		return nil
	}
	c.inMenu = true
	for !c.visit.SignedOut() {
		line, err := c.next()
		word := strings.Join(games.Words(line), " ")
		switch {
		case errors.Is(err, io.EOF), slices.Contains(quitWords, word):
			return nil
		case errors.Is(err, errWoken), err == nil && word == "":
			continue
		}
		if n, _ := strconv.Atoi(word); n >= 1 && n <= len(catalog.Games()) {
			line = catalog.Games()[n-1].Name
		}
		var req request
		if err == nil {
			req, err = parse(line)
		}
		if err := c.doLine(req, err); err != nil {
			return err
		}
	}
	return nil
}
