package names

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	goaway "github.com/TwiN/go-away"
	"go.mau.fi/util/confusable"
	"golang.org/x/text/unicode/norm"

	"example.com/keycade/arcade/internal/text"
)

// Refusing a real name is worse than missing an insult, which can be reported. So
// a short word counts only as a whole word, or joined to one of a few others.
const (
	// shortestAnywhere is the length from which a word counts inside another too.
	shortestAnywhere = 7
	// before and after make an insult of a word.
	before = `big|bull|dumb|fat|horse|dog|dip|jack|kick|smart|eat|suck|lick|my|your|hot|gay|xx+`
	after  = `heads?|holes?|face|hat|wipe|bag|lord|lover|sucker|licker|eater|boy|girl|ass|xx+`
)

var (
	// English words come from go-away. These are added, with the worst of the other languages.
	anywhere = strings.Fields(`fuck nigger faggot asshole whore cocksuck sonofabitch adolfhitler heilhitler
		kælling røvhul pikhoved knulla bögjävel svartskalle kuksugare horunge
		пизд пидор пидар пидрил бляд хуесос хуйло хуйня долбоеб мудак залуп уебок уебищ заебал ебанут ниггер гитлер шлюха`)
	whole = strings.Fields(`kike spic chink gook tranny wetback hitler wanker fck fuk fuq kkk siegheil bitchy shitty horny slutty
		fisse kusse luder neger kneppe perker fitta dinhora jävlahora kuk blatte
		хуй хуи хуя хер сука суки сучка блять ебать ебал еблан мудила гандон говно жопа манда чурка хач жид нацист
		blyat blyad cyka pizda pizdec pidor pidar nahui nahuy`)
	// surnames are on go-away's list, and are real names or everyday words as well. They count only in an insult.
	surnames = strings.Fields(`balls butt coon dick dyke feck flange hoe jerk muff nips prick queer spunk`)
	// alone are parts of real names, as in Kutná Hora. They count only as the whole name.
	alone = strings.Fields(`hora paki`)

	staffAnywhere = strings.Fields(`keycade кейкейд moderator модератор administrator администратор`)
	staffAtEdge   = strings.Fields(`admin админ`)
	staffWhole    = strings.Fields(`sysop operator operatör operatør оператор support поддержка official`)
	// staffAlone count only as the whole name.
	staffAlone = strings.Fields(`staff system mod root`)
)

// anyOf is a pattern for some words, in which a letter may be drawn out to three or more.
func anyOf(words []string) string {
	patterns := make([]string, len(words))
	for i, word := range words {
		for _, r := range word {
			letter := regexp.QuoteMeta(string(r))
			patterns[i] += letter + "(?:" + letter + letter + "+)?"
		}
	}
	return "(?:" + strings.Join(patterns, "|") + ")"
}

// wordList finds words in a name.
type wordList struct{ inside, whole *regexp.Regexp }

var obscenities = sync.OnceValue(func() wordList {
	long, short := slices.Clone(anywhere), slices.Clone(whole)
	for _, word := range slices.Concat(goaway.DefaultProfanities, goaway.DefaultFalseNegatives) {
		if len(word) >= shortestAnywhere {
			long = append(long, word)
		} else if !slices.Contains(surnames, word) {
			short = append(short, word)
		}
	}
	first, last, both := "(?:"+before+")", "(?:"+after+")", anyOf(slices.Concat(short, surnames))
	return wordList{regexp.MustCompile(anyOf(long)),
		regexp.MustCompile("^(?:" + anyOf(short) + "s?|" + first + "+" + both + "s?" + last + "*|" + both + last + "+|(?:bitch|ass|puss?i)es)$")}
})

var staff = sync.OnceValue(func() wordList {
	edge := anyOf(staffAtEdge)
	return wordList{regexp.MustCompile(anyOf(staffAnywhere) + "|^" + edge + "|" + edge + "s?$"), regexp.MustCompile("^" + anyOf(staffWhole) + "$")}
})

func (l wordList) in(name string) bool {
	return slices.ContainsFunc(readings(name), func(word string) bool {
		return l.whole.MatchString(word) || l.inside.MatchString(word)
	})
}

// Holds tells whether a name holds one of the words that the host has denied, however
// it is spaced or styled. A word of up to three letters counts only as a whole word.
func Holds(name string, denied ...string) bool {
	read := append(readings(name), letters(name))
	return slices.ContainsFunc(denied, func(typed string) bool {
		word := letters(typed)
		if word == "" {
			return strings.Contains(Of(name).Key, Of(typed).Key)
		}
		return slices.ContainsFunc(read, func(r string) bool { return r == word || utf8.RuneCountInString(word) > 3 && strings.Contains(r, word) })
	})
}

