package drill

import (
	"context"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// record is all that is stored of a player's training.
type record struct {
	skills   []persist.Skill
	mistakes []persist.Mistake
	rushes   []persist.Rush
}

func (s *Service) read(ctx context.Context, v *account.Visit) (r record, err error) {
	id := v.ID()
	if id == 0 {
		return r, nil
	}
	if r.skills, err = s.Store.Skills(ctx, id); err != nil {
		return r, s.Fault(err)
	}
	if r.mistakes, err = s.Store.Mistakes(ctx, id); err != nil {
		return r, s.Fault(err)
	}
	r.rushes, err = s.Store.RushesOf(ctx, id)
	return r, s.Fault(err)
}

func (r record) skill(game *games.Game) persist.Skill {
	for _, skill := range r.skills {
		if skill.Game == game.Name {
			return skill
		}
	}
	return persist.Skill{}
}

// Exported is a player's training, for their export.
type Exported struct {
	Skills   []exportedSkill   `json:"skills,omitempty"`
	Mistakes []exportedMistake `json:"mistakes,omitempty"`
	Rushes   []exportedRush    `json:"rushes,omitempty"`
}

type exportedSkill struct {
	Game   string `json:"game"`
	Level  int    `json:"level"`
	Learnt int    `json:"learnt"`
}

type exportedMistake struct {
	Game     string    `json:"game"`
	Match    string    `json:"match"`
	Position string    `json:"position"`
	Streak   int       `json:"streak"`
	Due      time.Time `json:"due"`
}

type exportedRush struct {
	ID     string    `json:"id"`
	Game   string    `json:"game"`
	Solved int       `json:"solved"`
	MS     int64     `json:"ms"`
	At     time.Time `json:"at"`
	Typed  bool      `json:"typed"`
	Struck bool      `json:"struck,omitempty"`
	Log    []answer  `json:"log"`
}

// Export returns all that is stored of the player's training.
func (s *Service) Export(v *account.Visit) (all Exported, err error) {
	kept, err := s.read(v.Context(), v)
	for _, k := range kept.skills {
		all.Skills = append(all.Skills, exportedSkill{k.Game, levelAt(k.Steps), k.Learnt})
	}
	for _, m := range kept.mistakes {
		all.Mistakes = append(all.Mistakes, exportedMistake{m.Game, string(m.Match), m.Position, m.Streak, m.Due})
	}
	for _, r := range kept.rushes {
		// A damaged log is for the check to report, and must not keep the rest from its owner.
		log, _ := readLog(r.Log)
		all.Rushes = append(all.Rushes, exportedRush{string(r.ID), r.Game, r.Solved, r.Time.Milliseconds(), r.At, r.Typed, r.Struck, log})
	}
	return all, err
}
