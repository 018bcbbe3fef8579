package mapview

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/guild"
)

// Badge stands for a condition on a token. Its Letter is drawn if it has no icon, or the program has no icons.
type Badge struct{ Icon, Letter string }

// ConditionBadge has the initial of the condition's last word, so C for "In cover".
func ConditionBadge(c guild.Condition) Badge {
	label := c.Label()
	return Badge{c.Icon(), strings.ToUpper(label[strings.LastIndex(label, " ")+1:][:1])}
}

// Badges are as many as a token has room for.
type Badges [2]Badge

// Add puts a badge in the first free place. When there is none, the last becomes a plus.
func (all *Badges) Add(b Badge) {
	switch free := slices.Index(all[:], Badge{}); {
	case slices.Contains(all[:], b):
	case free >= 0:
		all[free] = b
	default:
		all[len(all)-1] = Badge{Letter: "+"}
	}
}

// drawBadges puts the size of a minion group at the top left, and conditions along from the top right.
func (p *painter) drawBadges(dst *image.RGBA, t Look) {
	side := float64(dst.Rect.Dx())
	d := min(max(side*0.36, 10), 26*p.scale)
	draw := func(x float64, b Badge, back color.NRGBA) {
		disc := roundedRect{x, 0, d, d, d / 2}
		disc.fill(dst, back)
		disc.outline(dst, 1, charcoal)
		if !drawIcon(dst, b.Icon, x+d/2, d/2, d*0.76, charcoal) {
			p.letters.centred(dst, b.Letter, x+d/2, d/2, d*0.74, d*1.1, charcoal)
		}
	}
	if t.Minions > 0 {
		draw(0, Badge{Letter: strconv.Itoa(t.Minions)}, paper)
	}
	if t.Unaware {
		t.Badges.Add(Badge{Letter: "zZ"})
	}
	for i, b := range t.Badges {
		if b != (Badge{}) {
			draw(side-d-float64(i)*d*0.9, b, brass)
		}
	}
}
