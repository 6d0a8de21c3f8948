package play

import (
	"strconv"
	"strings"

	"example.com/keycade/persist"
)

// Topics name what has changed, as KIND or KIND/SUBJECT. They cross servers,
// which may be of different versions during an upgrade, so they keep their spelling.
const (
	topicMatch   = "match"   // its log has grown
	topicTable   = "table"   // someone came or went, or it started
	topicKey     = "key"     // it has gained an account
	topicAccount = "account" // its name, keys or settings have changed, or it is gone
	topicStarted = "started" // an account has a new match
	topicRecord  = "record"  // a match has taken a first place
	topicScores  = "scores"

	// These stay on one server.
	topicWatch         = "watch"
	topicFloor         = "floor"
	topicAnnouncements = "announcements"
)

func topicOf[T ~string](kind string, subject T) string { return kind + "/" + string(subject) }

func accountTopic(kind string, id persist.AccountID) string {
	return topicOf(kind, strconv.FormatInt(int64(id), 10))
}

// tell spreads news on this server and the others.
func (s *Service) tell(topic string) {
	s.store.Notify(topic)
	s.hear(topic)
}

// hear acts on news. The empty topic means that anything may have changed.
func (s *Service) hear(topic string) {
	kind, subject, _ := strings.Cut(topic, "/")
	id, _ := strconv.ParseInt(subject, 10, 64)
	switch kind {
	case "":
		s.reloadMatches(func(*record) bool { return true })
		for _, player := range s.players.all() {
			player.reload()
		}
		s.hear(topicScores)
	case topicMatch:
		if l := s.lives.find(persist.MatchID(subject)); l != nil {
			l.outdated.Store(true)
			l.publish(nil)
		}
	case topicTable:
		s.hub.publish(topic, 0, nil)
	case topicKey, topicAccount:
		if kind == topicAccount {
			s.reloadMatches(func(r *record) bool { return len(r.seatsOf(persist.AccountID(id))) > 0 })
		}
		for _, player := range s.players.under(topic) {
			player.reload()
		}
	case topicStarted:
		for _, player := range s.players.under(topicOf(topicAccount, subject)) {
			player.started.Add(1)
			player.rouseVisits()
		}
	case topicRecord:
		s.noteRecord(persist.MatchID(subject))
	case topicScores:
		s.fame.forget()
		s.hub.publish(topicScores, lobbyRest, nil)
	}
}
