package house

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

// Editor is the screen.
type Editor struct {
	host  *kit.Host
	leave func()
	model
	// inForce and drafted are the rulesets of the state.
	inForce, drafted *guild.Ruleset

	view     fyne.CanvasObject
	whose    *kit.Text
	preset   *kit.Segments[guild.Preset]
	chapters *kit.Segments[houserule.Chapter]
	middle   *fyne.Container
	page     leaf // what the GM has turned to
	drawn    leaf
	controls []*control
	aside    *aside
}

// leaf is one page of settings.
type leaf struct {
	preset  guild.Preset
	chapter houserule.Chapter
	talent  guild.TalentID
}

// New makes the screen. leave goes back to the reference.
func New(host *kit.Host, deps Deps, leave func()) *Editor {
	return &Editor{host: host, leave: leave, model: model{deps: deps}, page: leaf{chapter: houserule.HeroesChapter}}
}

// Show returns the screen, brought up to date.
func (e *Editor) Show() fyne.CanvasObject {
	if e.view == nil {
		e.build()
	}
	e.typing = ""
	e.host.Fail(e.load())
	e.refresh()
	return e.view
}

// Turn picks the chapter for the next Show, and the Talent if one is given.
func (e *Editor) Turn(chapter houserule.Chapter, talent guild.TalentID) {
	if e.page.chapter = chapter; talent != "" {
		e.page.talent = talent
	}
}

// Hidden stops the preview.
func (e *Editor) Hidden() {
	if e.aside != nil {
		e.aside.work.Cancel()
	}
}

func (e *Editor) build() {
	e.whose, e.middle, e.aside = kit.Line("").Toned(kit.Muted), container.NewStack(), newAside(e)
	e.preset = kit.NewSegments([]guild.Preset{guild.GM, guild.Web}, guild.Preset.Title, guild.GM, func(p guild.Preset) {
		e.edit("", func(s *state) { s.draft.Preset = p })
	}).InLine()
	e.chapters = kit.NewSegments(houserule.AllChapters(), func(c houserule.Chapter) string { return string(c) }, e.page.chapter, func(c houserule.Chapter) {
		e.page.chapter = c
		e.drawSettings()
	})
	head := kit.InsetXY(kit.Margin, 10, kit.Column(
		kit.Row(kit.NewButton("Rules", theme.NavigateBackIcon(), e.leave).Quiet(), kit.Title("House rules").Fitted(kit.Whole), kit.Stretch(e.whose), e.preset),
		kit.Row(kit.Stretch(e.chapters), kit.NewButton("Find a setting", theme.SearchIcon(), e.Find))))
	e.view = kit.Border(nil, nil, nil, kit.Border(nil, nil, widget.NewSeparator(), nil, kit.AtLeast(270, 0, e.aside.view)),
		kit.Border(head, nil, nil, nil, e.middle))
}

func (e *Editor) edit(setting houserule.ID, change func(*state)) {
	e.host.Edited()
	e.host.Fail(e.change(setting, change))
	e.refresh()
}

func (e *Editor) ruleset(house houserule.Set) *guild.Ruleset {
	r, err := e.deps.RulesOf(house)
	if e.host.Fail(err) {
		return house.Ruleset()
	}
	return r
}

func (e *Editor) refresh() {
	e.inForce, e.drafted = e.ruleset(e.applied), e.ruleset(e.draft)
	e.whose.Set("of " + e.campaign.Title())
	e.preset.Set(e.draft.Preset)
	e.drawSettings()
	e.aside.refresh()
}

// set takes what the GM gave a setting, and returns why the setting refuses it.
func (e *Editor) set(s *houserule.Setting, text string) error {
	if _, err := e.draft.With(s.ID, text); err != nil {
		return err
	}
	run := s.ID
	if s.Input == houserule.SwitchInput || s.Input == houserule.ChoiceInput {
		run = ""
	}
	e.edit(run, func(st *state) { st.draft, _ = st.draft.With(s.ID, text) })
	return nil
}

func (e *Editor) reset(s *houserule.Setting) {
	e.edit("", func(st *state) { st.draft = st.draft.Without(s.ID) })
}

func (e *Editor) resetAll() { e.edit("", func(s *state) { s.draft.Changes = nil }) }

func (e *Editor) discard() { e.edit("", func(s *state) { s.draft = s.applied }) }

func (e *Editor) apply() {
	e.edit("", func(s *state) { s.applied = s.draft })
	if !e.pending() {
		e.host.ToastUndo("The new rules are in force. Fights and chases under way keep their own.", func() {
			e.host.Fail(e.travel(&e.undo, &e.redo))
			e.host.Go(kit.Reference, record.ID(topic.HouseRules))
		})
	}
}

// Undo takes back the last change, or the last applying.
func (e *Editor) Undo() {
	e.host.Edited()
	e.host.Fail(e.travel(&e.undo, &e.redo))
	e.refresh()
}

// Redo makes it again.
func (e *Editor) Redo() {
	e.host.Fail(e.travel(&e.redo, &e.undo))
	e.refresh()
}

// Actions all have an Enabled.
func (e *Editor) Actions() []kit.Action {
	pending := func() bool { return e.pending() }
	return []kit.Action{
		{Title: "Apply the house rules", Key: kit.Ctrl(fyne.KeyReturn), Enabled: pending, Run: e.apply},
		{Title: "Discard the changes", Enabled: pending, Run: e.discard},
		{Title: "Reset all to the book", Enabled: func() bool { return len(e.draft.Changes) > 0 }, Run: e.resetAll},
	}
}

// Find asks for a setting by name, and goes to it.
func (e *Editor) Find() {
	var options []kit.Option
	for _, table := range houserule.Tables(e.draft.Preset) {
		for _, row := range table.Rows {
			for _, s := range row.Settings {
				if s != nil {
					item := kit.Item{Title: s.Name, Detail: string(table.Chapter) + " " + s.Ruling, Aside: s.Word(s.In(e.drafted))}
					options = append(options, kit.Option{Item: item, Pick: func() { e.goTo(&table, s) }})
				}
			}
		}
	}
	e.host.Pick("Find a setting", "Patch, cover, Heal…", kit.Matching(options))
}

func (e *Editor) goTo(table *houserule.Table, s *houserule.Setting) {
	e.Turn(table.Chapter, table.Talent)
	e.drawSettings()
	for _, c := range e.controls {
		if c.setting == s {
			e.host.Focus(c.focus)
			if entry, ok := c.focus.(*kit.Entry); ok {
				entry.SelectAll()
			}
		}
	}
}
