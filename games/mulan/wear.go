package mulan

import (
	"fmt"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

// Looks is how many colors there are to choose from, and how many faces.
const Looks = maxSeats

const wearMove = "wear "

// Wear spells the move that chooses a color and a face.
func Wear(color, face int) string { return fmt.Sprintf("%s%d %d", wearMove, color, face) }

func readWear(move string) (color, face int, err error) {
	first, second, _ := strings.Cut(strings.TrimPrefix(move, wearMove), " ")
	color, isColor := digit(first, Looks)
	face, isFace := digit(second, Looks)
	if !isColor || !isFace {
		return 0, 0, message.New("mulan.bad_move-wear", message.Arg("most", Looks))
	}
	return color, face, nil
}

// wear swaps with whoever was only dealt the color, so that all stay different.
func (s state) wear(move string) (state, error) {
	color, face, err := readWear(move)
	own := &s.pieces[s.turn-1]
	switch {
	case err != nil:
		return s, err
	case own.rolled:
		return s, message.New("mulan.cannot_wear")
	case own.color == color && own.face == face:
		return s, games.Harmless(message.New("mulan.cannot_wear-same"))
	}
	for i := range s.seats {
		if other := &s.pieces[i]; other != own && other.color == color {
			if other.face != 0 {
				return s, message.New("mulan.cannot_wear-taken", message.Arg("seat", i+1))
			}
			other.color = own.color
		}
	}
	own.color, own.face = color, face
	return s, nil
}

func (rules) IsMark(move string) bool { return strings.HasPrefix(move, wearMove) }
