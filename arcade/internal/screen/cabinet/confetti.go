package cabinet

import (
	"math/rand/v2"
	"time"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// drawConfetti lets confetti fall through c for two seconds. It is drawn first,
// so that it never hides anything.
func drawConfetti(c ui.Canvas, since time.Time, record bool) {
	const frames = 24
	frame, falling := c.Animate(since, frames, 85*time.Millisecond)
	if !falling {
		return
	}
	glyphs, colors := []rune("■●◆·"), ui.Rainbow
	if record {
		glyphs, colors = []rune("★★◆·"), []theme.Style{theme.Gold, theme.Orange, theme.Text}
	}
	// The same draws for every frame make the same pieces, each a little lower.
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range min(c.W/2, 80) {
		x, above, speed := rng.IntN(c.W), rng.IntN(c.H+1)-c.H/3, 2+rng.Float64()
		y := int(speed*float64(c.H*frame)/frames) - above
		c.Set(x+(frame/3+i)%2, y, glyphs[i%len(glyphs)], colors[i%len(colors)])
	}
}
