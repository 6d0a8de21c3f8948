package line

import (
	"regexp"

	"example.com/keycade/arcade/internal/text"
)

// slot is a part of a form that the player fills in, as in "open COLUMN ROW".
var slot = regexp.MustCompile(`[A-Z]{2,}`)

var slotWords = map[string]text.ID{
	"CODE":        "usage_slots.code",
	"COLOR":       "usage_slots.color",
	"COLUMN":      "usage_slots.column",
	"COMMAND":     "usage_slots.command",
	"COUNT":       "usage_slots.count",
	"DATE":        "usage_slots.date",
	"DIGITS":      "usage_slots.digits",
	"FACE":        "usage_slots.face",
	"FINGERPRINT": "usage_slots.fingerprint",
	"GAME":        "usage_slots.game",
	"MATCH":       "usage_slots.match",
	"NAME":        "usage_slots.name",
	"ROW":         "usage_slots.row",
	"SEAT":        "usage_slots.seat",
	"SETTING":     "usage_slots.setting",
	"TILE":        "usage_slots.tile",
	"VALUE":       "usage_slots.value",
	"VARIANT":     "usage_slots.variant",
}

// sayForm words the slots of a form, and leaves the rest as it is typed.
func (c *console) sayForm(form string) string {
	return slot.ReplaceAllStringFunc(form, func(name string) string {
		if id, ok := slotWords[name]; ok {
			return c.t(id)
		}
		return name
	})
}
