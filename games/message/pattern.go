package message

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
)

// pattern is a message's wording, parsed.
type pattern []part

// part is literal text, an argument by name, or a choice of patterns by that argument's plural form.
type part struct {
	text  string
	name  string
	forms map[plural.Form]pattern
	// ordinal is true if the argument is a place and not a count. Without forms, the language's own ending is added.
	ordinal bool
}

var formNames = map[string]plural.Form{
	"zero": plural.Zero, "one": plural.One, "two": plural.Two, "few": plural.Few, "many": plural.Many, "other": plural.Other,
}

func parse(text string) (pattern, error) {
	parsed, rest, err := parseUntilBrace(text, "")
	if err == nil && rest != "" {
		err = errors.New("a } closes nothing")
	}
	return parsed, err
}

// parseUntilBrace reads up to a closing brace. Inside a plural, # stands for the argument named count.
func parseUntilBrace(text, count string) (parsed pattern, rest string, err error) {
	special := "{}"
	if count != "" {
		special += "#"
	}
	for text != "" && text[0] != '}' {
		next := part{}
		switch at := strings.IndexAny(text, special); {
		case at < 0:
			next.text, text = text, ""
		case at > 0:
			next.text, text = text[:at], text[at:]
		case text[0] == '#':
			next.name, text = count, text[1:]
		default:
			if next, text, err = parsePlaceholder(text[1:]); err != nil {
				return nil, "", err
			}
		}
		parsed = append(parsed, next)
	}
	return parsed, text, nil
}

func parsePlaceholder(text string) (p part, rest string, err error) {
	end := strings.IndexAny(text, ",}")
	if end < 1 {
		return p, "", errors.New("a { needs a name and a }")
	}
	p.name, rest = text[:end], text[end+1:]
	if text[end] == '}' {
		return p, rest, nil
	}
	rest = strings.TrimSpace(rest)
	if rest, p.ordinal = strings.CutPrefix(rest, "ordinal}"); p.ordinal {
		return p, rest, nil
	}
	kind, rest, _ := strings.Cut(rest, ",")
	if p.ordinal = kind == "selectordinal"; kind != "plural" && !p.ordinal {
		return p, "", fmt.Errorf(`after "{%s," comes "plural,", "selectordinal," or "ordinal}"`, p.name)
	}
	p.forms = map[plural.Form]pattern{}
	for {
		if after, done := strings.CutPrefix(strings.TrimSpace(rest), "}"); done {
			if _, ok := p.forms[plural.Other]; !ok {
				return p, "", fmt.Errorf(`the plural of %s has no form "other"`, p.name)
			}
			return p, after, nil
		}
		name, body, _ := strings.Cut(rest, "{")
		form, ok := formNames[strings.TrimSpace(name)]
		if !ok {
			return p, "", fmt.Errorf("%q is no plural form", strings.TrimSpace(name))
		}
		if p.forms[form], rest, err = parseUntilBrace(body, p.name); err != nil {
			return p, "", err
		}
		if rest, ok = strings.CutPrefix(rest, "}"); !ok {
			return p, "", fmt.Errorf("the plural of %s is not closed", p.name)
		}
	}
}

func (p pattern) appendTo(text []byte, language *Language, args []Argument) []byte {
	for _, part := range p {
		if part.name == "" {
			text = append(text, part.text...)
			continue
		}
		arg := find(args, part.name)
		if part.forms == nil && part.ordinal {
			text = append(text, language.T("language.ordinal", Arg("n", arg.whole))...)
			continue
		} else if part.forms == nil {
			text = arg.appendTo(text, language)
			continue
		}
		form, ok := part.forms[language.pluralForm(arg, part.ordinal)]
		if !ok {
			form = part.forms[plural.Other]
		}
		text = form.appendTo(text, language, args)
	}
	return text
}

// find leaves a placeholder without an argument as it is written, where a test will see it.
func find(args []Argument, name string) Argument {
	for _, arg := range args {
		if arg.name == name {
			return arg
		}
	}
	return Argument{text: "{" + name + "}"}
}

// respelled returns the pattern with its own text changed, and its arguments as they are.
func (p pattern) respelled(respell func(string) string) pattern {
	changed := make(pattern, len(p))
	for i, old := range p {
		changed[i] = part{text: respell(old.text), name: old.name, ordinal: old.ordinal}
		if old.forms != nil {
			changed[i].forms = map[plural.Form]pattern{}
			for form, wording := range old.forms {
				changed[i].forms[form] = wording.respelled(respell)
			}
		}
	}
	return changed
}
