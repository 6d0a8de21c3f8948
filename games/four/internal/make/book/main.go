// Command book makes the opening book. It adds to the file whatever that lacks,
// so it can be stopped and run again.
//
//	go run ./games/four/internal/make/book games/four/internal/book/book.txt
package main

import (
	"context"
	"errors"
	"flag"
	"io"
	"log"
	"os"

	"example.com/keycade/games/four/internal/book"
	"example.com/keycade/games/four/internal/search"
)

func main() {
	discs := flag.Int("discs", book.Discs, "the most discs in a position")
	memory := flag.Int("memory", 1024, "the size of the table, in MiB")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("name the book's file")
	}
	if err := extend(flag.Arg(0), *discs, *memory<<20); err != nil {
		log.Fatal(err)
	}
}

func extend(path string, discs, memory int) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	b, err := book.Read(string(text))
	if err != nil {
		return err
	}
	return b.Extend(context.Background(), file, discs, search.NewTable(memory))
}
