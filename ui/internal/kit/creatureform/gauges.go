package creatureform

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/reference/topic"
	"guildhall/ui/internal/kit"
)

// benchmarks places a creature's numbers against the three tiers, and says what is out of line.
func benchmarks(f fields) fyne.CanvasObject {
	heading, verdict, rows := kit.Heading(""), kit.Body("").Sized(13), kit.Spaced(3)
	f.Watch(func() {
		r, c := f.Host.Rules(), f.Value()
		tier := c.Tier(r)
		levels := r.Tiers[tier-1].Levels
		heading.Set(fmt.Sprintf("Tier %s, for Heroes of level %d to %d", guild.Numeral(tier), levels.Low, levels.High))
		var remarks []string
		for i, measured := range balance.Gauges(r, c) {
			if i == len(rows.Objects) {
				rows.Add(newGauge())
			}
			rows.Objects[i].(*gauge).set(measured, tier)
			if measured.Remark != "" {
				remarks = append(remarks, measured.Remark)
			}
		}
		if remarks == nil {
			verdict.SetToned("Every number is in line with its tier.", kit.Muted)
		} else {
			verdict.SetToned(strings.Join(remarks, " "), kit.Warn)
		}
	})
	return kit.RuleCorner(topic.Benchmarks, kit.Card("", heading, rows, verdict))
}

// gauge is a track in three parts, one for each tier, with a marker at the creature's value.
type gauge struct {
	widget.BaseWidget
	balance.Gauge
	tier int
}

func newGauge() *gauge {
	g := &gauge{}
	g.ExtendBaseWidget(g)
	return g
}

func (g *gauge) set(measured balance.Gauge, tier int) {
	if measured != g.Gauge || tier != g.tier {
		g.Gauge, g.tier = measured, tier
		g.Refresh()
	}
}

// place is where the marker goes, from 0 to 3, and a little beyond for a value off the table.
func (g *gauge) place() float32 {
	const beyond, inset = 0.08, 0.06
	// A value that two tiers share is shown in the creature's own.
	for _, i := range []int{max(g.tier-1, 0), 0, 1, 2} {
		switch band := g.Bands[i]; {
		case g.Value < band.Low || g.Value > band.High:
		case band.Low == band.High:
			return float32(i) + 0.5
		default:
			return float32(i) + inset + (1-2*inset)*float32(g.Value-band.Low)/float32(band.High-band.Low)
		}
	}
	for i, band := range g.Bands {
		if g.Value < band.Low {
			return float32(i) - beyond
		}
	}
	return 3 + beyond
}

func (g *gauge) CreateRenderer() fyne.WidgetRenderer {
	label, value := kit.Word("").Sized(13), kit.Word("").Sized(13).Bold().Aligned(fyne.TextAlignTrailing)
	marker := &canvas.Circle{StrokeWidth: 2}
	objects := []fyne.CanvasObject{label, value}
	var tracks [3]*canvas.Rectangle
	var spans [3]*kit.Text
	for i := range tracks {
		tracks[i], spans[i] = &canvas.Rectangle{CornerRadius: 3}, kit.Word("").Sized(11).Aligned(fyne.TextAlignCenter)
		objects = append(objects, tracks[i], spans[i])
	}
	objects = append(objects, marker)
	put := func(o fyne.CanvasObject, x, y, width, height float32) {
		o.Move(fyne.NewPos(x, y))
		o.Resize(fyne.NewSize(width, height))
	}
	minSize := func() fyne.Size { return fyne.NewSize(kit.Scaled(330), kit.Scaled(15)+13) }
	return kit.NewDrawing(g, minSize, func(size fyne.Size) []fyne.CanvasObject {
		tone, left, middle := kit.Accent, kit.Scaled(104)+14, size.Height-7
		if g.Remark != "" {
			tone = kit.Warn
		}
		length := max(size.Width-left-14, 0) / 3
		label.SetToned(g.Label, kit.Muted)
		value.SetToned(g.Text, tone)
		put(label, 0, size.Height-kit.Scaled(17), kit.Scaled(100), kit.Scaled(17))
		put(value, 0, size.Height-kit.Scaled(17), kit.Scaled(98), kit.Scaled(17))
		for i, track := range tracks {
			ink := kit.Muted
			if track.FillColor = kit.Muted.Wash(55); i+1 == g.tier {
				track.FillColor, ink = kit.Accent.Wash(130), kit.Ink
			}
			spans[i].SetToned(guild.Numeral(i+1)+":  "+g.Spans[i], ink)
			put(track, left+float32(i)*length+2, middle-3, length-4, 6)
			put(spans[i], left+float32(i)*length, 0, length, kit.Scaled(15))
			track.Refresh()
		}
		marker.FillColor, marker.StrokeColor = tone.Color(), kit.Paper.Color()
		put(marker, left+g.place()*length-7, middle-7, 14, 14)
		marker.Hidden = g.None
		marker.Refresh()
		return objects
	})
}
