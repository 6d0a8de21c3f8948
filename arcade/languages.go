package arcade

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games/message"
)

// findLanguage finds a language by its code, or by a locale such as da_DK.UTF-8. No code is English.
func findLanguage(code string) (*text.Language, error) {
	if strings.TrimSpace(code) == "" {
		return message.English, nil
	}
	if language := text.OfLocale([]string{"LANG=" + code}); language != nil {
		return language, nil
	}
	var codes []string
	for _, language := range message.Languages() {
		codes = append(codes, language.Code())
	}
	return nil, fmt.Errorf("there is no language %.20q: use %s", code, strings.Join(codes, ", "))
}

// languagesFrom lists all languages, the usual one first.
func languagesFrom(usual *text.Language) []*text.Language {
	return slices.Insert(slices.DeleteFunc(message.Languages(), func(l *text.Language) bool { return l == usual }), 0, usual)
}

// ReportLanguages writes what the language with a code lacks or has wrong, a
// line for each message, and tells whether it is whole. With no code it reports on all.
func ReportLanguages(w io.Writer, code string) (whole bool, err error) {
	languages := message.Languages()
	if code != "" {
		one, err := findLanguage(code)
		if err != nil {
			return false, err
		}
		languages = []*text.Language{one}
	}
	var report strings.Builder
	whole = true
	for _, language := range languages {
		problems := language.Problems()
		fmt.Fprintf(&report, "%s (%s): %d of %d messages, %d problems\n", language.Code(), language.Name(), len(language.IDs()), len(message.English.IDs()), len(problems))
		for _, problem := range problems {
			fmt.Fprintln(&report, " ", problem)
			whole = false
		}
	}
	_, err = io.WriteString(w, report.String())
	return whole, err
}
