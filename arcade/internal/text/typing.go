package text

import (
	"strings"

	"example.com/keycade/games/message"
)

// Synonym is what a language takes in place of one of line mode's English words.
type Synonym struct {
	English string
	// Own begins with the usual word.
	Own []string
}

// TypedWord returns the English word that a message gives synonyms for. Those are the keys of the files whose names end in "typing".
func TypedWord(id ID) (english string, ok bool) {
	_, english, ok = strings.Cut(string(id), "typing.")
	return english, ok
}

// Synonyms lists a language's own words for line mode's.
func Synonyms(language *Language) (all []Synonym) {
	for _, id := range message.English.IDs() {
		if english, ok := TypedWord(id); ok && language.T(id) != english {
			all = append(all, Synonym{english, strings.Fields(strings.ReplaceAll(language.T(id), ",", " "))})
		}
	}
	return all
}

// glossaries know their words as they are spelled out too, for a keyboard without their letters.
var glossaries = perLanguage(func(language *Language) map[string]string {
	glossary := map[string]string{}
	for _, synonym := range append(Synonyms(alphabets(language).spelledOut), Synonyms(language)...) {
		for _, own := range synonym.Own {
			glossary[own] = synonym.English
		}
	}
	return glossary
})

// InEnglish replaces those of some lower-case words that are a language's own for line mode's.
func InEnglish(language *Language, words []string) []string {
	if language.Code() == message.English.Code() {
		return words
	}
	for i, word := range words {
		if english, ok := glossaries(language)[word]; ok {
			words[i] = english
		}
	}
	return words
}
