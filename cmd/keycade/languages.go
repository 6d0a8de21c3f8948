package main

import (
	"errors"
	"os"

	"example.com/keycade/arcade"
)

type languagesCommand struct {
	Code string `arg:"" optional:"" help:"One language, such as da (default: all)."`
}

func (c languagesCommand) Run() error {
	whole, err := arcade.ReportLanguages(os.Stdout, c.Code)
	if err == nil && !whole {
		return errors.New("a language is not whole")
	}
	return err
}
