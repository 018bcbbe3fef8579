// Package drafting holds the dialogs that draft a whole mission, and that roll on the same tables for one thing.
package drafting

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/creature/search"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/generate/battlemap"
	"guildhall/core/guild/generate/draft"
	"guildhall/core/prose"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Deps is what the dialogs need of the library.
type Deps struct {
	// World reads the active campaign and its party afresh.
	World     func() (draft.World, error)
	Creatures *search.Shelf
	NewID     func() record.ID
}

const settingPreference = "draft-setting"

func lastSetting() battlemap.Setting {
	setting, _ := battlemap.ParseSetting(fyne.CurrentApp().Preferences().String(settingPreference))
	return setting
}

func settingPicker(changed func(battlemap.Setting)) fyne.CanvasObject {
	return kit.NewSelect(battlemap.Settings(), battlemap.Setting.Label, lastSetting(), func(s battlemap.Setting) {
		fyne.CurrentApp().Preferences().SetString(settingPreference, s.String())
		changed(s)
	})
}

// dialog shows a draft part by part, until the GM keeps it.
type dialog struct {
	Deps
	host       *kit.Host
	world      draft.World
	request    draft.Request
	difficulty forecast.Difficulty
	draft      *draft.Draft
	selected   draft.Part

	parts, reading *fyne.Container
	page           *container.Scroll
}

// Open drafts a mission at once. keep is given it, tuned, if the GM wants it.
func Open(h *kit.Host, deps Deps, keep func(*draft.Night)) {
	world, err := deps.World()
	if h.Fail(err) {
		return
	}
	d := &dialog{Deps: deps, host: h, world: world, difficulty: forecast.Standard, parts: kit.Spaced(1),
		reading: kit.Column(), request: draft.Request{Setting: lastSetting(), Fights: draft.UsualFights,
			Seed: h.Seed()}}
	d.page = container.NewVScroll(kit.InsetXY(kit.Margin, kit.Tight, d.reading))
	if d.redraft(); d.draft == nil {
		return
	}
	list := container.NewHBox(kit.AtLeast(430, 0, container.NewVScroll(kit.InsetXY(2, 0, d.parts))),
		widget.NewSeparator())
	extra := []fyne.CanvasObject{kit.NewButton("Reroll all that is not locked", theme.ViewRefreshIcon(), func() {
		d.draft.RerollAll()
		d.show()
	})}
	top := kit.Column(d.facts())
	if d.draft.StandIns {
		top.Add(kit.Caption(draft.StandInsNote).Toned(kit.Warn))
	}
	top.Add(widget.NewSeparator())
	var shown *kit.Dialog
	shown = h.Open(&kit.Dialog{Title: "Draft tonight's mission", Width: 1160, Height: 700, Dismiss: "Cancel",
		Extra:   extra,
		Confirm: "Keep this mission", StaysOpen: true, Content: kit.Border(top, nil, list, nil, d.page),
		OnConfirm: func() error {
			kit.Work(h, "Preparing the fights",
				func(ctx context.Context, progress func(float64)) (*draft.Night, error) {
					return d.draft.Finish(ctx, d.difficulty, deps.NewID, progress)
				}, func(n *draft.Night) {
					shown.Close()
					keep(n)
				})
			return nil
		}})
}

// redraft starts again from the request, with the same seed.
func (d *dialog) redraft() {
	if fresh, err := draft.New(d.world, d.request); !d.host.Fail(err) {
		d.draft = fresh
		d.show()
	}
}

func (d *dialog) show() {
	var rows []fyne.CanvasObject
	summaries := d.draft.Summaries()
	shown := summaries[0]
	for _, s := range summaries {
		if s.Part == d.selected {
			shown = s
		}
	}
	for _, s := range summaries {
		rows = append(rows, d.row(s, s.Part == shown.Part))
	}
	d.host.Rebuild(d.parts, func() { kit.Replace(d.parts, rows...) })
	kit.Replace(d.reading, kit.Spaced(0, kit.Label(shown.Label), kit.Heading(shown.Name).Fitted(kit.Wrapped)),
		d.host.Prose(prose.Parse(shown.Text, nil), kit.ProseStyle{Points: 14}))
	d.page.Refresh()
}

func (d *dialog) row(s draft.Summary, picked bool) fyne.CanvasObject {
	then := func(change func()) {
		change()
		d.selected = s.Part
		d.page.ScrollToTop()
		d.show()
	}
	words := kit.Spaced(0, kit.Line(s.Label).Sized(11).Toned(kit.Muted), kit.Line(s.Name).Bold())
	name := kit.NewChoice(kit.FlatLook, kit.InsetXY(8, 1, words), func() { then(func() {}) })
	name.SetPicked(picked)
	lock := kit.NewCheck("Lock", s.Locked || s.Fixed, func(on bool) { then(func() { d.draft.Lock(s.Part, on) }) })
	reroll := kit.NewButton("Reroll", nil, func() { then(func() { d.draft.Reroll(s.Part) }) }).Quiet()
	kit.Enable(lock, !s.Fixed)
	kit.Enable(reroll, !s.Locked && !s.Fixed)
	return kit.Row(kit.Stretch(name), lock, reroll)
}
