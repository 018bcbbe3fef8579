package mapview

import (
	"image/color"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/face"
)

func TestBadgesPastTheSecondBecomeAPlus(t *testing.T) {
	var all Badges
	for i, c := range []guild.Condition{guild.InCover, guild.InCover, guild.Prone, guild.Slowed} {
		all.Add(ConditionBadge(c))
		if got, want := all[0].Letter+all[1].Letter, []string{"C", "C", "CP", "C+"}[i]; got != want {
			t.Errorf("after %s the badges are %s, not %s", c, got, want)
		}
	}
}

func TestAFaceHasItsColourInsideTheRimOfItsSide(t *testing.T) {
	p := newPainter(nil, nil)
	look := Look{Mark: "Wo1", Foe: true, Health: 1, Face: face.Face{Icon: "wolf-head", Colour: face.Colours()[4]}}
	inside := look.Face.Colour.Value()
	if look.Face.Outline() == "" { // a build without the icons shows the mark on the side's colour
		inside = foeInk
	}
	token := p.sprite(look, 200)
	for x, want := range map[int]color.NRGBA{14: foeInk, 32: inside} {
		if got := color.NRGBAModel.Convert(token.At(x, 50)); got != want {
			t.Errorf("%d pixels in, the token is %v, not %v", x, got, want)
		}
	}
}

func TestTheDownLoseTheirColourAndTheDeadRecede(t *testing.T) {
	p := newPainter(nil, nil)
	standing := Look{Mark: "Ad", Health: 1, Face: face.Face{Icon: "wolf-head", Colour: face.Colours()[4]}}
	down, dead := standing, standing
	down.Down, dead.Dead = true, true
	if c := p.sprite(down, 100).RGBAAt(18, 45); c.R != c.G || c.G != c.B || c.A != 255 {
		t.Errorf("the face of one who is down is %v", c)
	}
	weight := func(look Look) (alpha int) {
		for i, level := range p.sprite(look, 100).Pix {
			alpha += int(level) * (i % 4 / 3)
		}
		return alpha
	}
	if weight(dead) > weight(standing)/3 {
		t.Errorf("the dead cover %d, and the living %d", weight(dead), weight(standing))
	}
}
