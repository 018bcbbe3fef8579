package forecaster

import (
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

const fallsKey = "forecast.falls"

// brief is the panel's forecast in two lines, which stay in view while the map is edited.
type brief struct {
	kit.Composite
	panel               *Panel
	mark                func([]forecast.Fall)
	rung, win, was, sub *kit.Text
	falls               *kit.Check
	watch               *kit.Button
}

// Brief is the forecast in short, for beside the map. mark is told where Heroes go down, while the GM wants to see.
func (p *Panel) Brief(mark func([]forecast.Fall)) fyne.CanvasObject {
	b := &brief{panel: p, mark: mark, rung: kit.Title("").Sized(20).Fitted(kit.Whole),
		win: kit.Word("").Bold().Sized(13),
		was: kit.Line("").Sized(12).Toned(kit.Muted), sub: kit.Line("").Sized(12)}
	b.falls = kit.NewCheck("Where Heroes fall", fyne.CurrentApp().Preferences().Bool(fallsKey), b.showFalls)
	b.watch = kit.NewButton("Watch one", nil, p.watch)
	lines := kit.Spaced(0, kit.Row(b.win, kit.Stretch(b.was)), b.sub)
	b.Compose(b, kit.Row(b.rung, kit.Stretch(lines), b.falls, b.watch))
	p.brief = b
	b.show()
	return b
}

func (b *brief) showFalls(on bool) {
	fyne.CurrentApp().Preferences().SetBool(fallsKey, on)
	b.falls.Set(on)
	b.show()
}

func (b *brief) toggleFalls() { b.showFalls(!b.falls.Checked) }

// show follows the panel.
func (b *brief) show() {
	p, r := b.panel, &b.panel.result
	rung, win, was, sub, tone := "", "No forecast yet", "", p.advice.Text, kit.Muted
	var falls []forecast.Fall
	if p.plan != nil {
		rung, win = r.Difficulty().String(), "Party wins "+r.Win.String()
		sub = "Toll " + r.TollText()
		if !r.Options.GangUp() {
			sub = fmt.Sprintf("%v if the foes gang up · toll %s", r.WinIfFocused, r.TollText())
		}
		switch {
		case r.Stalemate.Value() >= 0.01:
			sub, tone = fmt.Sprintf("%v stall: can everyone reach an enemy?", r.Stalemate), kit.Warn
		case !r.OnMap:
			sub += " · no map"
		}
		if was = p.change(); b.falls.Checked {
			falls = r.Falls
		}
	}
	b.rung.SetToned(rung, toneOf(r.Difficulty()))
	b.win.Set(win)
	b.was.Set(was)
	b.sub.SetToned(sub, tone)
	kit.ShowIf(b.falls, p.plan != nil && r.OnMap)
	kit.ShowIf(b.watch, p.plan != nil)
	b.mark(falls)
}

// change says how sure the chance to win is, and what it was before the last edit.
func (p *Panel) change() string {
	text := p.result.Win.MarginText()
	if !p.final {
		text += " so far"
	}
	if p.before.Of > 0 {
		text += " · was " + p.before.String()
	}
	return text
}