var (
	// Endings that are also given names or surnames, such as .li and .no, are left out.
	address = regexp.MustCompile(`://|www\.|[\pL\d]\.\pL{2,}/|[\pL\d]@[\pL\d-]+\.\pL|@ ?(?:g?mail|hotmail|outlook|yahoo|yandex)|(?:\d+\.){3}\d|` +
		`[\pL\d](?: ?[(\[]?(?:\.|。| dot | точка )[)\]]? ?|[(\[]dot[)\]])` +
		`(?:com|net|org|edu|gov|info|biz|app|dev|xyz|top|site|shop|club|link|online|onion|io|gg|tv|ly|me|co|cc|eu|us|uk|ca|de|fr|nl|fi|pl|ua|dk|se|nu|ru|ру|рф|ком)(?:$|[^\pL])`)
	// undotted is an address that is understood without its dot.
	undotted = regexp.MustCompile(`(?:discord|dsc)\PL*gg|(?:^|\PL)(?:(?:t|wa)\PL+me|bit\PL+ly|twitch\PL*tv)(?:$|\PL)|[\pL\d]\PL+(?:com|org)(?:$|\PL)`)
	// handle is an account elsewhere. An @ that only stands for an a, as in @lex or M@rcus, is none.
	handle = regexp.MustCompile(`(?:^|\PL)@\w{4}|@\w*_`)

	phone = regexp.MustCompile(`(?:\p{Nd}[^\pL\p{Nd}]*){7}`)
	// digitGroups may be parted by a letter. A lone digit between letters is more likely meant as one.
	digitGroups = regexp.MustCompile(`\p{Nd}{2,}(?:[^\pL\p{Nd}]*\pL?[^\pL\p{Nd}]*\p{Nd}{2,})+`)
)

func withoutLetters(s string) string {
	return strings.Join(strings.FieldsFunc(s, unicode.IsLetter), "")
}

// Vet refuses a name that could serve as an insult or an advertisement, that passes
// for the staff's, or that holds one of the host's denied words.
func Vet(name Name, denied []string) error {
	switch {
	case address.MatchString(name.Key), undotted.MatchString(name.Key), handle.MatchString(name.Key):
		return text.New("names.bad_name-address")
	case phone.MatchString(digitGroups.ReplaceAllStringFunc(name.Key, withoutLetters)):
		return text.New("names.bad_name-phone")
	case obscenities().in(name.Text), slices.Contains(alone, letters(name.Text)), Holds(name.Text, denied...):
		return text.New("names.bad_name-word")
	case staff().in(name.Text), slices.Contains(staffAlone, letters(name.Text)):
		return text.New("names.name_reserved-staff")
	}
	return nil
}

// number is a run of digits that spells nothing, since some of them look like no letter.
var number = regexp.MustCompile(`\d*[2689]\d*`)

// readings returns the words that someone could read in a name, in small letters:
// as it is written, without accents, and with digits and look-alikes taken for letters.
func readings(name string) []string {
	styled := plain(name)
	spellings := []string{styled, strings.Map(asLatin, norm.NFD.String(number.ReplaceAllString(styled, " ")))}
	if strings.ContainsFunc(styled, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		spellings = append(spellings, asCyrillic.Replace(strings.ToLower(styled)))
	}
	found := map[string]bool{}
	for _, spelling := range spellings {
		for _, words := range [][]string{split(spelling), split(strings.ToLower(spelling))} {
			for from := range words {
				for to := from + 1; to <= len(words); to++ {
					if word, reads := joined(words[from:to]); reads {
						found[word] = true
					}
				}
			}
		}
	}
	return slices.Collect(maps.Keys(found))
}

// joined puts words together, unless they are a short name and an initial, such as Ana L.
func joined(words []string) (word string, reads bool) {
	word = strings.ReplaceAll(strings.ToLower(strings.Join(words, "")), "ё", "е")
	length := utf8.RuneCountInString(word)
	return word, len(words) == 1 || length == len(words) || length > 4 || utf8.RuneCountInString(words[len(words)-1]) > 1
}

// split ends a word at whatever is no letter, and before a capital that follows a small letter.
func split(name string) []string {
	var spaced []rune
	for _, r := range name {
		if len(spaced) > 0 && unicode.IsUpper(r) && unicode.IsLower(spaced[len(spaced)-1]) {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, r)
	}
	return strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
}

// letters is a name in small letters, without spaces or signs.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.L, unicode.M, unicode.N) {
			return -1
		}
		return r
	}, strings.ReplaceAll(Of(name).Key, "ё", "е"))
}

func asLatin(r rune) rune {
	if unicode.Is(unicode.Mn, r) {
		return -1
	} else if r == '7' {
		return 't'
	} else if letter, ok := goaway.DefaultCharacterReplacements[r]; ok {
		return letter
	} else if like := confusable.GetReplacement(r); r > unicode.MaxASCII && len(like) == 1 {
		return rune(like[0])
	}
	return r
}

var asCyrillic = strings.NewReplacer("a", "а", "b", "в", "c", "с", "e", "е", "h", "н", "k", "к", "m", "м", "o", "о",
	"p", "р", "t", "т", "u", "и", "x", "х", "y", "у", "0", "о", "3", "з", "6", "б", "@", "а")
