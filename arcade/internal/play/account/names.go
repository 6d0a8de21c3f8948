package account

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/keycade/arcade/internal/names"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/wake"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
	"example.com/keycade/persist"
)

// CheckName returns a name as it would be stored, or says what is wrong with it.
func CheckName(typed string) (persist.Name, error) {
	checked, err := names.Check(typed)
	if err != nil {
		return persist.Name{}, err
	}
	name := nameOf(checked.Text)
	for _, language := range message.Languages() {
		for _, kept := range []string{language.T("play.computer"), language.T("play.former_player")} {
			if names.Skeleton(kept) == name.Skeleton {
				return persist.Name{}, text.New("play.name_reserved", text.Arg("name", name.Text))
			}
		}
	}
	return name, nil
}

func nameOf(typed string) persist.Name {
	name := names.Of(typed)
	return persist.Name{Text: name.Text, Key: name.Key, Skeleton: names.Skeleton(name.Text)}
}

// NameKey is what the store finds a name by.
func NameKey(typed string) string { return names.Of(typed).Key }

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
	if err := v.service.Store.Rename(v.ctx, id, name); errors.Is(err, persist.ErrNameAlike) {
		return text.New("play.name_taken-alike", text.Arg("name", name.Text))
	} else if errors.Is(err, persist.ErrNameTaken) {
		return text.New("play.name_taken", text.Arg("name", name.Text))
	} else if err != nil {
		return v.service.failed(id, err, errSignedOut)
	}
	v.service.Tell(wake.AccountTopic(wake.Account, id))
	v.service.Tell(wake.Scores)
	return nil
}
