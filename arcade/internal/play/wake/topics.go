package wake

import (
	"strconv"

	"example.com/keycade/persist"
)

// Topics name what has changed, as KIND or KIND/SUBJECT. They cross servers,
// which may be of different versions during an upgrade, so they keep their spelling.
const (
	Match   = "match"   // its log has grown
	Table   = "table"   // someone came or went, or it started
	Quick   = "quick"   // a quick race has been settled
	Key     = "key"     // it has gained an account
	Account = "account" // its name, keys or settings have changed, or it is gone
	Started = "started" // an account has a new match
	Record  = "record"  // a match has taken a first place
	Scores  = "scores"

	// These stay on one server.
	Watch         = "watch"
	Crowd         = "crowd"
	Announcements = "announcements"
)

// Topic names the news of a kind about a subject.
func Topic[T ~string](kind string, subject T) string { return kind + "/" + string(subject) }

// AccountTopic is Topic for an account.
func AccountTopic(kind string, id persist.AccountID) string {
	return Topic(kind, strconv.FormatInt(int64(id), 10))
}
