package reference

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/houserule"
	"guildhall/core/guild/houserule/ruledraft"
	"guildhall/core/guild/reference/topic"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// ruleEditor is the page on which the GM drafts and applies house rules.
type ruleEditor struct {
	host  *kit.Host
	deps  Deps
	leave func()
	rules *ruledraft.Editor
	// inForce and drafted are the rulesets of the applied rules and of the draft, and values those of the draft.
	inForce, drafted *guild.Ruleset
	values           map[houserule.ID]string

	content fyne.CanvasObject
	view    form.View
	page    settingsPage
	inputs  map[houserule.ID]fyne.Focusable
	changes *changesColumn
}

// settingsPage says which settings are on show.
type settingsPage struct {
	preset  guild.Preset
	chapter houserule.Chapter
	talent  guild.TalentID
}

// newRuleEditor builds nothing until it is shown. leave goes back to the reference.
func newRuleEditor(host *kit.Host, deps Deps, leave func()) *ruleEditor {
	return &ruleEditor{host: host, deps: deps, leave: leave, rules: ruledraft.New(deps.Campaign, deps.Campaigns),
		page: settingsPage{chapter: houserule.HeroesChapter}}
}

// show returns the page, brought up to date.
func (e *ruleEditor) show() fyne.CanvasObject {
	e.host.Fail(e.rules.Open())
	e.refresh()
	return e.content
}

// selectChapter picks the chapter to be drawn next, and the Talent if one is given.
func (e *ruleEditor) selectChapter(chapter houserule.Chapter, talent guild.TalentID) {
	e.page.chapter, e.page.talent = chapter, cmp.Or(talent, e.page.talent)
}

func (e *ruleEditor) stopPreview() {
	if e.changes != nil {
		e.changes.work.Cancel()
	}
}

func (e *ruleEditor) build() {
	v := &e.view
	whose := v.Text(kit.Line("").Toned(kit.Muted), func() string { return "of " + e.rules.Campaign.Title() })
	preset := form.Segments(v, []guild.Preset{guild.GM, guild.Web}, guild.Preset.Title,
		func() guild.Preset { return e.page.preset },
		func(p guild.Preset) { e.edited(e.rules.SetPreset(p)) }).InLine()
	chapters := form.Segments(v, houserule.AllChapters(), func(c houserule.Chapter) string { return string(c) },
		func() houserule.Chapter { return e.page.chapter },
		func(c houserule.Chapter) {
			e.page.chapter = c
			v.Update()
		})
	back := kit.NewButton("Rules", theme.NavigateBackIcon(), e.leave).Quiet()
	head := kit.InsetXY(kit.Margin, 10, kit.Column(
		kit.Row(back, kit.Title("House rules").Fitted(kit.Whole), kit.Stretch(whose), preset),
		kit.Row(kit.Stretch(chapters), kit.NewButton("Find a setting", theme.SearchIcon(), e.find))))
	settings := container.NewStack()
	var drawn settingsPage
	var controls *form.View
	v.Watch(func() {
		if e.page != drawn {
			drawn, controls = e.page, &form.View{}
			e.host.Rebuild(settings, func() { kit.Replace(settings, e.settings(controls)) })
		}
		controls.Update()
	})
	e.changes = newChangesColumn(e)
	side := kit.Border(nil, nil, widget.NewSeparator(), nil, kit.AtLeast(270, 0, kit.Panel(kit.Paper, e.changes.whole)))
	e.content = kit.Border(nil, nil, nil, side, kit.Border(head, nil, nil, nil, settings))
}

// edited shows what came of a change to the rules.
func (e *ruleEditor) edited(err error) {
	e.host.Edited()
	e.host.Fail(err)
	e.refresh()
}

func (e *ruleEditor) ruleset(set houserule.Set) *guild.Ruleset {
	r, err := e.deps.RulesOf(set)
	if e.host.Fail(err) {
		return set.Ruleset()
	}
	return r
}

func (e *ruleEditor) refresh() {
	e.inForce, e.drafted = e.ruleset(e.rules.Applied), e.ruleset(e.rules.Draft)
	e.values = houserule.Values(e.drafted)
	e.page.preset, e.page.talent = e.drafted.Preset, cmp.Or(e.page.talent, e.drafted.Talents.Catalogue[0].ID)
	if e.content == nil {
		e.build()
	}
	e.view.Update()
	e.changes.refresh()
}

// set takes what the GM gave a setting, and returns why the setting refuses it.
func (e *ruleEditor) set(s *houserule.Setting, text string) error {
	_, refusal := e.rules.Draft.With(s.ID, text)
	if refusal == nil {
		e.edited(e.rules.Set(s, text))
	}
	return refusal
}

func (e *ruleEditor) reset(s *houserule.Setting) { e.edited(e.rules.Reset(s.ID)) }
func (e *ruleEditor) resetAll()                  { e.edited(e.rules.ResetAll()) }
func (e *ruleEditor) discard()                   { e.edited(e.rules.Discard()) }
func (e *ruleEditor) undo()                      { e.edited(e.rules.Undo()) }
func (e *ruleEditor) redo()                      { e.edited(e.rules.Redo()) }

func (e *ruleEditor) apply() {
	if e.edited(e.rules.Apply()); !e.rules.Pending() {
		e.host.ToastUndo("The new rules are in force. Fights and chases under way keep their own.", func() {
			e.host.Fail(e.rules.Undo())
			e.host.Go(kit.Reference, record.ID(topic.HouseRules))
		})
	}
}

// find asks for a setting by name, and goes to it.
func (e *ruleEditor) find() {
	var options []kit.Option
	for _, table := range houserule.Tables(e.page.preset) {
		for _, row := range table.Rows {
			for _, s := range row.Settings {
				if s != nil {
					detail := string(table.Chapter) + " " + s.Ruling
					item := kit.Item{Title: s.Name, Detail: detail, Aside: s.Word(e.values[s.ID])}
					options = append(options, kit.Option{Item: item, Pick: func() { e.goTo(&table, s) }})
				}
			}
		}
	}
	e.host.Pick("Find a setting", "Patch, cover, Heal…", kit.Matching(options))
}

func (e *ruleEditor) goTo(table *houserule.Table, s *houserule.Setting) {
	e.selectChapter(table.Chapter, table.Talent)
	e.view.Update()
	e.host.Focus(e.inputs[s.ID])
	if entry, ok := e.inputs[s.ID].(*kit.Entry); ok {
		entry.SelectAll()
	}
}
