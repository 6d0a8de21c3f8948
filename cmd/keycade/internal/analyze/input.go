package analyze

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxInput = 1 << 20

// line is a line of input, without its ending.
type line struct {
	number int
	text   string
}

// errorf returns an error that names the line.
func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.number, fmt.Errorf(format, args...))
}

// read returns every line of the input, blank ones too. wanted names what it
// should hold, such as "a board".
func (c *console) read(ctx context.Context, wanted string) ([]line, error) {
	source := c.in()
	if c.File != "" && c.File != "-" {
		file, err := os.Open(c.File)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	if isTerminal(source) {
		fmt.Fprintf(c.note(), "Type %s, then Ctrl+D on a line of its own.\n", wanted)
	}
	data, err := readAll(ctx, io.LimitReader(source, maxInput+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxInput {
		return nil, errors.New("the input is over 1 MiB: give it in smaller parts")
	}
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	var lines []line
	for text := range strings.Lines(text) {
		lines = append(lines, line{len(lines) + 1, strings.TrimSuffix(text, "\n")})
	}
	return lines, nil
}

// readAll gives up when ctx ends, so that Ctrl+C works while it waits for typing.
func readAll(ctx context.Context, source io.Reader) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		var err error
		data, err = io.ReadAll(source)
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// tidy evens out what editors, word processors and DOS leave in text.
var tidy = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "", "\u200b", "", "\x1a", "",
)

// decode reads UTF-8, or UTF-16 as Windows saves it.
func decode(data []byte) (string, error) {
	unmarked := unicode.UTF8
	if zero := bytes.IndexByte(data, 0); zero == 0 {
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	} else if zero == 1 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return "", errors.New("the input is not plain text: save it as UTF-8")
	}
	return tidy.Replace(string(text)), nil
}
