package account

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/wake"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/persist"
)

// NameWidth is the most columns that a name takes.
const NameWidth = 16

// The English names of seats that are no player's.
const (
	computerName = "Computer"
	formerName   = "Former player"
)

// stackedMarks is enough for any script, and too few to scribble over the line above.
const stackedMarks = 3

// CheckName returns a name as it would be stored, or says what is wrong with it.
func CheckName(typed string) (persist.Name, error) {
	if !utf8.ValidString(typed) {
		return persist.Name{}, text.New("play.bad_name-encoding")
	}
	typed = strings.TrimSpace(strings.TrimPrefix(typed, "\ufeff"))
	for _, r := range typed {
		if !visible(r) && !unicode.Is(unicode.Zs, r) {
			return persist.Name{}, text.New("play.bad_name-invisible", text.Arg("character", fmt.Sprintf("U+%04X", r)))
		}
	}
	name := nameOf(typed)
	marks := 0
	for i, r := range name.Text {
		if marks++; !unicode.IsMark(r) {
			marks = 0
		} else if marks > stackedMarks || i == 0 || name.Text[i-1] == ' ' {
			return persist.Name{}, text.New("play.bad_name-accent", text.Arg("most", stackedMarks))
		}
	}
	// Terminals disagree on some widths, so the name must fit by either count.
	switch width := max(ansi.StringWidth(name.Text), ansi.StringWidthWc(name.Text)); {
	case width == 0:
		return persist.Name{}, text.New("play.bad_name-empty")
	case width > NameWidth || utf8.RuneCountInString(name.Text) > NameWidth*(1+stackedMarks):
		return persist.Name{}, text.New("play.bad_name-wide", text.Arg("width", width), text.Arg("most", NameWidth))
	case name.Text[0] == '-':
		return persist.Name{}, text.New("play.bad_name-dash")
	case slices.Contains([]string{nameOf(computerName).Key, nameOf(formerName).Key}, name.Key):
		return persist.Name{}, text.New("play.name_reserved", text.Arg("name", name.Text))
	}
	return name, nil
}

func visible(r rune) bool {
	const blankBraille, blankNoteHead = '\u2800', '\U0001d159'
	return unicode.IsPrint(r) && r != blankBraille && r != blankNoteHead && r != utf8.RuneError &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// nameOf tidies a name. Its key is the same whatever the letter case, and
// however its letters are composed or styled.
func nameOf(typed string) persist.Name {
	text := norm.NFC.String(strings.Join(strings.Fields(strings.ToValidUTF8(strings.ReplaceAll(typed, "\x00", ""), "")), " "))
	return persist.Name{Text: text, Key: norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text)))}
}

// NameKey is what the store finds a name by.
func NameKey(typed string) string { return nameOf(typed).Key }

// No word has more than six letters, so that with three digits a name fits.
var (
	adjectives = strings.Fields(`Able Agile Amber Azure Bold Bouncy Brave Breezy Bright Brisk Calm Cheery Clever Coral
		Cosmic Cozy Dapper Daring Eager Fair Fancy Fleet Fluffy Frosty Fuzzy Gentle Glad Golden Grand Happy Hardy Honest
		Jazzy Jolly Keen Kind Lively Lucky Lunar Mellow Merry Mighty Minty Misty Neon Nifty Nimble Noble Peppy Plucky
		Polar Proud Quick Quiet Rapid Rosy Shiny Silver Snowy Solar Speedy Sunny Swift Witty`)
	animals = strings.Fields(`Alpaca Badger Bear Bee Bison Bunny Camel Crab Crane Deer Dingo Dove Duck Eagle Egret Elk
		Falcon Ferret Finch Fox Frog Gecko Goose Hare Hawk Heron Hippo Ibex Ibis Koala Lark Lemur Lion Llama Lynx Marmot
		Mole Moose Moth Newt Okapi Orca Otter Owl Panda Parrot Pika Pony Puffin Quail Raven Robin Seal Stork Swan Tapir
		Tiger Toucan Trout Turtle Walrus Wombat Wren Zebra`)
)

// generatedName is the same on every visit of a key, so it needs no storing. Without a key it is random.
func generatedName(fingerprint string, attempt int) string {
	seed := core.RandomSeed()
	if fingerprint != "" {
		seed = sha256.Sum256(fmt.Appendf(nil, "%s %d", fingerprint, attempt))
	}
	rng := rand.New(rand.NewChaCha8(seed))
	return fmt.Sprintf("%s%s%d", adjectives[rng.IntN(len(adjectives))], animals[rng.IntN(len(animals))], 100+rng.IntN(900))
}

func (s *Service) freeName(ctx context.Context, fingerprint string) (string, error) {
	for attempt := 0; ; attempt++ {
		name := generatedName(fingerprint, attempt)
		if _, err := s.Store.AccountByName(ctx, NameKey(name)); errors.Is(err, persist.ErrNotFound) {
			return name, nil
		} else if err != nil {
			return "", err
		}
	}
}

// Rename gives the player a name of their choice.
func (v *Visit) Rename(typed string) error {
	name, err := CheckName(typed)
	if err != nil {
		return err
	}
	id, err := v.EnsureStored(v.ctx)
	if err != nil {
		return err
	}
	if err := v.service.Store.Rename(v.ctx, id, name); errors.Is(err, persist.ErrNameTaken) {
		return text.New("play.name_taken", text.Arg("name", name.Text))
	} else if err != nil {
		return v.service.Fault(err)
	}
	v.service.Tell(wake.AccountTopic(wake.Account, id))
	v.service.Tell(wake.Scores)
	return nil
}
