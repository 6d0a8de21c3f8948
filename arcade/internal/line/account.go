package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
)

// identity is who the player is, as JSON.
type identity struct {
	Name  string   `json:"name"`
	Guest bool     `json:"guest"`
	Keys  []string `json:"keys"`
}

func (c *console) identity() (identity, error) {
	me := c.visit.Me()
	who := identity{me.Name, me.Guest, []string{}}
	keys, err := c.visit.Keys()
	for _, key := range keys {
		who.Keys = append(who.Keys, key.Fingerprint)
	}
	return who, err
}

// answerAs answers a change to the account with who the player now is.
func (c *console) answerAs(texts ...string) error {
	who, err := c.identity()
	if err == nil {
		c.answer(who, texts...)
	}
	return err
}

func (c *console) whoami(request) error {
	who, err := c.identity()
	if err != nil {
		return err
	}
	lines := []string{"You are " + who.Name + when(who.Guest, ", a guest: make a key with ssh-keygen to be known next time") + "."}
	for _, key := range who.Keys {
		lines = append(lines, "Key: "+key)
	}
	c.answer(who, lines...)
	return nil
}

func (c *console) rename(req request) error {
	if err := c.visit.Rename(req.text()); err != nil {
		return err
	}
	return c.answerAs("You are now " + stop(c.visit.Me().Name))
}

type issuedCode struct {
	Code    string    `json:"code"`
	Expires time.Time `json:"expires,omitzero"`
}

func (c *console) link(req request) error {
	if len(req.args) > 0 {
		return c.redeem(req.text(), req)
	}
	expires := c.visit.Service().Now().Add(play.LinkLife).Truncate(time.Second)
	code, err := c.visit.NewLinkCode()
	if err != nil {
		return err
	}
	c.answer(issuedCode{code, expires}, "Your link code is "+code,
		fmt.Sprintf("Within %.0f minutes, on the other machine, run: ssh HOST link %s", play.LinkLife.Minutes(), code),
		"It works once. Whoever uses it has full access to your account.")
	return nil
}

func (c *console) recovery(request) error {
	code, err := c.visit.NewRecoveryCode()
	if err != nil {
		return err
	}
	c.answer(issuedCode{Code: code}, "Your recovery code is "+code,
		"Keep it safe: it is shown only now, and replaces any earlier one. With the command recover it opens your account, with or without a key.")
	return nil
}

func (c *console) recover(req request) error {
	code, err := c.ask("Type your recovery code, and press Enter.")
	if err != nil {
		return err
	} else if blank(code) {
		return errors.New("no code was given: type or pipe your recovery code on standard input")
	}
	return c.redeem(code, req)
}

// redeem joins the player to a code's account.
func (c *console) redeem(code string, req request) error {
	offer, err := c.visit.CheckCode(code)
	if err != nil {
		return err
	}
	if err := c.confirm(offer.Warning, req.has(yesFlag) || !offer.Asks); err != nil {
		return err
	}
	if err := offer.Accept(); err != nil {
		return err
	}
	me := c.visit.Me()
	keyless := me.Fingerprint == ""
	if err := c.answerAs("You are now "+stop(me.Name), when(!keyless, "This key opens the account from now on."),
		when(keyless, "Type a command, such as unfinished, play GAME or help.")); err != nil || !keyless {
		return err
	}
	// Without a key the account is theirs for this connection only, so ending here would give them nothing.
	c.toldCode = true
	return c.readCommands()
}

func (c *console) keys(req request) error {
	if len(req.args) > 0 {
		return c.removeKey(req.args)
	}
	keys, err := c.visit.Keys()
	if err != nil {
		return err
	}
	recoverable, err := c.visit.HasRecoveryCode()
	if err != nil {
		return err
	}
	lines := []string{"Your account has " + speech.Count(len(keys), "keys") + "."}
	for _, key := range keys {
		lines = append(lines, fmt.Sprintf("%s %s last used %s%s.", key.Type, key.Fingerprint,
			key.LastUsed.UTC().Format("2 January 2006, 15:04 UTC"), when(key.Current, ", this key")))
	}
	c.answer(struct {
		Keys        []play.Key `json:"keys"`
		Recoverable bool       `json:"has_recovery_code"`
	}{keys, recoverable}, append(lines, when(!recoverable, "You have no recovery code: the command recovery makes one."))...)
	return nil
}

func (c *console) removeKey(args []string) error {
	if len(args) != 2 || !slices.Contains([]string{"remove", "rm", "delete"}, strings.ToLower(args[0])) {
		return wrong("keys takes nothing, or remove and one fingerprint")
	}
	if err := c.visit.RemoveKey(args[1]); err != nil {
		return err
	}
	c.answer(map[string]bool{"removed": true}, "The key is removed, and its connections end.")
	return nil
}

func (c *console) export(request) error { return c.visit.Export(c) }

func (c *console) deleteAccount(req request) error {
	name := c.visit.Me().Name
	if err := c.visit.DeleteAccount(req.text()); err != nil {
		return err
	}
	c.answer(map[string]bool{"deleted": true}, "The account of "+name+" is deleted.")
	return nil
}
