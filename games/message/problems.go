package message

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
)

// IDs lists the messages that the language words itself, in order.
func (l *Language) IDs() []ID { return slices.Sorted(maps.Keys(l.orEnglish().wordings())) }

// Placeholders lists the names of the arguments that the language's wording of a message uses, in order.
func (l *Language) Placeholders(id ID) []string {
	var names []string
	l.orEnglish().wordings()[id].walk(func(p part) {
		if p.name != "" {
			names = append(names, p.name)
		}
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func (p pattern) walk(visit func(part)) {
	for _, part := range p {
		visit(part)
		for _, form := range part.forms {
			form.walk(visit)
		}
	}
}

// dateParts are given to every layout of a [Date], and a language takes those that it needs.
var dateParts = []string{"day", "dd", "mm", "mon", "month", "weekday", "year"}

// Problems lists what a language lacks, or has wrong, beside English.
func (l *Language) Problems() []error {
	l = l.orEnglish()
	wordings, problems := readWordings(l.code)
	report := func(id ID, format string, args ...any) {
		problems = append(problems, fmt.Errorf("%s: %s", id, fmt.Sprintf(format, args...)))
	}
	for _, id := range English.IDs() {
		if _, ok := wordings[id]; !ok {
			report(id, "is missing")
		}
	}
	forms := map[bool]map[plural.Form]bool{false: l.pluralForms(false), true: l.pluralForms(true)}
	for _, id := range l.IDs() {
		if _, ok := English.wordings()[id]; !ok {
			report(id, "is no message in English")
			continue
		}
		if own, english := l.Placeholders(id), English.Placeholders(id); !slices.Equal(own, english) && (!isDate(own) || !isDate(english)) {
			report(id, "has the arguments [%s], and English has [%s]", strings.Join(own, " "), strings.Join(english, " "))
		}
		wordings[id].walk(func(p part) {
			for _, name := range slices.Sorted(maps.Keys(formNames)) {
				if _, ok := p.forms[formNames[name]]; !ok && p.forms != nil && forms[p.ordinal][formNames[name]] {
					report(id, "the plural of %s lacks the form %q", p.name, name)
				}
			}
		})
	}
	return problems
}

func isDate(names []string) bool {
	return len(names) > 1 && !slices.ContainsFunc(names, func(name string) bool { return !slices.Contains(dateParts, name) })
}

// pluralForms finds the forms that whole numbers take. CLDR's rules repeat every hundred.
func (l *Language) pluralForms(ordinal bool) map[plural.Form]bool {
	forms := map[plural.Form]bool{}
	for n := range 200 {
		forms[l.pluralForm(Argument{whole: n}, ordinal)] = true
	}
	return forms
}
